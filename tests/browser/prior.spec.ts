import { flaws } from './audits.ts';
import { centreOf, expect, test } from './fixtures.ts';

const readingsOf = (figure) => figure.element.evaluate(({ readings }) => readings);

test('the lesson cures the coin and the die, and reaches 0.8 and 0.714', async ({ lesson, page }) => {
  test.slow();
  const figure = await lesson('prior');
  const step = page.locator('[aria-current="step"]');
  const answer = (text) => step.getByText(text, { exact: true }).click();
  async function onTo(id) {
    await expect(step).toHaveClass(/done/);
    await step.locator('[data-continue]').click();
    await expect(step).toHaveAttribute('data-step', id);
  }
  const arrived = (scene) => expect.poll(() => figure.state()).toMatchObject(scene);

  await expect(figure.plot).not.toContainText('∞');
  await answer('Infinite');
  await expect(figure.plot).toContainText('248 tails');
  expect((await readingsOf(figure)).loss).toBe('∞');

  await onTo('imagine');
  await figure.type('Prior strength', '1');
  await expect(figure.plot).toContainText('heads 0.8');
  await expect(figure.plot).toContainText('0.567');
  await expect(figure.plot.locator('.ghost')).toHaveCount(2);

  await onTo('curve');
  const peak = figure.handle('Prior’s peak, Prior strength');
  for (const key of [...Array(5).fill('PageUp'), ...Array(25).fill('ArrowLeft')]) await peak.press(key);

  await onTo('multiply');
  await arrived({ strength: 1, peak: 0.5 });
  await expect(figure.plot).toContainText('likelihood rescaled to area 1');
  await figure.type('Prior strength', '0');
  await expect(figure.plot).toContainText('MAP 1');

  await onTo('mean');
  await expect(figure.plot).toContainText('MAP 0.8');
  await expect(figure.plot).not.toContainText('0.714');
  await answer('Below 0.8');
  await expect(figure.plot).toContainText('mean 0.714');

  await onTo('logs');
  await figure.type('Prior strength', '8');
  await expect(figure.plot).toContainText('MAP 0.579');

  await onTo('swamp');
  await expect(figure.plot).toContainText('MAP 0.304');
  await answer('Very near the new MLE');
  await expect(figure.plot).toContainText('MAP 0.742');

  await onTo('die');
  await arrived({ object: 'die', strength: 0 });
  expect(await readingsOf(figure)).toMatchObject({ face: '4', map: '0', loss: '∞' });
  await figure.type('Prior strength', '6');
  await expect(figure.plot).toContainText('1.732');

  await onTo('interval');
  await expect(figure.plot).toContainText('0.359 to 0.957');
  await expect(figure.plot).toContainText('0.527 to 1');
});

test('too strong a prior costs the coin and the die something', async ({ open }) => {
  for (const [scene, loss] of [
    ['strength=100', '0.686'],
    ['object=die&strength=100', '1.781'],
  ]) {
    const figure = await open('prior', scene);
    await expect(figure.plot).toContainText(loss);
  }
});

test('the die has the rolls of its own lesson', async ({ open }) => {
  const counts = await readingsOf(await open('die', 'rolls=18'));
  const figure = await open('prior', 'object=die');
  for (const face of [1, 2, 3, 4, 5, 6]) await expect(figure.plot).toContainText(`${counts[`n${face}`]} + 1`);
});

test('the peak of the prior stays under the pointer, and takes over from α and β', async ({ open, page }) => {
  const figure = await open('prior', 'alpha=3&beta=3');
  const name = 'Prior’s peak, Prior strength';
  const { x, y } = await figure.grip(name);
  await figure.drag(name, { dx: -70, dy: -35 }, { release: false });
  await expect.poll(() => figure.state()).toMatchObject({ alpha: null, beta: null });
  await expect
    .poll(async () => {
      const now = await figure.grip(name);
      return Math.hypot(now.x - (x - 70), now.y - (y - 35));
    })
    .toBeLessThan(4);
  await page.mouse.up();
});

test('the names of two close estimates give way equally', async ({ open, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const figure = await open('prior', 'show=density,posterior,map,mean');
  const [mean, map] = await Promise.all(['mean 0.714', 'MAP 0.8'].map((name) => centreOf(figure.plot.getByText(name))));
  const [low, high] = [await figure.tick('0.6'), await figure.tick('0.8')];
  const pAt = ({ x }) => 0.6 + (0.2 * (x - low.x)) / (high.x - low.x);
  expect(0.714 - pAt(mean)).toBeGreaterThan(0);
  expect(0.714 - pAt(mean)).toBeCloseTo(pAt(map) - 0.8, 1);
});

test('a posterior with no one peak, or an infinite one, is shown as such', async ({ open }) => {
  const figure = await open('prior', 'alpha=0.5&beta=0.5&heads=0&flips=0');
  await expect(figure.sentence).toContainText('U-shaped');
  await expect(figure.plot).toContainText('no one MAP');
  expect(await readingsOf(figure)).not.toHaveProperty('map');
  await figure.set({ alpha: 1, beta: 1 });
  await expect(figure.sentence).toContainText('flat');
  await figure.set({ alpha: 0.5, beta: 0.5, heads: 3, flips: 3 });
  await expect(figure.sentence).toContainText('density is infinite there');
  await expect(figure.plot).toContainText('to ≈1');
  // The ratio of counts would be 1.25.
  await expect(figure.formula.locator('mfrac')).toHaveCount(0);
  expect(await figure.element.evaluate(flaws)).toEqual([]);
});

test('counts of your own are not judged on another coin’s flips', async ({ open }) => {
  const figure = await open('prior', 'heads=1&flips=20');
  await expect(figure.plot).toContainText('no held-out flips');
  expect(await readingsOf(figure)).not.toHaveProperty('loss');
});

test('free play in a low window keeps the curves tall, and the loss on show', async ({ lesson, page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  const figure = await lesson('prior', 'en', 'play');
  await expect(figure.plot).toContainText('0.567');
  await expect.poll(async () => (await figure.tick('0')).y - (await figure.tick('4')).y).toBeGreaterThan(80);
});

test('the derivation holds at an end, and stands aside where there is no finite peak', async ({ open }) => {
  for (const [scene, text] of [
    ['strength=1', 'set the slope to 0'],
    ['strength=0', 'climbs all the way to one end'],
    ['alpha=0.5&beta=0.5', 'no slope of 0 can find it'],
    ['alpha=0.5&beta=0.5&heads=0&flips=0', 'no MAP estimate to derive'],
    ['strength=0&heads=0&flips=0', 'no MAP estimate to derive'],
    ['object=die', 'is for the coin'],
  ]) {
    const figure = await open('prior', `derivation=map&${scene}`);
    await expect(figure.element.locator('.derivation')).toContainText(text);
  }
});
