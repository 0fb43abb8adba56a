// How soon the page answers each button, step, goal, Share format and file, on a processor four times slower.
import { groups, max, median } from 'd3-array';
import { catalogue } from '../../web/figures/catalogue.ts';
import { STEPPED } from '../lessons.ts';
import { fileLoads } from './page-files.ts';
import { installProbe } from './page-probe.ts';
import { actionsIn, CATEGORIES } from './page-trace.ts';
import {
  dropFiles,
  editShare,
  pressControls,
  shareInEachFormat,
  takeLesson,
  takesFiles,
  useCover,
} from './page-walks.ts';

const SLOWDOWN = 4;
const TARGET_MS = 200;
/** An action that takes longer than this in all is listed, even though it shows progress. */
const LONG_MS = 4000;

/** Waits for the figure and its job. */
async function visit(page, address) {
  await page.goto('about:blank');
  await page.goto(address);
  await page.evaluate(() => window.probe.opened);
}

async function workFigure(page, home, id, loads) {
  const address = `${home}figure.html#figure=${id}&lang=en`;
  await visit(page, address);
  const isFileTaker = await page.evaluate(takesFiles);
  await page.evaluate(pressControls);
  await page.evaluate(shareInEachFormat);
  await page.evaluate(editShare);
  for (const [name, files] of isFileTaker ? Object.entries(loads) : []) {
    await page.route('**/files/*', (route) => route.fulfill({ body: files[route.request().url().split('/').at(-1)] }));
    await visit(page, address);
    await page.evaluate(dropFiles, [name, Object.keys(files).map((file) => `files/${file}`)]);
  }
}

async function workLesson(page, home, id, { steps }) {
  await visit(page, `${home}en/${id}.html`);
  await page.evaluate(
    takeLesson,
    steps.map((step) => step.id),
  );
}

/** A row for each action that `work` times, in a new profile. */
async function traced(browser, where, work) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, serviceWorkers: 'block' });
  page.setDefaultTimeout(0);
  await page.addInitScript(`__name = (f) => f; (${installProbe})(${SLOWDOWN})`);
  await browser.startTracing(undefined, { categories: CATEGORIES });
  await work(page);
  const actions = actionsIn(JSON.parse(await browser.stopTracing()));
  await page.close();
  const slowed = (times) => Object.entries(times).map(([name, ms]) => [name, Math.round(SLOWDOWN * ms)]);
  return actions.map(({ times, ...action }) => ({ where, ...action, ...Object.fromEntries(slowed(times)) }));
}

const worstOf = ({ longest, wait }) => Math.max(longest, wait);
/** Loading a page has budgets of its own. */
const isLate = (row) => row.kind !== 'opening' && worstOf(row) > TARGET_MS;

/** Prints what is late or long as it goes, and a summary at the end. Gives whether nothing was late. */
export async function timePage(browser, home, only) {
  const loads = fileLoads();
  const walks = [
    ['cover', 'cover', (page) => visit(page, `${home}en/index.html`).then(() => page.evaluate(useCover))],
    ...Object.keys(catalogue).map((id) => [id, id, (page) => workFigure(page, home, id, loads)]),
    ...STEPPED.map(([id, storyboard]) => [id, `lesson ${id}`, (page) => workLesson(page, home, id, storyboard)]),
  ];
  const rows = [];
  for (const [, where, work] of walks.filter(([id]) => !only || only.split(',').includes(id))) {
    const own = await traced(browser, where, work);
    const listed = own.filter((row) => only || isLate(row) || row.total > LONG_MS);
    console.log(`${where}: ${own.length} actions, ${own.filter(isLate).length} late`);
    if (listed.length > 0) console.table(listed, ['kind', 'name', 'paint', 'longest', 'wait', 'total']);
    rows.push(...own);
  }
  console.table(
    groups(rows, ({ kind }) => kind).map(([kind, own]) => ({
      kind,
      actions: own.length,
      'median paint': median(own, ({ paint }) => paint),
      'worst paint': max(own, ({ paint }) => paint),
      'longest task': max(own, ({ longest }) => longest),
      'longest wait': max(own, ({ wait }) => wait),
      [`over ${TARGET_MS} ms`]: own.filter(isLate).length,
    })),
  );
  return rows.length > 0 && !rows.some(isLate);
}
