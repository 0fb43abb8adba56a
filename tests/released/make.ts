// Works a build of 0.1.0 as its users did, and writes down what it gave them: tsx tests/released/make.ts ITS_DIST
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { findChromium } from '../../tools/browsers.ts';
import { pathOf } from './fixtures.ts';
import { COMPUTED, plain, SEEDED } from './programs.ts';
import { OPTIONS, SCENES, SHEETS } from './scenes.ts';
import { HOME, rowsOf, shownBy } from './shown.ts';

const [dist] = process.argv.slice(2);
if (!dist) {
  console.error('Name the dist folder of the release: npx tsx tests/released/make.ts FOLDER');
  process.exit(1);
}
const api = await import(pathToFileURL(resolve(dist, 'index.js')).href);
const lab = await api.load();
const server = createServer(sirv(resolve(dist)));
await once(server.listen(0, '127.0.0.1'), 'listening');
const site = `http://127.0.0.1:${server.address().port}/`;
const browser = await chromium.launch({ executablePath: await findChromium() });
const page = await browser.newPage({ serviceWorkers: 'block', reducedMotion: 'reduce', timezoneId: 'UTC' });
page.setDefaultTimeout(60_000);
await page.addInitScript('__name = (f) => f');
const figure = page.locator('likelihood-lab').first();
const press = (name, within = figure) => within.getByRole('button', { name, exact: true }).click();

const save = (name, text) => writeFileSync(pathOf(name), text);
/** One entry to a line. */
const saveList = (name, list) => save(name, `[\n${list.map((each) => JSON.stringify(each)).join(',\n')}\n]\n`);

async function open(query) {
  await page.goto('about:blank');
  await page.goto(`${site}figure.html#${query}`);
  return figure.evaluate(shownBy);
}

/** What the Share dialog gives in the first `count` of these formats. */
async function share(count) {
  const starts = { link: HOME, script: '<script', iframe: '<iframe' };
  await figure.locator('.share:visible').first().click();
  const dialog = page.getByRole('dialog');
  await dialog.locator('.home input').fill(HOME);
  const made = {};
  for (const [i, [format, start]] of Object.entries(starts).slice(0, count).entries()) {
    await dialog.locator('.formats button').nth(i).click();
    const box = await dialog.locator('.form textarea').elementHandle();
    await page.waitForFunction(([{ value }, text]) => value.includes(text), [box, start]);
    made[format] = await box.inputValue();
  }
  await page.keyboard.press('Escape');
  await page.locator('likelihood-lab-share').waitFor({ state: 'detached' });
  return made;
}

async function figures() {
  const made = [];
  const record = async (id) => made.push({ id, shown: await figure.evaluate(shownBy), ...(await share(3)) });
  for (const [id, scenes] of Object.entries(SCENES)) {
    await open(`figure=${id}`);
    await record(id);
    const handles = (await figure.locator('svg [role=slider]').all()).slice(0, 4);
    for (const [i, handle] of handles.entries()) await handle.press(i % 2 === 0 ? 'PageUp' : 'ArrowDown');
    if (handles.length > 0) await record(id);
    for (const scene of scenes) {
      await open(`figure=${id}&${scene}${scene === scenes.at(-1) ? `&${new URLSearchParams(OPTIONS)}` : ''}`);
      await record(id);
    }
  }
  saveList('figures', made);
}

async function questions() {
  const exercises = lab.exerciseKinds().map(({ name }, i) => `kind=${name}&seed=${1000 + i}`);
  const made = [];
  for (const query of [...exercises, ...SHEETS.map((sheet) => `mode=worksheet&${sheet}`)]) {
    const { questions } = await open(`figure=practice&${query}`);
    made.push({ ...(await share(1)), questions });
  }
  saveList('questions', made);
}

/** Each place that the course linked to, with what stood there. */
async function addresses() {
  await page.goto(`${site}index.html`);
  const places = await page.locator('a[href^="#"]').evaluateAll((links) =>
    [...new Set(links.map(({ hash }) => hash))].map((hash) => {
      const target = document.getElementById(hash.slice(1));
      const lesson = target.closest('.lesson') ?? target.querySelector('.lesson');
      return { hash, lesson: lesson?.id ?? 'index', isTerm: target.matches('.entry') };
    }),
  );
  saveList('addresses', places);
}

async function progress() {
  const kinds = lab.exerciseKinds().filter(({ sort }) => sort !== 'drag');
  const days = ['2027-01-04', '2027-01-06', '2027-01-11'];
  for (const [day, date] of days.entries()) {
    for (const [i, { name, sort }] of kinds.entries()) {
      if (i % (day + 2) !== 0) continue;
      await page.clock.setFixedTime(Date.parse(`${date}T09:00Z`) + 61_000 * i);
      await open(`figure=practice&kind=${name}&seed=${day}`);
      const { answer } = lab.exercise(name, day);
      const way = ['right', 'helped', 'right', 'wrong', 'right'][(i + day) % 5];
      if (way === 'helped') await press('Hint');
      if (sort === 'compute') await figure.getByRole('textbox', { name: 'Your answer' }).fill(answer.toFixed(4));
      else await figure.getByRole('radio').nth(answer).check();
      await press(way === 'wrong' ? 'Show solution' : 'Check');
    }
  }
  const now = '2027-01-14T09:00:00.000Z';
  await page.clock.setFixedTime(now);
  const { sentence: due } = await open('figure=practice&mode=review');
  await open('figure=practice&mode=progress');
  const rows = await figure.evaluate(rowsOf);
  const [download] = await Promise.all([page.waitForEvent('download'), press('Export')]);
  save('export', readFileSync(await download.path()));

  await page.goto(`${site}index.html`);
  for (const name of ['#language', '#theme']) await page.locator(name).click();
  const storage = await page.evaluate(() => ({ ...localStorage }));
  const theme = await page.locator('html').getAttribute('data-theme');
  save('progress', `${JSON.stringify({ now, due, rows, theme, storage })}\n`);
}

async function programs() {
  const made = [];
  for (const [name, program] of Object.entries({ ...SEEDED, ...COMPUTED }))
    made.push({ name, returned: plain(await program(lab, api)) });
  saveList('programs', made);
}

try {
  for (const make of [programs, addresses, figures, questions, progress]) {
    await make();
    console.log(`Made ${make.name}`);
  }
} finally {
  await browser.close();
  server.close();
}
