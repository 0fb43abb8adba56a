// The lesson on weight decay, and what its figure does at the edges.
import { expect, test } from './fixtures.ts';

const STRENGTH = 'Prior strength λ';
const press = (page, name) => page.getByRole('button', { name, exact: true }).locator('visible=true').last().click();
const done = (page, id) => expect(page.locator(`#${id}`)).toHaveClass(/done/);

test('a learner overfits the ten points, and then repairs the fit with a prior', async ({ lesson, page }) => {
  const figure = await lesson('overfit');
  async function goOn(scene) {
    await press(page, 'Continue');
    await expect.poll(figure.state).toMatchObject(scene);
  }
  await figure.type('Degree', '9');
  await done(page, 'bend');
  await expect(figure.plot).toContainText(/training MSE 0(?![.\d])/);

  await goOn({ degree: 9 });
  await expect(figure.plot).not.toContainText('held-out');
  await press(page, 'Degree 3');
  await expect(figure.plot).toContainText('training 0, held-out 73.2');

  await goOn({ degree: 0, against: 'degree' });
  await expect(figure.plot).not.toContainText('best degree');
  await figure.type('Degree', '3');
  await expect(figure.plot).toContainText('best degree: 3');

  await goOn({ against: 'decay' });
  await press(page, 'Over 1,000');
  await expect(figure.plot).toContainText('largest size: 1,270');

  await goOn({ degree: 9, decay: 0 });
  await figure.drag(STRENGTH, { x: (await figure.tick('−20')).x });
  await done(page, 'bell');
  expect(await figure.state()).toMatchObject({ decay: 0.002 });

  await goOn({ decay: 0 });
  await expect(figure.plot).not.toContainText('best λ');
  await figure.type(STRENGTH, '0.01');
  await expect(figure.plot).toContainText('training 0.615, held-out 1.50');
  await expect(figure.plot).toContainText('best λ: 0.005');

  await goOn({ decay: 0.005 });
  await expect(figure.plot).not.toContainText('penalty');
  await press(page, 'It is exactly a MAP fit');
  await expect(figure.plot).toContainText('τ = 14.1');
  await expect(figure.formula).toContainText('0.648');
});

test('the bell, the slider and the box all go from stop to stop by key, and down to no prior', async ({ open }) => {
  const figure = await open('overfit');
  const slider = figure.element.locator('input[type="range"]').last();
  for (const control of [figure.handle(STRENGTH), slider, figure.box(STRENGTH)]) {
    await figure.set({ decay: 0 });
    for (const [key, decay] of [
      ['ArrowUp', 1e-6],
      ['ArrowUp', 2e-6],
      ['ArrowUp', 5e-6],
      ['ArrowDown', 2e-6],
      ['ArrowDown', 1e-6],
      ['ArrowDown', 0],
    ]) {
      await control.press(key);
      await expect.poll(figure.state).toMatchObject({ decay });
    }
  }
  await figure.type(STRENGTH, '0.003');
  await expect(slider).toHaveAttribute('aria-valuetext', '0.003');
});

test('more weights than points have no one fit, until there is any prior at all', async ({ open }) => {
  const figure = await open('overfit', 'degree=12');
  await expect(figure.sentence).toContainText('cannot settle 13 weights');
  await expect(figure.plot).toContainText('held-out not unique');
  await figure.type(STRENGTH, '1e-300');
  await expect(figure.sentence).toContainText('The fit of degree 12');
});

test('a moved point stays until new points are drawn', async ({ open }) => {
  const figure = await open('overfit');
  await figure.handle('Height of point 2').press('ArrowUp');
  await expect.poll(async () => (await figure.state()).y?.slice(0, 3)).toEqual([0.4, -2.8, -4.6]);
  await figure.press('New points');
  await expect.poll(figure.state).toMatchObject({ seed: 19, y: null });
});

test('the loss curves on their own keep the two scores above the plot', async ({ open }) => {
  const figure = await open('overfit', 'show=losses,held-out,ahead,lowest');
  const scores = await figure.plot.locator('text', { hasText: 'held-out 73.2' }).boundingBox();
  const top = await figure.plot
    .locator('.grid')
    .evaluateAll((lines) => Math.min(...lines.map((line) => line.getBoundingClientRect().top)));
  expect(scores.y + scores.height).toBeLessThan(top);
});
