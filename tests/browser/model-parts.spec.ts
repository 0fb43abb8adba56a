// The parts with which the lessons build up regression, logistic and three-models.
import cats from '../../web/data/cats.json' with { type: 'json' };
import { expect, test } from './fixtures.ts';

const textsOf = (figure) => figure.plot.locator('.label').allTextContents();
const gaussian = (residual) => Math.exp(-(residual ** 2) / 2) / Math.sqrt(2 * Math.PI);
const product = (all) => all.reduce((a, b) => a * b);

test.describe('regression', () => {
  const FOUR = [
    [2, 7.4],
    [2.4, 10.2],
    [3.2, 11.6],
    [3.6, 14.8],
  ];

  test('four real cats each show a residual, or a height, and the heights multiply', async ({ open }) => {
    for (const [kg, grams] of FOUR)
      expect(cats.bodyKg.some((each, i) => each === kg && cats.heartG[i] === grams)).toBe(true);
    const scene = 'cats=four&slope=4&intercept=-0.2&show=scatter,model';
    expect(await textsOf(await open('regression', `${scene},gaps,equation`))).toEqual(
      expect.arrayContaining(['−0.4', '0.8', '−1.0', '0.6', 'prediction = 4x − 0.2']),
    );
    const heights = FOUR.map(([kg, grams]) => gaussian(grams - 4 * kg + 0.2));
    expect(await textsOf(await open('regression', `${scene},heights`))).toEqual(
      expect.arrayContaining([
        ...heights.map((height) => height.toPrecision(3)),
        `product: L = ${product(heights).toPrecision(3)}`,
      ]),
    );
  });

  test('the ringed cat is not among the four', async ({ open }) => {
    const figure = await open('regression', 'cats=four&outlier=3');
    await expect(figure.element.getByLabel('Ringed cat')).toHaveCount(0);
    await expect(figure.sentence).not.toContainText('Moving');
  });

  test('an outlier’s square stays in the panel, and the best slope is written out', async ({ open }) => {
    const figure = await open('regression', 'outlier=3&slope=4&intercept=0');
    await expect(figure.plot).toContainText('best fit, a = 3.636');
    const beyond = await figure.plot.locator('.square').evaluate((squares) => {
      const [{ x, width }, frame] = [squares.getBBox(), squares.ownerSVGElement.viewBox.baseVal];
      return x + width - (frame.x + frame.width);
    });
    expect(beyond).toBeLessThanOrEqual(0);
  });
});

test.describe('logistic', () => {
  test('the proportion of males follows the probe', async ({ open }) => {
    const figure = await open('logistic', 'proportions=one&weight=2.5&show=scatter,probe,proportions');
    await expect(figure.plot).toContainText('males: 8 of 10');
    await figure.set({ weight: 2.3 });
    await expect(figure.plot).toContainText('males: 1 of 13');
  });

  test('the probe stays clear of the four cats’ numbers', async ({ open }) => {
    const figure = await open('logistic', 'cats=four&slope=3&midpoint=2.5&weight=2.7');
    const number = await figure.plot.getByText('1.04', { exact: true }).first().boundingBox();
    const probe = await figure.handle('Cat (kg)').locator('.knob').boundingBox();
    expect(probe.y).toBeGreaterThanOrEqual(number.y + number.height);
  });

  test('four cats each show the probability of their own sex, or its loss', async ({ open }) => {
    const given = [2, 2.4, 2.7, 3.2].map((kg, i) => 1 / (1 + Math.exp((i % 2 ? -3 : 3) * (kg - 2.5))));
    const scene = 'cats=four&slope=3&midpoint=2.5&show=scatter,model';
    expect(await textsOf(await open('logistic', `${scene},factors`))).toEqual(
      expect.arrayContaining([...given.map((q) => q.toPrecision(3)), `product: L = ${product(given).toPrecision(3)}`]),
    );
    expect(await textsOf(await open('logistic', `${scene},losses`))).toEqual(
      expect.arrayContaining(given.map((q) => (-Math.log(q)).toPrecision(3))),
    );
  });
});

test.describe('three-models', () => {
  test('all the bars, one or none have a handle', async ({ open }) => {
    const figure = await open('three-models', 'show=model-a,values&digit=6');
    for (const [handles, count] of Object.entries({ all: 10, none: 0, one: 1 })) {
      await figure.set({ handles });
      await expect(figure.plot.getByRole('slider')).toHaveCount(count);
    }
    await expect(figure.handle('Model A, digit 6')).toBeVisible();
    expect(await textsOf(figure)).toEqual(expect.arrayContaining(['0.15', '0.3']));
  });

  test('a model that matches a soft label costs the label’s entropy', async ({ open }) => {
    const figure = await open('three-models', 'soft=0.1&model=c&c=0,0.9,0,0,0,0,0,0.1,0,0');
    await expect(figure.formula).toContainText('0.325');
    await expect(figure.sentence).toHaveText('Against the soft label, model C has a loss of 0.325.');
    await figure.set({ label: 7, c: [0, 0.1, 0, 0, 0, 0, 0, 0.9, 0, 0] });
    await expect(figure.formula).toContainText('0.325');
  });
});
