// What 0.1.0 gave its users, as tests/released/make.ts wrote it down, opens as it did then.
import { readFileSync } from 'node:fs';
import { groups } from 'd3-array';
import { TOPICS } from '../../web/practice/topics.ts';
import { destinationOf } from '../../web/site/shell/addresses.ts';
import { lab } from '../api/lab.ts';
import { fixture, pathOf } from '../released/fixtures.ts';
import { HOME, rowsOf, shownBy } from '../released/shown.ts';
import { expect, FIGURES, whenStarted } from './fixtures.ts';
import { test } from './hosts.ts';

/** Words may be improved, but not the numbers in them. */
const numbersIn = (text) => text.match(/−?\d+([.,]\d+)*/g) ?? [];

/** As CHANGELOG.md says, these tables now rank by BIC, or give an exact interval. */
const hasNewTable = (id, { view, data, solved, x }) =>
  (id === 'fit' && (view === 'ranking' || (solved && data?.[0] === 0.2))) || (id === 'regression' && x !== null);

/** The links differ only in their fragments, so the page is loaded once. */
async function follow(page, address) {
  if (page.url() === 'about:blank') return page.goto(address);
  await page.evaluate((href) => {
    location.assign(href);
    return new Promise((done) => addEventListener('hashchange', () => done()));
  }, address);
}

async function expectSame(figure, { id, shown }, message) {
  await figure.scrollIntoViewIfNeeded();
  const now = await figure.evaluate(shownBy);
  const { state, options, decimals } = shown;
  expect(now, message).toMatchObject({ state, options });
  const numbersOf = ({ formula, sentence, questions }) => [formula.join(' '), sentence, ...questions].map(numbersIn);
  expect(numbersOf(now), message).toEqual(numbersOf(shown));
  if (!hasNewTable(id, state)) expect(now.decimals, message).toEqual(expect.arrayContaining(decimals));
}

for (const [id, scenes] of groups(fixture('figures'), ({ id }) => id).filter(([id]) => FIGURES.includes(id))) {
  test(`${id}: links, scripts and iframes`, async ({ page, site, host }) => {
    for (const scene of scenes) {
      await follow(page, scene.link.replace(HOME, site));
      await expectSame(page.locator('likelihood-lab').first(), scene, scene.link);
    }
    const post = scenes.map(({ script, iframe }) => `<section>${script}${iframe}</section>`).join('');
    await host(post.replaceAll(HOME, site));
    for (const [i, scene] of scenes.entries()) {
      const section = page.locator('body > section').nth(i);
      await expectSame(section.locator('likelihood-lab').first(), scene, scene.script);
      const iframe = section.locator('iframe');
      await iframe.scrollIntoViewIfNeeded();
      await expectSame(iframe.contentFrame().locator('likelihood-lab').first(), scene, scene.iframe);
    }
  });
}

test('links to exercises and worksheets ask what they asked', async ({ page, site }) => {
  for (const { link, questions } of fixture('questions')) {
    await follow(page, link.replace(HOME, site));
    const now = await page.locator('likelihood-lab').first().evaluate(shownBy);
    expect(now.questions.map(numbersIn), link).toEqual(questions.map(numbersIn));
  }
});

test('each address in the course leads to its lesson or its term', async ({ page, site }) => {
  const places = fixture('addresses');
  expect(places.map(({ hash }) => [hash, destinationOf(hash).page])).toEqual(
    places.map(({ hash, lesson }) => [hash, lesson]),
  );
  const terms = places.filter(({ isTerm }) => isTerm);
  for (const language of ['en', 'ko']) {
    const anchors = terms.map(({ hash }) => destinationOf(hash).anchor);
    await page.goto(`${site}index.html?lang=${language}${terms[0].hash}`);
    await expect(page).toHaveURL(`${site}${language}/glossary.html#${anchors[0]}`);
    await expect(page.locator(':target')).toBeVisible();
    expect(await page.evaluate((ids) => ids.filter((id) => !document.getElementById(id)), anchors)).toEqual([]);
  }
});

test.describe('progress', () => {
  const { now, due, rows, theme, storage } = fixture('progress');
  const exported = fixture('export');
  // As CHANGELOG.md says, mastery now comes only from a retired kind's successor.
  const withRetired = lab
    .exerciseKinds()
    .filter(({ name, successor }) => successor && exported.attempts.some(({ kind }) => kind === name))
    .map(({ topic }) => TOPICS[topic].en);
  test.use({ timezoneId: 'UTC' });
  test.beforeEach(({ page }) => page.clock.setFixedTime(now));

  async function expectWhole(page, figure) {
    const byTopic = new Map((await figure.element.evaluate(rowsOf)).map((row) => [row[0], row]));
    for (const [topic, tried, mastery] of rows)
      expect(byTopic.get(topic)).toEqual([topic, tried, withRetired.includes(topic) ? expect.any(String) : mastery]);
    const [download] = await Promise.all([page.waitForEvent('download'), figure.press('Export')]);
    expect(JSON.parse(readFileSync(await download.path(), 'utf8')).attempts).toEqual(exported.attempts);
    await figure.set({ mode: 'review' });
    await expect(figure.sentence.last()).toHaveText(due);
  }

  test('in the browser opens whole, in the language and theme that were chosen', async ({ page, site, open }) => {
    await page.goto(`${site}en/index.html`);
    await page.evaluate((stored) => Object.assign(localStorage, stored), storage);
    await page.goto(`${site}index.html#coin`);
    await expect(page).toHaveURL(/ko\/coin\.html/);
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
    // The lesson stores its place, which is the first write in the new format.
    await whenStarted(page);
    await expectWhole(page, await open('practice', 'mode=progress&lang=en'));
  });

  test('in an exported file imports whole', async ({ page, open }) => {
    const figure = await open('practice', 'mode=progress');
    await figure.element
      .locator('[type=file]')
      .setInputFiles({ name: 'progress.json', mimeType: '', buffer: readFileSync(pathOf('export')) });
    await expect(figure.element.locator('.report > [role=status]')).toContainText(String(exported.attempts.length));
    await expectWhole(page, figure);
  });
});
