// The parts and grips that the lessons on entropy and cross-entropy build up from.
import { expect, test } from './fixtures.ts';

test('the curve of surprise stands alone, with no word of areas', async ({ open }) => {
  const figure = await open('entropy', 'show=curve,sentence');
  await figure.drag('Heads', { x: (await figure.tick('0.2')).x });
  await expect(figure.plot).toContainText('surprise: 1.609');
  await expect(figure.sentence).toHaveText('At p = 0.2, heads has a surprise of 1.609 nats.');
  await figure.handle('Heads').press('Home');
  await expect(figure.plot).toContainText('surprise: ∞');
});

test('three rough drags match the model to the truth exactly', async ({ open }) => {
  const figure = await open('cross-entropy');
  for (const [face, miss] of [
    [1, 3],
    [2, -3],
    [3, 3],
  ]) {
    const { y } = await figure.grip(`True probability of face ${face}`);
    await figure.drag(`Model probability of face ${face}`, { y: y + miss });
  }
  await expect(figure.sentence).toContainText('The model matches the truth, so KL is 0.');
  await figure.handle('Model probability of face 1').press('ArrowUp');
  expect((await figure.state()).model[0]).toBeCloseTo(0.51, 9);
});

test('a KL that shows as 0.000 is neither a price nor a match', async ({ open }) => {
  const figure = await open('cross-entropy', 'model=0.51,0.24,0.15,0.1');
  await expect(figure.formula).toContainText('+0.000=');
  await expect(figure.sentence).toContainText('KL rounds to 0');
  await expect(figure.sentence).not.toContainText(/price|matches/);
});

test('grips says what can be dragged', async ({ open }) => {
  const figure = await open('cross-entropy');
  for (const [grips, count] of Object.entries({ bars: 8, model: 4, none: 0, heights: 4 })) {
    await figure.set({ grips });
    await expect(figure.plot.getByRole('slider')).toHaveCount(count);
  }
});

for (const [unit, q] of Object.entries({ nats: Math.exp(-1), bits: 0.5 })) {
  test(`a rectangle pulled to a height of 1 in ${unit} has that surprise`, async ({ open }) => {
    const figure = await open('cross-entropy', `show=areas,cross-entropy&grips=heights&unit=${unit}`);
    const [zero, two] = [await figure.tick('0'), await figure.tick('2')];
    await figure.drag('Model probability of face 1', { y: (zero.y + two.y) / 2 });
    expect((await figure.state()).model[0]).toBeCloseTo(q, 1);
  });
}

test('sorting the rolls’ strips changes their order, and not their area', async ({ open }) => {
  const figure = await open('cross-entropy', 'show=areas,strips,total&model=0.1,0.2,0.3,0.4');
  const heights = () =>
    figure.plot
      .locator('.strip > rect')
      .evaluateAll((all) =>
        all.toSorted((a, b) => a.x.baseVal.value - b.x.baseVal.value).map(({ height }) => height.baseVal.value),
      );
  const rolled = await heights();
  expect(rolled).toHaveLength(20);
  await expect(figure.plot).toContainText('area: 2.019');
  await figure.set({ observed: true });
  await expect.poll(heights).toEqual(rolled.toSorted((a, b) => b - a));
  await expect(figure.plot).toContainText('area: 2.019');
});

test.describe('the practice lesson on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' });

  test('its first step leads straight to the whole figure', async ({ lesson, page }) => {
    const { element } = await lesson('practice', 'en');
    await page.getByRole('link', { name: 'Go straight to the exercises' }).click();
    await expect(element.getByRole('button', { name: 'Review' })).toBeVisible();
  });

  test('the slip that its text suggests is named, in sight', async ({ lesson, page }) => {
    const figure = await lesson('practice', 'en');
    await page.locator('[data-continue]').click();
    await expect(figure.plot).toContainText('10 heads and 25 tails');
    await figure.type('Your answer', '10/25');
    await expect(figure.element.getByText('Divide by the total')).toBeInViewport({ ratio: 1 });
  });
});
