// The lesson on Bayes' rule, and its figure at the edges.
import { flaws } from './audits.ts';
import { expect, PHONE, test, whenStarted } from './fixtures.ts';

test.use(PHONE);

test('a learner goes from two likelihoods to the posterior, and then to MAP', async ({ page, site }) => {
  test.slow();
  await page.goto(`${site}en/bayes.html`);
  const figure = await whenStarted(page);
  const present = page.locator('[aria-current="step"]');
  const answer = (text) => present.locator('.option', { hasText: text }).click();
  async function goOnTo(id) {
    await expect(present).toHaveClass(/done/);
    await page.locator('[data-continue]').click();
    await expect(present).toHaveAttribute('data-step', id);
  }

  await expect(figure.plot).not.toContainText(/likelihood|prior|posterior/);
  await figure.type('Cat (kg)', '2.5');
  await expect(figure.plot).toContainText('1.287');
  await expect(figure.plot).toContainText('0.593');

  await goOnTo('higher');
  await expect(figure.plot).not.toContainText('47');
  await answer('About 2 in 3');
  await expect(figure.plot).toContainText('47 females');

  await goOnTo('areas');
  await figure.type('Prior P(F)', '0.33');
  await expect(figure.plot).toContainText('0.420');

  await goOnTo('rescale');
  await expect(figure.plot).not.toContainText('0.513');
  await answer('0.513');
  await expect(figure.plot).toContainText('female 0.513');

  await goOnTo('rule');
  await expect(figure.formula).toContainText(/0\.326×1\.287.*0\.819.*0\.513/s);
  await page.locator('[data-continue]').click();
  await expect(present).toHaveAttribute('data-step', 'flip');
  await figure.type('Prior P(F)', '0.31');
  await expect(figure.plot).toContainText('male 0.506');

  await goOnTo('map');
  await expect(figure.plot).not.toContainText(/MLE|MAP/);
  await figure.type('Cat (kg)', '2.5');
  await expect(figure.plot).toContainText('1.287 MLE');
  await expect(figure.plot).toContainText('male 0.648 MAP');
});

test('only a prior of 0 or 1 gives certainty', async ({ open }) => {
  for (const [scene, posterior, malePosterior] of [
    ['prior=0&weight=2.35', '0', '1'],
    ['prior=1&weight=4.5', '1', '0'],
    ['weight=4.5', '8.90\u00a0×\u00a010⁻¹²', '> 0.999'],
    ['weight=1', '0.012', '0.988'],
  ]) {
    const { element } = await open('bayes', scene);
    expect(await element.evaluate(({ readings }) => readings), scene).toMatchObject({ posterior, malePosterior });
  }
});

for (const language of ['en', 'ko']) {
  test(`${language}: the labels that follow the cat stay apart`, async ({ open }) => {
    test.slow();
    const figure = await open('bayes', `lang=${language}`);
    for (const prior of [0.05, 0.95]) {
      for (let tenths = 10; tenths <= 45; tenths += 1) {
        await figure.set({ prior, weight: tenths / 10 });
        expect.soft(await figure.element.evaluate(flaws), `${prior}, ${tenths / 10} kg`).toEqual([]);
      }
    }
  });
}

test('no dotted line strikes through the female’s area', async ({ open }) => {
  const { plot } = await open('bayes');
  const { x } = await plot.getByText('0.420').boundingBox();
  const ends = await plot
    .locator('.dotted')
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().right));
  expect(ends).toHaveLength(2);
  expect(Math.max(...ends)).toBeLessThan(x + 2);
});

test('the very light cat keeps its bells in sight, over the posterior and on its axis', async ({ lesson, page }) => {
  const figure = await lesson('bayes', 'en', 'tails');
  await page.locator('#tails .option.right').click();
  await expect(figure.plot).toContainText(/F 7\.07\s×\s10⁻⁴.*M 0\.00231.*0\.129/s);
  await expect(figure.handle('Cat (kg)')).toHaveCount(1);
  await expect(figure.plot.locator('.tick').getByText('3', { exact: true })).toHaveCount(1);
  for (let tenths = 10; tenths <= 45; tenths += 5) {
    await figure.set({ weight: tenths / 10 });
    expect.soft(await figure.element.evaluate(flaws), `${tenths / 10} kg`).toEqual([]);
  }
});
