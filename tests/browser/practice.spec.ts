import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { SCENES } from '../../web/practice/scenes.ts';
import { lab } from '../api/lab.ts';
import { fontsIn, violationsIn } from './audits.ts';
import { dist, expect, figureAt, PHONE, textsDuring, whenReady } from './fixtures.ts';
import { test } from './hosts.ts';
import { supplyShippedFonts } from './shipped-fonts.ts';

const KAKAOTALK =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Mobile/15E148 Safari/604.1 KAKAOTALK/10.8.5 (INAPP)';
const TOPICS = new Set(lab.exerciseKinds().map(({ topic }) => topic)).size;
const KEY = 'likelihood-lab.progress';
const SAMPLE = readFileSync(new URL('../unit/progress-v1.json', import.meta.url), 'utf8');
const storedIn = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);
const resultsIn = async (page) =>
  JSON.parse(await storedIn(page)).attempts.map(({ kind, result }) => `${kind} ${result}`);

async function practiceAt(page, site, query) {
  await page.goto('about:blank');
  await page.goto(`${site}figure.html#figure=practice&${query}`);
  await whenReady(page);
  const figure = figureAt(page, page.locator('likelihood-lab').first());
  return {
    ...figure,
    sentence: figure.sentence.last(),
    feedback: figure.element.locator('.feedback'),
    inner: figureAt(page, figure.element.locator('likelihood-lab')),
    answer: (text) => figure.type('Your answer', text),
    bring: (text) =>
      figure.element.locator('[type=file]').setInputFiles({ name: 'p.json', mimeType: '', buffer: Buffer.from(text) }),
  };
}

test('a round: an unreadable answer, a slip, hints, the solution and its figure', async ({ page, site }) => {
  const { squares, n, values } = lab.exercise('variance-mle', 3).numbers;
  const figure = await practiceAt(page, site, 'kind=variance-mle&seed=3');
  await figure.answer('about nine');
  await expect(figure.feedback).toContainText('not marked');
  expect(await storedIn(page)).toBeNull();
  await figure.answer(`${squares}/${n - 1}`);
  await expect(figure.feedback).toContainText('You divided by');
  for (const count of [1, 2]) {
    await figure.press('Hint');
    await expect(figure.feedback.locator('.hint')).toHaveCount(count);
  }
  await figure.answer(`${squares}/${n}`);
  await expect(figure.feedback).toContainText(`Right.`);
  await expect(figure.feedback).toContainText(`add up to ${squares}`);
  await figure.press('See it in the figure');
  expect(await figure.inner.state()).toMatchObject({ data: values });
  await figure.press('Next');
  await expect(figure.box('Your answer')).toHaveCount(0);
  expect(await resultsIn(page)).toEqual(['variance-mle wrong']);
});

test('an expression is shown as it is read, and one with two readings is never a miss', async ({ page, site }) => {
  const seed = [...Array(200).keys()].find((each) => lab.exercise('one-hot-loss', each).numbers.own === 0.15);
  const figure = await practiceAt(page, site, `kind=one-hot-loss&seed=${seed}`);
  const note = figure.element.locator('#precision');
  await figure.box('Your answer').pressSequentially('loss = 2ln2 nats');
  await expect(note).toHaveText('Read as 2 × ln(2) ≈ 1.3863');
  await figure.answer('-ln 3/10');
  await expect(figure.feedback).toContainText('not marked');
  await expect(note.getByRole('button')).toHaveText(['−ln(3)/10 ≈ −0.1099', '−ln(3/10) ≈ 1.204']);
  await note.getByRole('button').last().press('Enter');
  await expect(figure.box('Your answer')).toHaveValue('−ln(3/10)');
  await expect(figure.box('Your answer')).toBeFocused();
  expect(await storedIn(page)).toBeNull();
  await figure.answer('-ln 3/20');
  await expect(figure.feedback).toContainText('Right.');
  await expect(note).toHaveText('Read as −ln(3/20) ≈ 1.8971');
  expect(await resultsIn(page)).toEqual(['one-hot-loss right']);
});

