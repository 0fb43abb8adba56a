// The parts that show how far an estimate can be trusted.
import { expect, test } from './fixtures.ts';

test('repeat: a miss has a cross, and nothing is judged without the truth', async ({ open }) => {
  // The first sample's interval ends just under the true mean.
  const figure = await open('repeat', 'samples=1&show=intervals,truth,sentence');
  const strokes = async () => (await figure.plot.locator('.wrong').getAttribute('d')).split('M').length - 1;
  expect(await strokes()).toBe(3);
  await expect(figure.sentence).toContainText('0.0% catch');
  await figure.set({ z: 3 });
  expect(await strokes()).toBe(0);
  await expect(figure.sentence).toContainText('100.0% catch');
  const blind = await open('repeat', 'samples=1&show=intervals,sentence');
  await expect(blind.element.locator('.body')).not.toContainText(/catch|miss/);
});

test('repeat: the ring measures the sample from where it stands', async ({ open }) => {
  const figure = await open('repeat', 'samples=1&centre=4&show=sample,distances,sentence');
  await expect(figure.sentence).toContainText('0.336');
  await figure.element.getByRole('slider').press('ArrowLeft');
  await expect(figure.sentence).toContainText('0.327');
});

test('fit: a close-up shows the drop, and a parabola that the standard error ends on', async ({ open }) => {
  const figure = await open('fit', 'preset=horse-kicks&solved=true&zoom=true&rate=0.667&show=view,drop,error,parabola');
  for (const text of ['0.50 below the top', '± 0.0552', 'parabola']) await expect(figure.plot).toContainText(text);
  const isOnIt = await figure.plot.locator('.curve.best').evaluate((parabola) => {
    const { x2, y2 } = parabola.getRootNode().querySelector('line.best.bold');
    parabola.style.strokeDasharray = 'none';
    return parabola.isPointInStroke(new DOMPoint(x2.baseVal.value, y2.baseVal.value));
  });
  expect(isOnIt).toBe(true);
  await figure.set({ solved: false });
  await expect(figure.plot).not.toContainText(/below|±|parabola/);
});

test('fit: two panels under one row of tabs are equally tall', async ({ open, page }) => {
  await page.setViewportSize({ width: 500, height: 900 });
  const figure = await open('fit', 'layout=fill&show=data,view,tabs');
  await figure.element.evaluate(({ style }) => style.setProperty('height', '700px'));
  const heights = () =>
    figure.element.locator('.picture').evaluateAll((all) => all.map((each) => each.height.baseVal.value));
  await expect.poll(async () => Math.min(...(await heights()))).toBeGreaterThan(400);
  expect(new Set(await heights()).size).toBe(1);
});
