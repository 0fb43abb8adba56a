// The file that the compress figure saves is the same in every engine as in Node, and each engine opens Node's.
import { readFileSync } from 'node:fs';
import { load } from '../../dist/index.js';
import { until } from './keeping.ts';

const FIGURE = `document.querySelector('likelihood-lab')`;
const SCENES = [
  { corpus: 'alice', context: 6 },
  { corpus: 'korean', context: 6 },
  { corpus: 'korean', context: 0 },
];

// The next two run in the page.
function press({ shadowRoot }, name) {
  shadowRoot.querySelector(`button[aria-label="${name}"]`).click();
  return true;
}

function pick({ shadowRoot }, base64) {
  const picked = new DataTransfer();
  picked.items.add(new File([Uint8Array.from(atob(base64), (each) => each.charCodeAt(0))], 'node.llz'));
  const input = shadowRoot.querySelector('.open-file input');
  input.files = picked.files;
  return input.dispatchEvent(new Event('change'));
}

/** Gives the faults. */
export async function checkCompressing(browser, site) {
  const lab = await load();
  const faults = [];
  const call = (action, argument) =>
    browser.evaluate(`((__name) => (${action})(${FIGURE}, ${JSON.stringify(argument)}))((f) => f)`);
  const saved = async (name) => (await browser.save(() => call(press, name)))?.bytes.toString('base64');
  for (const { corpus, context } of SCENES) {
    const scene = `view=file&corpus=${corpus}&context=${context}`;
    const original = readFileSync(new URL(`../../web/data/${corpus}.txt`, import.meta.url));
    const file = Buffer.from(lab.compress(original, { context })).toString('base64');
    await browser.visit('about:blank');
    await browser.visit(`${site}figure.html#figure=compress&lang=en&${scene}`);
    if (!(await until(browser, `${FIGURE}.readings.size`))) faults.push(`${scene} is never compressed`);
    else if ((await saved('Save the file')) !== file) faults.push(`${scene} gives another file`);
    await call(pick, file);
    if (!(await until(browser, `${FIGURE}.shadowRoot.querySelector('.verdict')?.textContent.startsWith('Every byte')`)))
      faults.push(`${scene} does not open`);
    else if ((await saved('Save the original')) !== original.toString('base64'))
      faults.push(`${scene} opens as other bytes`);
  }
  return faults;
}