test('an answer in hand outlasts the other tabs, a double click keeps the verdict, and focus follows', async ({
  page,
  site,
}) => {
  const figure = await practiceAt(page, site, 'kind=coin-mle&seed=3');
  const answer = lab.exercise('coin-mle', 3).answer.toFixed(3);
  await figure.box('Your answer').fill(answer);
  for (const tab of ['Print', 'Test', 'Practise']) await figure.press(tab);
  await expect(figure.box('Your answer')).toHaveValue(answer);
  const lead = figure.element.locator('.card > .actions .primary');
  await lead.dblclick();
  await expect(figure.feedback).toContainText('Right.');
  await lead.press('Enter');
  await expect(figure.element.locator('.question')).toBeFocused();
  await figure.element.getByRole('button', { name: 'Show solution' }).press('Enter');
  await expect(lead).toBeFocused();
});

test('a drag is marked from the figure, and a prediction is followed by it', async ({ page, site }) => {
  const { answer, numbers } = lab.exercise('drag-coin', 2);
  let figure = await practiceAt(page, site, 'kind=drag-coin&seed=2');
  await figure.inner.set({ p: answer, flips: numbers.flips + 1 });
  await figure.press('Check');
  await expect(figure.feedback).toContainText('Something else in the figure has moved');
  await figure.inner.press('Reset');
  await figure.inner.type('Model p', String(answer));
  await figure.press('Check');
  await expect(figure.feedback).toContainText('Right.');

  const { before, after } = lab.exercise('rare-outcome', 2).numbers;
  figure = await practiceAt(page, site, 'kind=rare-outcome&seed=2');
  expect(await figure.inner.state()).toMatchObject({ coin: before });
  await figure.element.getByRole('radio', { name: 'It falls.' }).check();
  await figure.press('Check');
  await expect.poll(figure.inner.state).toMatchObject({ coin: after });
  expect(await resultsIn(page)).toEqual(['drag-coin right', 'rare-outcome right']);
});

