// How a lesson behaves, tried on the coin's.
import { readFileSync } from 'node:fs';
import { expect, PHONE, test, whenStarted } from './fixtures.ts';

const KEY = 'likelihood-lab.progress';
const present = (page) => page.locator('[aria-current="step"]');
const press = (page, name) => page.getByRole('button', { name, exact: true }).filter({ visible: true }).last().click();
const open = (page) => page.locator('[data-step]:visible').evaluateAll((all) => all.map(({ id }) => id));

test('the first step keeps its answer back, and the guess is shown beside the MLE only at the top', async ({
  lesson,
  page,
}) => {
  const coin = await lesson('coin');
  expect(await open(page)).toEqual(['guess']);
  await expect(coin.element).not.toContainText(/MLE|0\.7/);
  await coin.type('Model p', '0.6');
  await press(page, 'That’s my guess');
  await press(page, 'Continue');
  await expect(coin.plot).toContainText('7.50 × 10⁻⁵');
  await press(page, 'Continue');
  await expect(page).toHaveURL(/coin\.html#trace$/);
  await expect(coin.plot).not.toContainText(/MLE|guess/);
  await press(page, 'Show me');
  await expect(coin.plot).toContainText(/MLE 0\.7\s*your guess/);
  expect(await coin.state()).toMatchObject({ guess: 0.6, p: 0.7, traced: [0, 1] });
});

test('a drag that passes over a goal does not meet it, and one that rests there does', async ({ lesson, page }) => {
  await page.clock.install();
  const coin = await lesson('coin', 'en', 'trace');
  await page.clock.pauseAt(Date.now() + 60_000);
  const [from, top] = [await coin.grip('Model p'), await coin.tick('0.7')];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  for (const beyond of [0, 120]) await page.mouse.move(top.x + beyond, from.y);
  await page.clock.runFor(1000);
  await expect(present(page)).not.toHaveClass(/done/);
  await page.mouse.move(top.x, from.y);
  await page.clock.runFor(1000);
  await expect(present(page)).toHaveClass(/done/);
  await expect(coin.plot).not.toContainText('MLE');
  await page.mouse.up();
  await page.clock.resume();
  await expect(coin.plot).toContainText('MLE 0.7');
});

test('a prediction is explained once it is made, about the step’s own scene, and cannot be changed', async ({
  lesson,
  page,
}) => {
  const coin = await lesson('coin', 'en', 'luck');
  await expect(present(page).locator('.outcome')).toBeHidden();
  await coin.set({ heads: 2 });
  await press(page, 'Yes, 0.7 is likelier');
  await expect(present(page).locator('.outcome')).toContainText('Not quite', { useInnerText: true });
  await expect(coin.plot).toContainText('truth 0.55');
  await page.getByRole('button', { name: 'Not always' }).click({ force: true });
  await expect(present(page)).toHaveAttribute('data-verdict', 'wrong');
});

test('nothing is locked, side roads can be passed over, and an earlier step brings its scene back', async ({
  lesson,
  page,
}) => {
  const coin = await lesson('coin', 'en', 'luck');
  await press(page, 'Skip to the main road');
  await expect(present(page)).toHaveId('play');
  await page.getByRole('link', { name: 'three heads in three flips' }).click();
  await expect(coin.sentence).toContainText('boundary');
  await page.locator('#multiply p').first().click();
  await expect(present(page)).toHaveId('multiply');
  await expect.poll(coin.state).toMatchObject({ heads: 7, flips: 10, p: 0.3 });
  expect(await open(page)).toHaveLength(10);
});

test('the present step’s numbers keep up with every frame, and a step that is left keeps its own', async ({
  lesson,
  page,
}) => {
  const coin = await lesson('coin', 'en', 'log');
  await press(page, 'At the same p');
  const live = page.locator('#log [data-live="p"]');
  const frames = await coin.dragLate('Model p', { dx: 100 }, live);
  expect(frames.map(({ texts }) => texts[0])).toEqual(frames.map(({ state }) => String(state.p)));
  const left = await live.textContent();
  await press(page, 'Continue');
  await expect.poll(coin.state).toMatchObject({ p: 0.35 });
  await expect(live).toHaveText(left);
});

async function leaveMarks(page, coin) {
  await press(page, 'At a larger p');
  await press(page, 'Continue');
  await press(page, 'Show me');
  await press(page, 'Next line');
  await coin.type('Model p', '0.42');
}

async function expectMarks(page) {
  const coin = await whenStarted(page);
  await expect(present(page)).toHaveId('flat');
  await expect(present(page).locator('h2')).toBeInViewport();
  await expect(present(page)).toHaveClass(/done/);
  await expect(page.locator('#log .option').nth(2)).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('.derivation li:visible')).toHaveCount(2);
  expect(await coin.state()).toMatchObject({ p: 0.42 });
}

