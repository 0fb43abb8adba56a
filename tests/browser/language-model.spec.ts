import { readFileSync } from 'node:fs';
import { expect, OFFLINE, test, whenStarted, whenTrained } from './fixtures.ts';

const ALICE = readFileSync(new URL('../../web/data/alice.txt', import.meta.url), 'utf8');
const WHOLE_RUN = { timeout: 120_000 };

const writingOf = (figure) => figure.element.getByRole('img', { name: /^(What the network writes|신경망이 쓴 글):/ });
const textOf = async (figure) => (await writingOf(figure).getAttribute('aria-label')).replace(/^.*?: /, '');
const readingsOf = (figure) => figure.element.evaluate(({ readings }) => readings);

test('in the offline file, it trains past the counts with the page answering, then writes and scores', async ({
  page,
  context,
}) => {
  await context.setOffline(true);
  await page.goto(`${OFFLINE}#language-model/counts`);
  const figure = await whenStarted(page);
  await expect(figure.plot).toContainText('2.617', WHOLE_RUN);
  // Each look at the clock takes 0.5 ms or more, so that a frame holds few slices of work on any machine.
  await figure.element.evaluate((element) => {
    const real = performance.now.bind(performance);
    let last = 0;
    performance.now = () => {
      last = Math.max(real(), last + 0.5);
      return last;
    };
    window.seen = [];
    element.addEventListener('change', ({ detail }) => window.seen.push(detail.steps));
  });
  await figure.press('Train');
  await expect.poll(async () => (await figure.state()).steps).toBeGreaterThan(3000);
  await figure.press('Pause');
  const seen = await page.evaluate(() => window.seen);
  expect(Math.max(...seen.slice(1).map((steps, i) => steps - seen[i])), 'steps between two drawings').toBeLessThan(200);
  expect(seen.at(-1)).toBeLessThan(24_008);
  await figure.press('To the end');
  await expect(figure.plot).toContainText(/2\.162.*step 24,008.*simple counts 2\.397/s, WHOLE_RUN);

  await page.locator('[data-continue]').click();
  await figure.box('Start').fill('said the Q');
  await figure.press('Roll one');
  await expect.poll(() => textOf(figure)).toBe('said the Qu');
  for (const _ of ['temperature', 'score']) await page.locator('[data-continue]').click();
  await expect(figure.plot).toContainText(/29\.1 bits.*26 letters\s*1\.12\s*2\.17/s);
});

test('the Korean lesson trains on Korean, even after the same step in English', async ({ lesson, page }) => {
  await expect((await lesson('language-model', 'en', 'counts')).plot).toContainText('2.617', WHOLE_RUN);
  const figure = await lesson('language-model', 'ko', 'counts');
  await expect(figure.plot).toContainText(/자모당 비트\)\s*2\.239/, WHOLE_RUN);
  await figure.press('학습');
  await expect(figure.plot).toContainText(/1\.885.*8,863걸음째.*2\.172/s, WHOLE_RUN);
  await expect(page.locator('[data-step="counts"]')).toHaveClass(/\bdone\b/);
  expect(await textOf(figure)).toMatch(/^가능도는 가장 잘 내면 됩니다/);

  for (const _ of ['write', 'temperature', 'score']) await page.locator('[data-continue]').click();
  await expect(figure.plot).toContainText(/49\.6비트.*자모 45개/s);
  await figure.box('문장').fill('얘');
  await expect(figure.plot).toContainText('글에 없던 글자가 있어 ∞비트');
});

test('a paused run is the one that its link gives, and Rewind goes back to random weights', async ({ open }) => {
  const figure = await open('language-model', 'seed=4');
  await expect(figure.sentence).toContainText('The weights are random');
  const untrained = await textOf(figure);
  await figure.press('Train');
  await expect(figure.sentence).toContainText(/^Step \d/);
  await figure.press('Pause');
  const { steps } = await figure.state();
  await expect(figure.sentence).toContainText(`Step ${steps.toLocaleString('en-US')}:`);
  const [sentence, text] = [await figure.sentence.textContent(), await textOf(figure)];
  await figure.press('Rewind');
  await expect.poll(() => textOf(figure)).toBe(untrained);

  const linked = await open('language-model', `seed=4&steps=${steps}`);
  await expect(linked.sentence).toHaveText(sentence);
  expect(await textOf(linked)).toBe(text);
});

test('one roll adds one letter, Write adds the rest, and only at T = 0 is a second text the same', async ({ open }) => {
  const figure = await open('language-model', 'steps=300&start=the+&rolls=0&show=writing,die,roll,temperature');
  await whenTrained(figure);
  await figure.press('Roll one');
  await expect(figure.plot).toContainText('rolled');
  const first = await textOf(figure);
  expect(first).toMatch(/^the .$/s);
  expect(Number((await readingsOf(figure)).rolled)).toBeGreaterThan(0);
  await figure.element.evaluate((element) => element.setAttribute('show', 'writing,roll,temperature'));
  async function written(button) {
    await figure.press(button);
    await expect.poll(async () => (await figure.state()).rolls).toBe(200);
    return textOf(figure);
  }
  const whole = await written('Write');
  expect(whole.slice(0, 5)).toBe(first);
  expect(await written('Write again')).not.toBe(whole);
  await figure.type('Temperature T', '0');
  expect(await written('Write again')).toBe(await written('Write again'));
});

test('a sentence is scored letter by letter, stays text, and a letter that the book lacks is explained', async ({
  open,
}) => {
  const figure = await open('language-model', 'steps=300');
  await whenTrained(figure);
  await figure.press('Score a sentence');
  await figure.box('Sentence').fill('the');
  const chooser = figure.plot.getByRole('slider');
  let total = 0;
  for (const key of ['Home', 'ArrowRight', 'ArrowRight']) {
    await chooser.press(key);
    total += Number((await chooser.getAttribute('aria-valuetext')).match(/[\d.]+/)[0]);
  }
  expect(Math.abs(total - Number((await readingsOf(figure)).phraseBits))).toBeLessThanOrEqual(0.2);

  const odd = '{data|<b>} $5 🐈';
  await figure.box('Sentence').fill(odd);
  await expect(figure.sentence).toContainText('The text never had a crossed letter');
  await expect(figure.plot.getByRole('img', { name: odd })).toBeVisible();
  await figure.press('Let it write');
  await figure.box('Start').fill('🐈');
  await expect(figure.sentence).toContainText('Your start has a letter that the text never had');
});

test('a text of one’s own gets its own network and its own counts', async ({ open }) => {
  const figure = await open('language-model', 'steps=20');
  await whenTrained(figure);
  await figure.press('Your own');
  await figure.element.locator('textarea').fill(ALICE.slice(0, 3000).toUpperCase());
  await figure.element.locator('.text-intake button.primary').click();
  await figure.press('To the end');
  await expect(figure.sentence).toContainText('Step 506:');
  expect(await textOf(figure)).not.toMatch(/[a-z]/);
  const { loss, guessing, counts } = await readingsOf(figure);
  expect(Number(loss)).toBeLessThan(Number(guessing));
  expect(counts).not.toBe('2.397');
});