for (const kind of ['drag-logit', 'drag-prior', 'drag-strength', 'drag-decay']) {
  test(`${kind}: its slider alone reaches the goal, which the figure then shows`, async ({ page, site }) => {
    for (const seed of [1, 2, 3]) {
      const { answer, numbers } = lab.exercise(kind, seed);
      const figure = await practiceAt(page, site, `kind=${kind}&seed=${seed}`);
      const slider = figure.inner.element.locator('[type=range]');
      const gap = async () => answer - (await figure.inner.state())[SCENES[kind].field];
      await expect(slider).toBeVisible();
      const key = (await gap()) > 0 ? 'ArrowRight' : 'ArrowLeft';
      for (let presses = 0; presses < 100 && Math.abs(await gap()) > 1e-9; presses++) await slider.press(key);
      // A goal has three decimals, and a figure may show more.
      const shown = async () => (await figure.inner.element.locator('.body').innerText()).match(/\d+(\.\d+)?/g);
      await expect
        .poll(async () => (await shown()).map((text) => Number(Number(text).toFixed(3))))
        .toContain(Math.abs(numbers.goal));
      await figure.press('Check');
      await expect(figure.feedback).toContainText('Right.');
    }
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  for (const language of ['en', 'ko']) {
    test(`${language}: every kind shows its solution and its figure, and fits`, async ({ page, site }) => {
      await supplyShippedFonts(page);
      const figure = await practiceAt(page, site, `lang=${language}`);
      const card = figure.element.locator('.card');
      const buttons = card.locator('> .actions button');
      await page.locator('body > footer').evaluate((footer) => footer.remove());
      for (const { name, sort } of lab.exerciseKinds()) {
        await figure.set({ kind: name, seed: 11 });
        expect(await violationsIn(page), name).toEqual([]);
        await buttons.last().click();
        if (sort === 'compute' || sort === 'line') await buttons.last().click();
        await expect(figure.inner.sentence, name).toBeVisible();
        await expect(card, name).not.toContainText(/NaN|undefined|@/);
        expect(await card.evaluate((each) => each.scrollWidth - each.clientWidth), name).toBeLessThanOrEqual(8);
      }
      for (const mode of ['test', 'progress', 'worksheet']) {
        await figure.set({ mode });
        expect(await violationsIn(page)).toEqual([]);
        expect((await fontsIn(page)).borrowed).toEqual([]);
      }
    });
  }
});

test('the test ends with a result for each topic, and what to reread', async ({ lesson, page }) => {
  const figure = await lesson('practice', 'en', 'play');
  await figure.set({ mode: 'test' });
  for (let i = 1; i <= TOPICS; i++) {
    await expect(figure.element.locator('.kicker')).toContainText(`${i} / ${TOPICS}`);
    await figure.press('I don’t know');
    await figure.element.locator('.card > .actions button').first().click();
  }
  await expect(figure.element.locator('tbody tr')).toHaveCount(TOPICS);
  await figure.press('Practise: Entropy');
  await expect(figure.element.locator('.kicker')).toContainText('Entropy');
  await figure.set({ mode: 'test' });
  await figure.element.locator('tbody a[href$="/en/coin.html"]').click();
  await expect(page.locator('#coin h1')).toBeInViewport();
});

test('a reload keeps a test, its marks and its list of what to reread, and counts nothing twice', async ({
  page,
  site,
  context,
}) => {
  let figure = await practiceAt(page, site, 'mode=test');
  const card = () => figure.element.locator('.card');
  const lead = () => card().locator('> .actions button').first();
  async function expectAfterReload(part) {
    const before = await part().innerText();
    figure = await practiceAt(page, site, 'mode=test');
    await expect(part()).toHaveText(before, { useInnerText: true });
  }
  const { questions } = await page.evaluate(() => JSON.parse(localStorage.getItem('likelihood-lab.test')));
  const typed = questions.findIndex(({ kind }) => lab.exercise(kind, 1).tolerance === 0.001);
  const answer = lab.exercise(questions[typed].kind, questions[typed].seed).answer.toFixed(3);
  const other = await practiceAt(await context.newPage(), site, 'mode=test');
  await page.bringToFront();
  for (let i = 0; i < TOPICS; i++) {
    if (i === typed) {
      await figure.box('Your answer').fill(answer);
      await expectAfterReload(card);
      await lead().click();
      await expect(figure.feedback).toContainText('Right.');
      await expectAfterReload(card);
      await expect(other.feedback).toContainText('Right.');
    } else await figure.press('I don’t know');
    await lead().click();
  }
  await expectAfterReload(() => figure.element.locator('.report'));
  await expect(figure.element.getByRole('link', { name: /^Reread/ })).toHaveCount(TOPICS - 1);
  expect(await resultsIn(page)).toHaveLength(TOPICS);
  await figure.press('New test');
  await expect(card()).toContainText(`1 / ${TOPICS}`);
  await expectAfterReload(() => figure.element.locator('.question'));
});

test("a lesson's checks count towards progress", async ({ lesson, page }) => {
  await lesson('die', 'en', 'play');
  const checks = figureAt(page, page.locator('#die lesson-checks'));
  await checks.type('Your answer', lab.exercise('die-share', 2).answer.toFixed(3).replace('.', ','));
  await expect(checks.element).toContainText('Right.');
  const figure = await lesson('practice', 'en', 'play');
  await figure.set({ mode: 'progress' });
  await expect(figure.element.getByRole('row', { name: /A die’s MLE/ })).toContainText('1 / 2');
});

test.describe('when a request fails', () => {
  test.use({ tolerated: /net::ERR_FAILED/ });

  test("a lesson's checks show that they are on their way, and are fetched again after a failure", async ({
    lesson,
    page,
  }) => {
    const request = new Promise((resolve) => page.route('**/checks.js*', resolve, { times: 1 }));
    await lesson('die', 'en', 'play');
    const bar = page.getByRole('progressbar', { name: 'Loading the exercises' });
    await expect(bar).toBeVisible();
    await (await request).abort();
    await expect(bar).toBeHidden();
    await page.evaluate(() => scrollTo(0, 0));
    await page.locator('#roll h2 a').click();
    await page.locator('#play h2 a').click();
    await expect(page.locator('lesson-checks .question')).toBeVisible();
    await expect(bar).toBeHidden();
  });
});

test('review follows the clock, with fresh numbers', async ({ page, site }) => {
  await page.clock.setFixedTime('2027-03-01T12:00:00');
  let figure = await practiceAt(page, site, 'kind=coin-mle&seed=1');
  await figure.answer('2');
  figure = await practiceAt(page, site, 'mode=review');
  await expect(figure.sentence).toContainText('March 2');
  await expect(figure.element.locator('.card')).toHaveCount(0);

  await page.clock.setFixedTime('2027-03-02T08:00:00');
  const asked = [];
  for (let i = 0; i < 4; i++) {
    figure = await practiceAt(page, site, 'mode=review');
    asked.push(await figure.element.locator('.question').textContent());
  }
  expect(new Set(asked).size).toBeGreaterThan(1);
  const [heads, tails] = asked.at(-1).match(/\d+/g);
  await figure.answer(`${heads}/(${heads}+${tails})`);
  await figure.press('Next');
  await expect(figure.element.locator('.card')).toHaveCount(0);
  expect(await resultsIn(page)).toEqual(['coin-mle wrong', 'coin-mle right']);
});

test('an export imports whole, twice adds nothing, and a bad import changes nothing', async ({ page, site }) => {
  let figure = await practiceAt(page, site, 'mode=progress');
  await figure.bring(SAMPLE);
  await expect.poll(() => storedIn(page)).not.toBeNull();
  const [download] = await Promise.all([page.waitForEvent('download'), figure.press('Export')]);
  const exported = readFileSync(await download.path(), 'utf8');
  expect(JSON.parse(exported)).toEqual({ ...JSON.parse(SAMPLE), version: 2, lessons: {} });

  await page.evaluate(() => localStorage.clear());
  figure = await practiceAt(page, site, 'mode=progress');
  const said = figure.element.locator('.report [role=status]');
  const other = SAMPLE.replaceAll('2027', '2028');
  const imports = [
    [exported, /3/],
    [exported, /0/],
    [other.replace('helped', 'lucky'), /[Nn]othing/],
    [other.replace(': 1,', ': 3,'), /newer/],
  ];
  for (const [text, outcome] of imports) {
    await figure.bring(text);
    await expect(said).toContainText(outcome);
    expect(await storedIn(page)).toBe(exported);
  }
});

/** Stands in for the browser's answer to a request for lasting storage. */
const answerPersist = (page, granted) =>
  page.addInitScript((answer) => {
    window.asked = 0;
    const storage = { persisted: async () => false, persist: async () => ++window.asked > 0 && answer };
    Object.defineProperty(navigator, 'storage', { value: storage });
  }, granted);

for (const granted of [true, false]) {
  test(`lasting storage is asked for, and a backup is offered only if refused: granted ${granted}`, async ({
    page,
    site,
  }) => {
    await answerPersist(page, granted);
    const figure = await practiceAt(page, site, 'kind=coin-mle');
    const note = figure.element.locator('.keeping');
    for (const seed of [1, 2, 3]) {
      expect(await page.evaluate(() => window.asked)).toBe(Math.min(seed - 1, 1));
      await expect(note).toHaveCount(0);
      await figure.set({ seed });
      await figure.answer('9');
    }
    await expect(note).toHaveCount(granted ? 0 : 1);
    if (granted) return;
    const [download] = await Promise.all([page.waitForEvent('download'), figure.press('Back up')]);
    expect(readFileSync(await download.path(), 'utf8')).toBe(await storedIn(page));
    await expect(note).toContainText('Keep the backup');
    await practiceAt(page, site, 'mode=progress');
    await expect(figure.element.locator('.report')).toBeVisible();
    await expect(note).toHaveCount(0);
  });
}

test.describe('inside KakaoTalk', () => {
  test.use({ ...PHONE, userAgent: KAKAOTALK, permissions: ['clipboard-read', 'clipboard-write'] });

  test('Export says that it may not work, and the progress moves as text', async ({ page, site }) => {
    let figure = await practiceAt(page, site, 'mode=progress');
    await figure.bring(SAMPLE);
    await expect.poll(() => storedIn(page)).not.toBeNull();
    const stored = await storedIn(page);
    await figure.press('Export');
    const ways = figure.element.getByRole('alert');
    await expect(ways).toContainText('cannot save files');
    expect(await violationsIn(page)).toEqual([]);
    const copy = () => ways.getByRole('button', { name: 'Copy as text' }).click();
    expect(await textsDuring(ways.locator('output'), copy)).toContain('Copied');
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    await page.evaluate(() => Object.assign(navigator.clipboard, { writeText: undefined }) && null);
    await copy();
    await expect(ways.getByRole('textbox')).toHaveValue(copied);

    await page.evaluate(() => localStorage.clear());
    figure = await practiceAt(page, site, 'mode=progress');
    await figure.element.locator('summary').click();
    await figure.box('Paste copied progress here').fill(copied);
    await figure.press('Import the text');
    await expect.poll(() => storedIn(page)).toBe(stored);
  });

  test('so do the cover and Share', async ({ cover, lesson, page }) => {
    await cover();
    await expect(page.locator('#in-app')).toBeVisible();
    const coin = await lesson('coin', 'en', 'play');
    for (const name of ['Share', 'Picture', 'Save PNG']) await coin.press(name);
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Press and hold the picture');
    await Promise.all([page.waitForEvent('download'), coin.press('Try to save anyway')]);
  });
});

test('on another port, it says where the progress is', async ({ page, site }) => {
  const server = createServer(sirv(fileURLToPath(dist))).listen(0, '127.0.0.1');
  await once(server, 'listening');
  await (await practiceAt(page, site, 'kind=coin-mle')).answer('9');
  const stored = await storedIn(page);
  const figure = await practiceAt(page, `http://127.0.0.1:${server.address().port}/`, 'mode=progress');
  await expect(figure.element).toContainText(`progress is safe at ${new URL(site).host}`);
  await figure.bring(stored);
  await expect(figure.element).not.toContainText('progress is safe at');
  server.close();
});

test('two tabs keep each other’s attempts', async ({ page, site, context }) => {
  const first = await practiceAt(page, site, 'kind=coin-mle');
  const second = await practiceAt(await context.newPage(), site, 'kind=kl-value');
  await Promise.all([first.answer('9'), second.answer('9')]);
  await expect.poll(async () => (await resultsIn(page)).sort()).toEqual(['coin-mle wrong', 'kl-value wrong']);
  await first.set({ mode: 'progress' });
  await expect(first.element.getByRole('row', { name: /KL/ })).toContainText('1 / 4');
});

const BREAKAGES = {
  'blocks storage': () => Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('') }),
  'storage is full': () => Object.defineProperty(Storage.prototype, 'setItem', { value: () => JSON.parse('') }),
};

