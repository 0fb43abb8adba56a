import { centreOf, expect, test, textsDuring } from './fixtures.ts';

const numberIn = async (locator, pattern) => Number((await locator.textContent()).match(pattern)[1]);

test('repeat: the variance is low by (n − 1)/n, and the estimates close in', async ({ open }) => {
  const figure = await open('repeat');
  const average = () => numberIn(figure.sentence, /variance averages ([\d.]+\d)/);
  await expect(figure.formula).toContainText('0.200');
  expect(Math.abs((await average()) - 0.2)).toBeLessThan(0.012);
  await figure.type('Cats each, n', '2');
  await expect(figure.formula).toContainText('0.125');
  await figure.element.getByLabel('Divide by').check();
  expect(Math.abs((await average()) - 0.25)).toBeLessThan(0.03);
  await figure.press('Start over');
  await figure.press('Draw one ×100');
  await expect(figure.box('Samples')).toHaveValue('101');
});

test('repeat: a pile that grows during a drag is never cut off', async ({ open, page }) => {
  const figure = await open('repeat');
  const slider = figure.element.getByRole('slider', { name: 'Cats each' });
  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.move(x + 0.08 * width, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width, y + height / 2, { steps: 6 });
  await expect(figure.box('Cats each, n')).toHaveValue('50');
  const [pile, truth] = ['.area.best', '.line.truth'].map((mark) =>
    figure.plot
      .locator(mark)
      .first()
      .evaluate((each) => each.getBBox().height),
  );
  expect(await pile).toBeLessThan(0.95 * (await truth));
  expect(await pile).toBeGreaterThan(0.5 * (await truth));
});

test('repeat: the words keep to what is shown', async ({ open }) => {
  const guess = await open('repeat', 'show=variances,average,sentence');
  await expect(guess.sentence).toContainText('the estimated variance averages 0.196.');
  await expect(guess.element.locator('.body')).not.toContainText(/true|truth|long run/);
  await expect((await open('repeat', 'show=means,average,truth,sentence')).sentence).toContainText(
    'the estimated mean averages 4.005. In the long run it averages exactly the true 4.',
  );
  await expect((await open('repeat', 'show=sample,sentence')).sentence).toHaveText('The last sample has 5 cats.');
});

test.describe('cross-entropy', () => {
  test('the areas marked + less those marked − come to KL', async ({ open }) => {
    const figure = await open('cross-entropy');
    const areaOf = (mark) =>
      figure.plot
        .locator(mark)
        .evaluateAll((all) =>
          all.reduce((sum, { width, height }) => sum + width.baseVal.value * height.baseVal.value, 0),
        );
    const [whole, plus, minus] = await Promise.all(
      ['rect.outlined', 'rect[class="area model"]', 'rect.faint'].map(areaOf),
    );
    expect((plus - minus) / whole).toBeCloseTo(0.3 / 1.508, 2);
  });

  test('H(p, q) is H(p) plus KL, and KL changes when the two swap', async ({ open }) => {
    const figure = await open('cross-entropy');
    await expect(figure.formula).toContainText('1.208+0.300=1.508');
    await figure.press('Swap');
    await expect(figure.formula).toContainText('1.366+0.310=1.676');
    await figure.press('Match');
    await expect(figure.formula).toContainText('1.366+0.000=1.366');
    await figure.drag('Model probability of face 1', { dy: 300 });
    await expect(figure.formula).toContainText('∞=∞');
  });

  test('probabilities typed one after another all stay', async ({ open }) => {
    const figure = await open('cross-entropy');
    for (const [k, text] of ['0.1', '0.15', '0.25', '0.5'].entries())
      await figure.type(`Model probability of face ${k + 1}`, text);
    expect((await figure.state()).model).toEqual([0.1, 0.15, 0.25, 0.5]);
  });

  test('the mean surprise settles on it, and is exactly that of the observed shares', async ({ open }) => {
    const figure = await open('cross-entropy', 'draws=9000');
    await figure.press('Roll ×1,000');
    expect(Math.abs((await numberIn(figure.sentence, /surprise is ([\d.]+)/)) - 1.508)).toBeLessThan(0.008);
    await figure.set({ draws: 7 });
    await figure.element.getByLabel('Use the rolls').check();
    await expect(figure.sentence).toContainText(/cross-entropy is (\d\.\d{3}) nats.*=\s\1\./);
  });
});

