// Runs the offline file and an embed in each engine: every figure draws, takes a drag, and has Chromium's numbers.
// A lesson also keeps its place, and every kind of file is saved.
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import sirv from 'sirv';
import { root } from '../../tools/shell.ts';
import { source } from '../../tools/site/files.ts';
import { catalogue } from '../../web/figures/catalogue.ts';
import { LESSONS } from '../../web/lessons/contents.ts';
import { flaws } from '../browser/audits.ts';
import { EXTREMES } from '../browser/examples.ts';
import { checkCompressing } from './compressing.ts';
import { ENGINES } from './drivers.ts';
import { checkExport, checkKeeping, started, until } from './keeping.ts';
import { checkSharing } from './sharing.ts';

const IDS = Object.keys(catalogue);
const SHOTS = join(root, 'build', 'engines');

async function serving(listener) {
  const server = createServer(listener).listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}
const site = await serving(sirv(join(root, 'dist')));
const servingPage = (markup) =>
  serving((_, response) => response.writeHead(200, { 'content-type': 'text/html' }).end(markup));
// In the course's fonts, since this machine may have none for Korean.
const post = `<!doctype html><html lang="ko"><script src="${site}embed.js"></script>
  <style>${source('dist/fonts.css')}${source('web/styles/shipped-fonts.css')}</style>
  <body style="width: 340px; margin: 10px; padding-bottom: 100vh">${IDS.map((id) => `<likelihood-lab figure="${id}" theme="dark"></likelihood-lab>`).join('<br>')}`;
const PAGES = {
  offline: `${pathToFileURL(join(root, 'dist', 'likelihood-lab.html'))}?lang=en`,
  embed: await servingPage(post),
};

// The next three run in the page.
async function show(figure, patch) {
  figure.scrollIntoView({ behavior: 'instant', block: figure.closest('.stage') ? 'nearest' : 'start' });
  await figure.ready;
  figure.shadowRoot.querySelector('.reset').click();
  // A test's questions come from a fresh seed, which must be the same one in every engine.
  Math.random = () => 0.5;
  figure.state = patch;
  do await new Promise((done) => setTimeout(done, 60));
  while (figure.summary.busy);
  await document.fonts.ready;
  const texts = [...figure.shadowRoot.querySelectorAll('.sentence, .formulas, td, .question')];
  return JSON.stringify([figure.readings, texts.map(({ textContent }) => textContent)]);
}

function grip(figure) {
  const target = figure.shadowRoot.querySelector('.handle .knob') ?? figure.shadowRoot.querySelector('[type=range]');
  const box = target?.getBoundingClientRect();
  // In the half of a slider that its thumb is not in, and briefly, so that the drag cannot end where the thumb began.
  const isSlider = target?.matches('input');
  const along = isSlider ? (target.value - target.min > target.max - target.value ? 0.3 : 0.9) : 0.5;
  const reach = isSlider ? 15 : 70;
  return box ? { x: Math.round(box.x + along * box.width), y: Math.round(box.y + box.height / 2), reach } : null;
}

function unfold(_, id) {
  document.querySelector('[data-whole]')?.click();
  const lesson = document.getElementById(id);
  (lesson.querySelector('.derivation') ?? lesson).scrollIntoView({ behavior: 'instant' });
  return new Promise((done) => setTimeout(() => done(true), 200));
}

const expected = new Map();
const faults = [];

async function check(name, browser, page) {
  // tsx wraps functions in its own __name, which the page lacks.
  const call = (action, id, argument) =>
    browser.evaluate(
      `((__name) => (${action})(document.querySelector('likelihood-lab[figure="${id}"]'), ${JSON.stringify(argument)}))((f) => f)`,
    );
  const shoot = async (what) => writeFileSync(join(SHOTS, `${page}-${what}-${name}.png`), await browser.screenshot());
  const fault = (text) => faults.push(`${name}, ${page}: ${text}`);
  await browser.visit(PAGES[page]);
  await browser.evaluate(
    `(window.errors = [], ['error', 'unhandledrejection'].forEach((type) => addEventListener(type, (event) => errors.push(String(event.message ?? event.reason)))))`,
  );
  await browser.evaluate(
    `Promise.all([...document.querySelectorAll('likelihood-lab')].map((each) => each.ready)).then(() => true)`,
  );
  async function turnTo(id, step) {
    await browser.evaluate(`(location.hash = '${id}/${step}', true)`);
    if (!(await until(browser, step ? started(id) : `document.querySelector('article#${id}')`)))
      fault(`${id} does not open`);
  }
  for (const id of IDS.filter((each) => page !== 'offline' || LESSONS.includes(each))) {
    if (page === 'offline') await turnTo(id, 'play');
    for (const patch of [...EXTREMES[id], {}]) {
      const [key, seen] = [`${page} ${id} ${JSON.stringify(patch)}`, await call(show, id, patch)];
      if (!expected.has(key)) expected.set(key, seen);
      if (seen !== expected.get(key)) fault(`${key} shows\n  ${seen}\nwhere Chromium shows\n  ${expected.get(key)}`);
      for (const flaw of await call(flaws, id)) fault(`${key}: ${flaw}`);
    }
    await shoot(id);
    const state = () => call((figure) => JSON.stringify(figure.state), id);
    const [from, before] = [await call(grip, id), await state()];
    const place = () => call((figure) => Math.round(figure.parentElement.getBoundingClientRect().top), id);
    const top = await place();
    if (from) await browser.drag({ x: from.x, y: from.y }, { x: Math.max(1, from.x - from.reach), y: from.y - 25 });
    if (top !== (await place())) fault(`a drag in ${id} moves the page`);
    if (id !== 'practice' && before === (await state())) fault(`a drag does nothing in ${id}`);
    for (const error of await browser.evaluate('errors.splice(0)')) fault(`${id}: ${error}`);
  }
  for (const id of page === 'offline'
    ? ['cat-probability', 'coin', 'cat-mle', 'regression', 'softmax', 'summary', 'formulas']
    : []) {
    await turnTo(id, IDS.includes(id) ? 'play' : '');
    await call(unfold, id, id);
    await shoot(`${id}-formulas`);
  }
  for (const error of await browser.evaluate('errors')) fault(error);
}

mkdirSync(SHOTS, { recursive: true });
for (const [name, launch] of Object.entries(ENGINES)) {
  const browser = await launch();
  try {
    for (const address of [`${site}en/coin.html#log`, `${PAGES.offline}#coin/log`])
      for (const fault of await checkKeeping(browser, address)) faults.push(`${name}, ${address}: ${fault}`);
    for (const page of Object.keys(PAGES)) await check(name, browser, page);
    // Saving comes last, since WebKit's list of downloads takes more of the window with each file.
    for (const fault of await checkExport(browser, site)) faults.push(`${name}, Export: ${fault}`);
    for (const fault of await checkSharing(browser, site, servingPage)) faults.push(`${name}, Share: ${fault}`);
    for (const fault of await checkCompressing(browser, site)) faults.push(`${name}, compress: ${fault}`);
  } finally {
    await browser.close();
  }
  console.log(`${browser.version}: ${expected.size} scenes`);
}
console.log([...faults, `${faults.length} faults. The screenshots are in build/engines.`].join('\n'));
process.exitCode = faults.length > 0 ? 1 : 0;
