// A test and a worksheet on some of the lessons.
import { readFileSync } from 'node:fs';
import { TOPIC_IDS } from '../../web/practice/topic-ids.ts';
import earlier from '../unit/practice-15-topics.json' with { type: 'json' };
import { flaws, fontsIn, violationsIn } from './audits.ts';
import { expect, figureAt, PHONE, test, whenReady } from './fixtures.ts';

const CHAPTER_3 = 'lessons=entropy,questions,cross-entropy';
const ALL = TOPIC_IDS.length;
const storedTest = (page) => page.evaluate(() => localStorage.getItem('likelihood-lab.test'));

function practice(figure) {
  const element = figure.element.first();
  return {
    ...figureAt(element.page(), element),
    // An exercise's own figure has one too.
    sentence: figure.sentence.first(),
    summary: element.locator('.lessons summary'),
    place: element.locator('.kicker'),
    notice: element.locator('.other-topics'),
    tick: (name) => element.getByRole('checkbox', { name }),
    async skip() {
      await figure.press('I don’t know');
      await element.locator('.card > .actions button').first().click();
    },
  };
}

test('two taps set chapters 1 and 2, and Share’s link gives the same sheet', async ({ open, page }) => {
  const figure = practice(await open('practice'));
  await figure.press('Print');
  await expect(figure.summary).toContainText('Every topic');
  await figure.summary.click();
  for (const name of ['Chapter 2', 'Chapter 1']) await figure.tick(name).check();
  await figure.press('Done');
  await expect(figure.summary).toBeFocused();
  await expect(figure.tick('Bias')).toBeHidden();
  for (const part of [figure.summary, figure.place, figure.sentence])
    await expect(part).toContainText('Chapters 1 and 2');
  const sheet = await figure.element.locator('.paper').innerText();

  await figure.press('Share');
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name: 'Link', exact: true }).click();
  await dialog.locator('[inputmode=url]').fill('school.example/lab');
  await dialog.locator('[inputmode=url]').press('Enter');
  await expect(dialog.locator('textarea')).toHaveValue(/lessons=/);
  const { hash } = new URL(await dialog.locator('textarea').inputValue());
  const pupil = await open('practice', hash.replace('#figure=practice&', ''));
  await expect(pupil.element.locator('.paper')).toHaveText(sheet, { useInnerText: true });
});

test('a link’s one topic is ticked, can be added to, and can be cleared', async ({ open }) => {
  const figure = practice(await open('practice', 'mode=worksheet&topic=repeat&show=exercise,topic'));
  await expect(figure.place).toContainText('Bias, Seed 1.');
  await figure.summary.click();
  await expect(figure.tick('Chapter 2')).toBeChecked({ indeterminate: true });
  await figure.tick('Softmax').check();
  await expect(figure.place).toContainText('Bias · Softmax, Seed 1.');
  await figure.tick('Every topic').check();
  await expect(figure.place).toContainText(`All ${ALL} topics, Seed 1.`);
});

test('a link that names no lessons keeps its 15 topics and says so, and one tap gives them all', async ({ open }) => {
  const figure = practice(await open('practice', 'mode=worksheet&sheet=7&questions=40'));
  const paper = figure.element.locator('.paper');
  await expect(figure.summary).toContainText('15 topics');
  await expect(paper).not.toContainText(/prior|Every topic/);
  const sheet = await paper.innerText();
  for (const tab of ['Progress', 'Print']) await figure.press(tab);
  await expect(paper).toHaveText(sheet, { useInnerText: true });
  await figure.summary.click();
  await expect(figure.tick('Chapter 5')).not.toBeChecked();
  await figure.tick('Every topic').check();
  await expect(paper).toContainText('prior');
  expect(await figure.state()).toMatchObject({ lessons: [...TOPIC_IDS] });
});