test('the step, answers, goals and scene survive a reload, Back, the other language and a new visit', async ({
  lesson,
  page,
  site,
  context,
}) => {
  await leaveMarks(page, await lesson('coin', 'en', 'log'));
  await page.reload();
  await expectMarks(page);
  await page.locator('[rel=next]').click();
  await expect(page.locator('h1')).toHaveText('The likeliest die');
  await page.goBack();
  await expectMarks(page);
  await page.getByRole('link', { name: '한국어' }).click();
  await expect(page).toHaveURL(/ko\/coin\.html#flat$/);
  await expectMarks(page);
  await page.goto('about:blank');
  const later = await context.newPage();
  await later.goto(`${site}en/coin.html`);
  await expectMarks(later);
});

test('an export carries them to another browser, and Start again clears them', async ({ lesson, page }) => {
  const practice = await lesson('practice', 'en', 'play');
  await practice.set({ mode: 'progress' });
  await practice.element
    .locator('[type=file]')
    .setInputFiles(new URL('../unit/progress-v2.json', import.meta.url).pathname);
  await expect(practice.element.locator('.report [role=status]')).toContainText('1');
  const [download] = await Promise.all([page.waitForEvent('download'), practice.press('Export')]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).lessons.coin).toMatchObject({ step: 'flat' });
  await lesson('coin');
  await expectMarks(page);
  await press(page, 'Start again');
  await expect(present(page)).toHaveId('guess');
  const coin = await lesson('coin');
  expect(await open(page)).toEqual(['guess']);
  expect(await coin.state()).toMatchObject({ p: 0.5, guess: null });
});

test('a stored step or scene that the lesson no longer has is passed by', async ({ lesson, page }) => {
  const record = JSON.parse(readFileSync(new URL('../unit/progress-v2.json', import.meta.url), 'utf8'));
  for (const [change, step, p] of [
    [{ scene: { p: 7 } }, 'flat', 0.7],
    [{ step: 'gone' }, 'guess', 0.5],
  ]) {
    const text = JSON.stringify({ ...record, lessons: { coin: { ...record.lessons.coin, ...change } } });
    await page.addInitScript(([key, value]) => location.host && localStorage.setItem(key, value), [KEY, text]);
    const coin = await lesson('coin');
    await expect(present(page)).toHaveId(step);
    expect(await coin.state()).toMatchObject({ p });
  }
});