test.describe('regression', () => {
  test('MSE and −ℓ/n are lowest at the same line, 4.034 and −0.357', async ({ open }) => {
    const figure = await open('regression');
    const [errorFloor, lossFloor] = await Promise.all((await figure.plot.locator('path.dot.best').all()).map(centreOf));
    expect(errorFloor.x).toBe(lossFloor.x);
    const scores = async () => [
      await numberIn(figure.plot, /MSE = ([\d.]+)/),
      await numberIn(figure.plot, /n = ([\d.]+)/),
    ];
    await figure.press('Best fit');
    await expect(figure.sentence).toContainText('a = 4.034, b = −0.357');
    expect(await scores()).toEqual([2.08, 1.959]);
    for (const [name, key] of [
      ['Slope a', 'PageUp'],
      ['Slope a', 'PageDown'],
      ['Intercept b', 'ArrowUp'],
      ['Intercept b', 'PageDown'],
    ]) {
      await figure.press('Best fit');
      await figure.handle(name).press(key);
      const [error, loss] = await scores();
      expect(error).toBeGreaterThan(2.08);
      expect(loss).toBeCloseTo(error / 2 + Math.log(2 * Math.PI) / 2, 2);
    }
  });

  test('an outlier pulls the normal line and not the Laplace one', async ({ open }) => {
    const figure = await open('regression');
    await figure.drag('Ringed cat', { dy: 300 });
    await expect(figure.sentence).toContainText('from 4.034 to 3.636');
    await figure.press('Laplace');
    await expect(figure.sentence).toContainText('where it was, at 3.750');
    await expect(figure.plot).toContainText('MAE');
  });
});

test('logistic: the best curve is 3.635 and −8.679, and separable cats have none', async ({ open }) => {
  const figure = await open('logistic');
  await figure.type('Cat (kg)', '3');
  await expect(figure.plot).toContainText('q = 0.5. Loss: male 0.693, female 0.693');
  await figure.press('Best fit');
  await expect(figure.sentence).toContainText('a = 3.635, b = −8.679');
  await expect(figure.formula).toContainText('0.459');
  await figure.drag('Slope a', { dx: -300 });
  await expect(figure.box('Slope a')).toHaveValue('40');
  await figure.element.getByRole('combobox').selectOption('separable');
  await expect(figure.sentence).toContainText('there is no best curve');
  await expect(figure.element.getByRole('button', { name: 'Best fit' })).toBeDisabled();
});

test('three-models: 2.996, 2.303 and 0.511, with δ, and with other bars and labels', async ({ open }) => {
  const figure = await open('three-models');
  const losses = figure.plot.getByText(/^loss /);
  const delta = figure.element.getByLabel('inside the log');
  await expect(losses).toHaveText(['loss 2.996', 'loss 2.303', 'loss 0.511']);
  await figure.drag('Model A, digit 6', { dy: -30 });
  await expect(losses.first()).toHaveText('loss 2.996');
  await delta.check();
  await expect(losses).toHaveText(['loss 2.9957303', 'loss 2.3025841', 'loss 0.5108255']);
  await figure.element.getByRole('combobox').selectOption('4');
  await expect(losses).toHaveText(['loss 16.1180957', 'loss 2.3025841', 'loss 16.1180957']);
  await delta.uncheck();
  await expect(losses).toHaveText(['loss ∞', 'loss 2.303', 'loss ∞']);
  await figure.handle('Model C, digit 4').press('End');
  await figure.type('Model C, digit 4', '0.5');
  await expect(losses.last()).toHaveText('loss 0.693');
});

