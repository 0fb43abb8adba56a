// Share saves pictures, a GIF and a page that opens, and its pasted snippet works beside an author's prose.
import { pathToFileURL } from 'node:url';
import { until } from './keeping.ts';

const FIGURE = `document.querySelector('likelihood-lab')`;
const DIALOG = `${FIGURE}.shadowRoot.querySelector('likelihood-lab-share')?.shadowRoot`;
const button = (text) =>
  `[...${DIALOG}?.querySelectorAll('.form button') ?? []].find((each) => !each.matches(':disabled, [aria-disabled=true]') && each.textContent.trim() === '${text}')`;
const PROSE = `<a data-lab="own" data-scene="mu=178">Move</a> <span data-lab="own" data-reading="likelihood"></span>`;

/** `serve` gives the address of a page with some markup. Gives the faults. */
export async function checkSharing(browser, site, serve) {
  const faults = [];
  const expect = async (fault, condition) => (await until(browser, condition)) || faults.push(fault);
  async function press(control) {
    await expect(`no ${control}`, control);
    await browser.evaluate(`(${control}?.click(), true)`);
  }
  async function save(text, ending, contents) {
    const file = await browser.save(() => press(button(text)));
    if (!file?.name.endsWith(ending) || !contents.test(file.bytes.toString('latin1')))
      faults.push(`${text} gives ${file?.name ?? 'no file'}, which is not a whole ${ending}`);
    return file;
  }
  await browser.visit(`${site}figure.html#figure=cat-likelihood&lang=en&range=140,200&x=178&mu=165&sigma=7`);
  await press(`${FIGURE}?.shadowRoot?.querySelector('.share')`);
  await expect('no snippet', `${DIALOG}?.querySelector('textarea')?.value`);
  const snippet = await browser.evaluate(`${DIALOG}.querySelector('textarea').value`);
  const shows = (type) => `${DIALOG}.querySelector('.preview img[src^="data:image/${type}"]')?.naturalWidth`;
  await press(button('Picture'));
  await expect('no picture', shows('png'));
  await save('Save PNG', '.png', /^.PNG.*IEND.{4}$/s);
  await save('Save SVG', '.svg', /<svg.*<\/svg>\s*$/s);
  for (const text of ['GIF', '2 s', 'Make the GIF']) await press(button(text));
  await expect('no GIF', shows('gif'));
  await save('Save GIF', '.gif', /^GIF89a.*;$/s);
  await press(button('HTML file'));
  const page = await save('Save HTML', '.html', /^<!doctype html>/i);
  if (page) await browser.visit(pathToFileURL(page.path).href);
  await expect('the saved page gives no number', `${FIGURE}.readings.likelihood === '0.0102'`);

  await browser.visit(await serve(snippet.replace('<likelihood-lab', '$& id="own"') + PROSE));
  const reads = (text) => `document.querySelector('[data-reading]').textContent === '${text}'`;
  await expect('the pasted figure gives no number', reads('0.0102'));
  await press(`document.querySelector('[data-scene]')`);
  await expect('a scene link does nothing', reads('0.0570'));
  return faults;
}