for (const [reason, breakage] of Object.entries(BREAKAGES)) {
  test(`practice works, and says that it is not saved, where a browser ${reason}`, async ({ page, site }) => {
    await page.addInitScript(breakage);
    const figure = await practiceAt(page, site, 'kind=coin-mle');
    await figure.answer(String(lab.exercise('coin-mle', 1).answer));
    await expect(figure.feedback).toContainText('Right.');
    await expect(figure.element).toContainText(new RegExp(`not being saved.*${reason}`));
  });
}

test('a damaged record stays, even when it is set aside', async ({ page, site }) => {
  await practiceAt(page, site, '');
  await page.evaluate((key) => localStorage.setItem(key, '{"format":'), KEY);
  const figure = await practiceAt(page, site, 'kind=coin-mle');
  await figure.answer('9');
  await expect(figure.element).toContainText('The stored record is damaged');
  expect(await storedIn(page)).toBe('{"format":');
  await figure.set({ mode: 'progress' });
  await figure.press('Set it aside and save afresh');
  expect(await resultsIn(page)).toEqual(['coin-mle wrong']);
  expect(await page.evaluate(() => Object.values(localStorage))).toContain('{"format":');
});

test('embedded, it stores nothing', async ({ host, page }) => {
  await host(
    '<script src="SITE/embed.js"></script><likelihood-lab figure="practice" kind="coin-mle"></likelihood-lab>',
  );
  const figure = figureAt(page, page.locator('likelihood-lab'));
  await figure.type('Your answer', '9');
  await expect(figure.element).toContainText('Not quite.');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});