test.describe('softmax', () => {
  test('steps go from model A to beyond model C', async ({ open }) => {
    const figure = await open('softmax');
    await expect(figure.plot).toContainText('loss 2.996');
    await figure.press('Step');
    await expect(figure.box('Logit of 1')).toHaveValue('0.95');
    await figure.press('Run');
    await expect.poll(() => numberIn(figure.plot, /loss ([\d.]+)/)).toBeLessThan(0.4);
  });

  test('a logit of 1000 breaks only the naive formula, and softmax twice is wrong', async ({ open }) => {
    const figure = await open('softmax');
    await figure.type('Logit of 1', '1,000');
    expect((await figure.state()).logits[1]).toBe(1000);
    await figure.type('Logit of 1', '1000');
    for (const [recipe, loss] of Object.entries({
      stable: '0.000',
      naive: 'nan',
      twice: '1.461',
      'no-log': '−1.000',
    })) {
      await figure.element.getByLabel('Recipe').selectOption(recipe);
      await expect(figure.plot).toContainText(`loss ${loss}`);
    }
  });

  test('the copied code holds the logits on screen', async ({ open, page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const figure = await open('softmax', 'label=3');
    await figure.type('Logit of 1', '2.5');
    await figure.element.getByText('PyTorch', { exact: true }).click();
    const output = figure.element.locator('[aria-label="Copy: PyTorch"] + output');
    expect(await textsDuring(output, () => figure.press('Copy: PyTorch'))).toContain('Copied');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /\[\[0, 2\.5, 0\.69.*tensor\(\[3\]\).*CrossEntropyLoss/s,
    );
  });
});

test.describe('the words keep to what is shown', () => {
  const bodyOf = (figure) => figure.element.locator('.body');

  test('cross-entropy', async ({ open }) => {
    const own = await open('cross-entropy', 'show=bars,areas,truth-bars,entropy,sentence&view=draws');
    await expect(own.sentence).toHaveText('The die’s own entropy is 1.208 nats.');
    await expect(bodyOf(own)).not.toContainText(/model|KL|rolls/i);
    const rolled = await open('cross-entropy', 'show=draws,sentence');
    await expect(rolled.sentence).toContainText('Over 20 rolls');
    await expect(bodyOf(rolled)).not.toContainText(/cross-entropy|1\.508/);
  });

  test('regression', async ({ open }) => {
    const figure = await open('regression', 'show=scatter,model,loss,sentence&outlier=3');
    await expect(figure.sentence).toHaveText(/^This line has MSE [\d.]+\.$/);
    await expect(bodyOf(figure)).not.toContainText(/best|ℓ/);
    await expect(bodyOf(await open('regression', 'show=scatter,loss,sentence'))).not.toContainText(/line|MSE/);
  });

  test('logistic', async ({ open }) => {
    const figure = await open('logistic', 'show=scatter,model,probe,legend,sentence');
    await expect(figure.plot).toContainText('At 2.6 kg, q = 0.310');
    await expect(bodyOf(figure)).not.toContainText(/best|loss|accuracy/i);
  });

  for (const [id, height] of Object.entries({ regression: 'intercept', logistic: 'midpoint' })) {
    test(`${id}, with the learner’s own pairs`, async ({ open }) => {
      const figure = await open(id, `x=1,2,3,4&y=0,1,0,1&line=0,0&show=scatter,model,loss,${height},sentence`);
      await expect(figure.sentence).toHaveText(/^The \S+ of this model is [\d.]+\.$/);
      await expect(figure.element.getByRole('textbox')).toHaveAccessibleName('Height');
      await expect(bodyOf(figure)).not.toContainText(/best|likeliest|interval/i);
    });
  }

  test('three-models', async ({ open }) => {
    const two = await open('three-models', 'show=model-a,model-b,loss,best,sentence');
    await expect(two.sentence).toContainText('Of the two, model B');
    const one = await open('three-models', 'show=model-c,answer,probability,sentence');
    await expect(one.sentence).toHaveText('Model C gives the label 1 a probability of 0.6.');
    await expect(one.box('Model C, digit 1')).toHaveValue('0.6');
    await expect(bodyOf(one)).not.toContainText(/loss|Model [AB]/);
  });

  test('softmax', async ({ open }) => {
    const figure = await open('softmax', 'show=probabilities,answer,sentence');
    await expect(figure.sentence).toHaveText('The label 1 gets a probability of 0.050.');
    await expect(bodyOf(figure)).not.toContainText(/loss|logit|step|↓/);
  });
});

for (const id of ['three-models', 'softmax']) {
  test(`${id}: a transition passes through no other label`, async ({ open, page }) => {
    const figure = await open(id);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    const seen = await figure.element.evaluate(async (element) => {
      const all = new Set();
      element.addEventListener('change', ({ detail }) => all.add(`${detail.label} ${detail.digit}`));
      await element.transition({ label: 9, digit: 7 });
      await element.ready;
      return [...all];
    });
    expect(seen).toEqual(['9 7']);
  });
}