test('a test and a record from when there were 15 topics open whole', async ({ open, page }) => {
  const { 'likelihood-lab.test': begun, 'likelihood-lab.progress': record } = earlier.stored;
  await open('practice');
  await page.evaluate((stored) => {
    for (const [key, value] of Object.entries(stored)) localStorage.setItem(key, JSON.stringify(value));
  }, earlier.stored);
  const figure = practice(await open('practice', 'mode=test'));
  await expect(figure.place).toContainText('8 / 15');
  await expect(figure.notice).toContainText('began earlier (15 topics)');
  await expect(figure.sentence).toContainText('15 topics: one question');
  expect(JSON.parse(await storedTest(page))).toEqual(begun);

  await figure.press('Progress');
  await expect(figure.element.locator('tbody tr')).toHaveCount(ALL);
  await expect(figure.element.getByRole('row', { name: /Softmax/ })).toContainText('1 / 3');
  const [download] = await Promise.all([page.waitForEvent('download'), figure.press('Export')]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toEqual(record);

  await figure.press('Test');
  for (const _ of begun.questions.slice(begun.at)) await figure.skip();
  await expect(figure.sentence).toContainText('15 topics: you got 5 of 15.');
  await figure.press('New test: Every topic');
  await expect(figure.place).toContainText(`1 / ${ALL}`);
});

test('a test asks about the chosen lessons, and reports on those alone', async ({ open }) => {
  const figure = practice(await open('practice', 'mode=test'));
  await expect(figure.place).toContainText(`1 / ${ALL}`);
  await figure.summary.click();
  await figure.tick('Chapter 3').check();
  await figure.tick('Chapter 3').press('Escape');
  await expect(figure.sentence).toContainText('Chapter 3: one question from each topic');
  await expect(figure.notice).toHaveCount(0);
  for (const _ of [1, 2, 3]) await figure.skip();
  await expect(figure.element.locator('tbody tr')).toHaveText([/Entropy/, /Bits and codes/, /Cross-entropy and KL/]);
  await expect(figure.sentence).toContainText('Chapter 3: you got 0 of 3.');
  await figure.press('New test');
  await expect(figure.place).toContainText('1 / 3');
});

test('a test that is begun outlasts a link to other lessons, until the learner gives it up', async ({ open, page }) => {
  await practice(await open('practice', 'mode=test')).skip();
  const begun = await storedTest(page);
  const figure = practice(await open('practice', `mode=test&${CHAPTER_3}`));
  await expect(figure.place).toContainText(`2 / ${ALL}`);
  await expect(figure.notice).toContainText('began earlier (Every topic)');
  expect(await storedTest(page)).toBe(begun);
  await figure.press('New test: Chapter 3');
  await expect(figure.place).toContainText('1 / 3');
  await expect(figure.notice).toHaveCount(0);
});

test('two tabs on different lessons do not fight over the stored test', async ({ open, page, context, site }) => {
  const figure = practice(await open('practice', `mode=test&${CHAPTER_3}`));
  const heard = await page.evaluateHandle(() => {
    const keys = [];
    addEventListener('storage', ({ key }) => key.endsWith('.test') && keys.push(key));
    return keys;
  });
  const other = await context.newPage();
  await other.goto(`${site}figure.html#figure=practice&mode=test`);
  await whenReady(other);
  await expect.poll(() => heard.jsonValue()).toHaveLength(1);
  await expect(figure.place).toContainText('1 / 3');
  expect(JSON.parse(await storedTest(page)).questions).toHaveLength(ALL);
});

test.describe('on a phone', () => {
  test.use(PHONE);
  for (const language of ['en', 'ko']) {
    test(`${language}: the choice folds to one line, and is sound when open`, async ({ open, page }) => {
      const figure = practice(await open('practice', `mode=worksheet&lang=${language}`));
      for (const lessons of [[], ['entropy', 'cross-entropy', 'coin']]) {
        await figure.set({ lessons });
        expect((await figure.element.locator('.lessons').boundingBox()).height).toBeLessThanOrEqual(36);
      }
      await figure.summary.tap();
      await page.locator('body > footer').evaluate((footer) => footer.remove());
      expect(await violationsIn(page)).toEqual([]);
      expect(await figure.element.evaluate(flaws)).toEqual([]);
      expect((await fontsIn(page)).borrowed).toEqual([]);
    });
  }
});