test('where storage is blocked it all works, and the address keeps the step', async ({ lesson, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  await leaveMarks(page, await lesson('coin', 'en', 'log'));
  await expectMarks(page);
  await page.reload();
  await whenStarted(page);
  await expect(present(page)).toHaveId('flat');
});

test('Show all gives the article, in which the picture follows the reader', async ({ lesson, page }) => {
  const coin = await lesson('coin');
  await press(page, 'Show all');
  await expect(page.locator(':is([data-step], .outcome, .derivation li):not(:visible)')).toHaveCount(0);
  await page.locator('#trace').evaluate((step) => step.scrollIntoView());
  await expect(present(page)).toHaveId('trace');
  // Its text already speaks of the top.
  await expect(coin.plot).toContainText('MLE 0.7');
});

test('arrow and clicker keys move through the steps, unless a control has a use for them', async ({ lesson, page }) => {
  const coin = await lesson('coin');
  for (const [key, step] of [
    ['ArrowRight', 'multiply'],
    ['PageDown', 'trace'],
    ['PageDown', 'log'],
    ['ArrowLeft', 'trace'],
    ['PageUp', 'multiply'],
  ]) {
    await page.keyboard.press(key);
    await expect(present(page)).toHaveId(step);
  }
  await expect.poll(coin.state).toMatchObject({ p: 0.3 });
  await coin.element.locator('[type=range]').press('ArrowRight');
  await expect.poll(coin.state).toMatchObject({ p: 0.31 });
  await expect(present(page)).toHaveId('multiply');
});

test('full screen fills 1920 × 1080, with labels of 24 px and the controls beside the plot', async ({
  lesson,
  page,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const coin = await lesson('coin', 'en', 'trace');
  await press(page, 'Full screen');
  await expect
    .poll(() =>
      page
        .locator('.lesson')
        .boundingBox()
        .then(({ width, height }) => [width, height].map(Math.round)),
    )
    .toEqual([1920, 1080]);
  const gap = async () => {
    const [plot, controls] = [await coin.plot.boundingBox(), await coin.element.locator('.controls').boundingBox()];
    return controls.x - plot.x - plot.width;
  };
  await expect.poll(gap).toBeGreaterThan(0);
  const sizes = await coin.element
    .locator('.label')
    .evaluateAll((all) =>
      all.map((label) => Number.parseFloat(getComputedStyle(label).fontSize) * label.getScreenCTM().a),
    );
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(24);
  await coin.drag('Model p', { x: (await coin.tick('0.7')).x });
  await expect(present(page)).toHaveClass(/done/);
  await coin.handle('Model p').press('PageDown');
  await expect(present(page)).toHaveId('log');
  await expect(page.getByRole('button', { name: 'At a larger p' })).toBeInViewport({ ratio: 0.999 });
  await press(page, 'Leave full screen');
  await expect(page.locator('.bar')).toBeVisible();
  await expect(present(page).locator('h2')).toBeInViewport();
});

test('a coloured phrase lights up its mark, and the mark its phrase', async ({ lesson, page }) => {
  const coin = await lesson('coin', 'en', 'flat');
  const phrase = present(page).getByText('The tangent', { exact: true });
  await phrase.hover();
  await expect(coin.plot.locator('.curve.data')).toHaveCSS('opacity', '0.2');
  await expect(coin.plot.locator('.line.model.bold')).toHaveCSS('opacity', '1');
  await coin.handle('Model p').hover();
  await expect(coin.plot.locator('.curve.data')).toHaveCSS('opacity', '1');
  await expect(phrase).not.toHaveCSS('box-shadow', 'none');
});

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('a new step glides through true scenes, a new handle hints, and a flipped coin spins', async ({
    lesson,
    page,
  }) => {
    const coin = await lesson('coin', 'en', 'log');
    const seen = await coin.element.evaluateHandle((figure) => {
      const notes = { ps: [], moved: [] };
      figure.addEventListener('change', ({ detail }) => notes.ps.push(detail.p));
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...how) {
        notes.moved.push(this.getAttribute('class') ?? this.firstElementChild.classList[0]);
        return animate.apply(this, how);
      };
      // However busy the machine, each frame comes 25 ms after the last.
      const request = requestAnimationFrame;
      let now = 0;
      window.requestAnimationFrame = (then) =>
        request(() => {
          now += 25;
          then(now);
        });
      return notes;
    });
    await press(page, 'Continue');
    await expect.poll(async () => (await seen.jsonValue()).moved).toContain('ways');
    const { ps } = await seen.jsonValue();
    expect(ps.length).toBeGreaterThan(3);
    expect(ps).toEqual(ps.toSorted((a, b) => b - a));
    expect(ps.at(-1)).toBe(0.35);
    await press(page, 'Continue');
    await press(page, 'Not always');
    await coin.press('Flip');
    await expect.poll(async () => (await seen.jsonValue()).moved).toContain('coin');
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap in the text leaves the reader where they are, with the picture above them', async ({ lesson, page }) => {
    const coin = await lesson('coin', 'en', 'interval');
    await press(page, 'Show me');
    const link = page.getByRole('link', { name: 'a real coin 10,000 times' });
    await expect(link).toBeInViewport();
    const before = await link.boundingBox();
    await link.tap();
    await expect(coin.plot).toContainText('0.497 to 0.516');
    await expect(coin.plot).toBeInViewport({ ratio: 1 });
    expect(await link.boundingBox()).toEqual(before);
  });
});

test('data that the learner brings is not stored with their place', async ({ lesson, page }) => {
  const fit = await lesson('fit', 'en', 'play');
  await fit.set({ data: [171.25, 183.5, 166.75], name: 'patients' });
  await expect(fit.plot).toContainText('n = 3');
  await page.reload();
  await whenStarted(page);
  const stored = await page.evaluate((key) => localStorage.getItem(key), KEY);
  expect(JSON.parse(stored).lessons.fit.step).toBe('play');
  expect(stored).not.toMatch(/171\.25|patients/);
});
