// A lesson's derivation under an embedded figure.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { violationsIn } from './audits.ts';
import { dist, expect, PHONE, test } from './fixtures.ts';
import { share } from './sharing.ts';

test.use({ ...PHONE, shippedFonts: false });

/** Each in a scene with long numbers. */
const ALL = [
  ['coin', 'mle&heads=499999&flips=1000000&coefficient=true'],
  ['die', 'mle&counts=99999,99999,99999,99999,99999,99999'],
  ['cat-mle', 'mle'],
  ['repeat', 'bias&size=50'],
  ['repeat', 'interval&z=2.58'],
  ['cross-entropy', 'kl&model=1,0,0,0'],
  ['regression', 'mse&intercept=-20&slope=0'],
  ['logistic', 'cross-entropy&slope=40&weight=2'],
  ['loss-curve', 'slopes&logit=6&smoothing=0.0002'],
  ['softmax', 'gradient&label=4'],
  ['bayes', 'rule&weight=4.5&prior=0.999'],
  ['fit', 'standard-error&family=poisson&data=123456789,123459999&counts=5000,5000'],
];

const linesOf = ({ element }) => element.locator('.derivation li:visible');
const textOf = ({ element }) => element.locator('.derivation');

test('it goes a line at a time, follows the figure, and starts again with Reset', async ({ open, page }) => {
  const figure = await open('coin', 'heads=3&flips=4&derivation=mle');
  const lines = linesOf(figure);
  await expect(lines).toHaveCount(1);
  await figure.press('Next line');
  await expect(lines).toHaveCount(2);
  await expect(figure.element.locator('.said')).toContainText('Differentiate');
  await figure.type('Heads', '1');
  await expect(lines).toHaveCount(2);
  await figure.press('All lines');
  await expect(lines.last().locator('mn')).toHaveText(['1', '4', '0.25']);
  await figure.press('Back');
  await expect(lines).toHaveCount(3);
  expect(await violationsIn(page)).toEqual([]);
  await figure.press('Reset');
  await expect(lines).toHaveCount(1);
  await page.emulateMedia({ media: 'print' });
  await expect(lines).toHaveCount(4);
  await expect(figure.element.locator('.stepper')).toBeHidden();
});

for (const language of ['en', 'ko']) {
  test(`${language}: with no buttons each is whole, has its numbers, and fits a phone`, async ({ open }) => {
    for (const [id, query] of ALL) {
      const figure = await open(id, `derivation=${query}&controls=none&lang=${language}`);
      expect(await linesOf(figure).count(), id).toBeGreaterThanOrEqual(4);
      await expect(textOf(figure).locator('li:not(:visible), button:visible, a, mn:empty, mi:empty')).toHaveCount(0);
      const outside = await textOf(figure).evaluate((box) => {
        const { left, right } = box.getBoundingClientRect();
        return [...box.querySelectorAll('math *')]
          .filter((each) => {
            const place = each.getBoundingClientRect();
            return place.width > 0 && (place.left < left - 1 || place.right > right + 1);
          })
          .map(({ textContent }) => textContent);
      });
      expect(outside, id).toEqual([]);
    }
  });
}

for (const [id, query, has, lacks] of [
  ['coin', 'mle&heads=4&flips=4', 'the slope never is', 'Set the slope to 0'],
  ['coin', 'mle&heads=0&flips=4', 'That end is the top', 'Solve for'],
  ['coin', 'mle&heads=0&flips=0', 'With no flips', 'Differentiate'],
  ['coin', 'mle&coefficient=true', 'so it drops out', 'never is'],
  ['die', 'mle&rolls=0', 'With no rolls', 'Differentiate'],
  ['repeat', 'bias&unbiased=true&size=4', /0\.188.*undoes that factor/, 'undefined'],
  ['cross-entropy', 'kl&observed=true&unit=bits', /observed proportions.*Bits divide/, 'true probabilities'],
  ['regression', 'mse&noise=laplace', 'Laplace noise', 'Gaussian density'],
  ['regression', 'mse&x=1,2,3&y=2,4,7', 'one point’s', /cat|144|×/],
  ['logistic', 'cross-entropy&x=1,2,3,4&y=0,1,0,1', 'one point’s', /cat|male|144|kg/],
  ['softmax', 'gradient&recipe=twice', 'mistaken recipe', /\d\.\d/],
  ['fit', 'standard-error&family=exponential', 'not fitting one', 'parabola'],
  ['fit', 'standard-error&family=poisson&data=0,0,0', 'a count above 0', 'parabola'],
  ['fit', 'standard-error&preset=horse-kicks&rate=1&fixed=rate', 'free to be fitted', 'parabola'],
  ['fit', 'standard-error&data=2,3,4,9&family=poisson', /The 4 counts add up to 18\..*=1\.06/, 'horse'],
] as const) {
  test(`it is true of ${id} with ${query}`, async ({ open }) => {
    const figure = await open(id, `derivation=${query}&controls=none`);
    await expect(textOf(figure)).toContainText(has);
    await expect(textOf(figure)).not.toContainText(lacks);
  });
}

test('a reader who chooses a scene where it does not hold can come back', async ({ open }) => {
  const figure = await open('regression', 'derivation=mse');
  await figure.press('Laplace');
  await expect(linesOf(figure)).toHaveCount(0);
  await figure.press('Normal');
  await expect(linesOf(figure)).toHaveCount(1);
});

test('a wrong name, figure or layout is refused with its cause', async ({ open }) => {
  for (const [id, query, message] of [
    ['repeat', 'derivation=mle', 'derivation must be bias or interval, but it is "mle".'],
    ['repeat', 'derivation=constructor&lang=ko', '(bias, interval)'],
    ['entropy', 'derivation=kl', /entropy has no derivation.*cross-entropy/],
    ['coin', 'derivation=mle&layout=compact', 'does not fit in layout="compact"'],
  ] as const)
    await expect((await open(id, query)).element.getByRole('alert')).toContainText(message);
  await expect(linesOf(await open('coin', 'derivation=%20MLE'))).toHaveCount(1);
});

test('it is a light download with its font, which no other figure fetches', async ({ open, page }) => {
  const fetched = [];
  page.on('request', (request) =>
    fetched.push(
      ...(request
        .url()
        .match(/parts\/(derivations|[\w-]+-wordings)\.js/)
        ?.slice(0, 1) ?? []),
    ),
  );
  await open('coin');
  expect(fetched).toEqual([]);
  await open('coin', 'derivation=mle');
  expect(fetched.toSorted()).toEqual(['parts/coin-wordings.js', 'parts/derivations.js']);
  const loaded = () => [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family);
  await expect.poll(async () => (await page.evaluate(loaded)).join()).toContain('Likelihood Math derivations');
  const bytes = fetched.reduce((sum, path) => sum + gzipSync(readFileSync(new URL(path, dist))).length, 0);
  expect(bytes).toBeLessThan(35_000);
});

test('a picture has every line', async ({ open, page }) => {
  const dialog = await share(page, await open('coin', 'derivation=mle'));
  await dialog.press('Picture');
  const svg = readFileSync(await dialog.save('Save SVG'), 'utf8');
  expect(svg).toContain('proportion');
  expect(svg).not.toContain('Next line');
});
