import { expect, test } from './fixtures.ts';

const choose = (figure, name, option) => figure.element.getByLabel(name, { exact: true }).selectOption(option);
const rowOf = (figure, symbol) =>
  figure.element.locator('.numbers tbody tr', {
    has: figure.element.page().getByRole('rowheader', { name: symbol, exact: true }),
  });

test('a guess is improved by hand, and the MLE comes with errors, intervals and its formula', async ({ open }) => {
  const figure = await open('fit');
  await expect(figure.element.locator('.numbers')).toHaveCount(0);
  await figure.type('Mean μ', '2.7');
  await figure.type('Spread σ', '0.5');
  await expect(figure.formula).toContainText('=−100.034');
  await figure.press('Find the MLE');
  await expect(figure.sentence).toContainText('likeliest at μ = 2.724, σ = 0.4836, where ℓ = −99.717');
  await expect(rowOf(figure, 'μ').locator('td')).toHaveText(['2.724', '0.0403', '2.644 to 2.804']);
  await expect(figure.element.locator('.solution')).toContainText('392.2/144=2.724');
  await figure.drag('Mean μ, Spread σ', { dx: 40 });
  await expect(figure.sentence).toContainText('below the maximum, −99.717');
});

test('every family has a control for each parameter that the core describes, and an estimate', async ({ open }) => {
  const { load } = await import('../../dist/index.js');
  const families = (await load()).families();
  const figure = await open('fit');
  await expect(figure.element.getByLabel('Family').locator('option')).toHaveCount(families.length);
  for (const { name, discrete, parameters } of families) {
    await figure.set({ data: discrete ? [0, 1, 1, 0, 1] : [0.11, 0.12, 0.14, 0.15, 0.5, 0.6, 0.7], solved: false });
    await choose(figure, 'Family', name);
    await expect(figure.element.locator('.box'), name).toHaveCount(Object.keys(parameters).length);
    await figure.press('Find the MLE');
    await expect(figure.element.locator('.numbers tbody tr'), name).toHaveCount(
      name === 'categorical' ? 2 : Object.keys(parameters).length,
    );
  }
});

test('a held parameter stays, and the others follow it', async ({ open }) => {
  const figure = await open('fit', 'data=17,20,23&solved=true');
  await figure.element.getByLabel('Hold μ').check();
  await figure.type('Mean μ', '17');
  await expect(figure.sentence).toContainText('σ = 3.873');
  await expect(rowOf(figure, 'μ')).toContainText('held');
  await expect(figure.element.locator('.solution')).toHaveCount(0);
  await figure.element.getByLabel('Hold μ').uncheck();
  await figure.press('Find the MLE');
  await expect(figure.box('Mean μ')).toHaveValue('20');
});

test('the note on intervals speaks of other parameters only when there are some', async ({ open }) => {
  const figure = await open('fit', 'preset=horse-kicks&solved=true');
  await expect(figure.element).toContainText('The interval holds the values at which');
  await choose(figure, 'Data', 'faithful');
  await figure.press('Find the MLE');
  await expect(figure.element).toContainText('with the others at their best');
});

test('the presets make their points', async ({ open }) => {
  const figure = await open('fit', 'view=ranking');
  const order = () => figure.element.locator('.ranking tbody th').allTextContents();
  const names = await order();
  expect(names.indexOf('Log-normal')).toBeLessThan(names.indexOf('Normal'));
  await choose(figure, 'Data', 'horse-kicks');
  expect((await order())[0]).toBe('Poisson');
  await choose(figure, 'Data', 'faithful');
  expect((await order())[0]).toBe('Two normals');
  await choose(figure, 'Data', 'newcomb');
  await figure.press('Normal');
  await expect(figure.sentence).toContainText('μ = 26.21');
  await figure.press('Student t');
  await expect(figure.sentence).toContainText('μ = 27.4');
});

test('the ranking is the same whichever family is chosen, and names no winner in a tie', async ({ open, page }) => {
  const figure = await open('fit', 'view=ranking&data=3,5,2,4,6,3,1,4,7,2,5,3');
  const place = (name) => figure.element.locator('.ranking tr', { has: page.getByText(name, { exact: true }) });
  await expect(place('Poisson')).toContainText('tied 0.0');
  await expect(place('Normal')).toContainText('tied 2.5');
  await expect(figure.element).toContainText('cannot tell the first 7 apart');
  await figure.set({ family: 'poisson', data: [0.4, 2.2, 1.3, 0.1, 5.6, 0.9, 3.1] });
  await expect(figure.element.locator('.ranking tbody th').first()).toHaveText('Exponential');
  await figure.set({ family: null, data: null, preset: 'faithful' });
  await expect(place('Two normals')).toContainText('best 0.0');
});

test('an interval is exact where it can be, and is called 95% only where it is', async ({ open }) => {
  const small = await open('fit', 'data=17,20,23&solved=true');
  await expect(rowOf(small, 'μ').locator('td')).toHaveText(['20', '1.41', '12.5 to 27.5']);
  await expect(small.element.getByRole('columnheader').last()).toHaveText('95% interval');
  await small.set({ family: 'gamma' });
  await expect(small.element.getByRole('columnheader').last()).toHaveText('Likelihood interval');
  const line = await open('regression', 'x=1,2,3&y=1,2,4');
  await expect(rowOf(line, 'a')).toContainText('−2.168 to 5.168');
  await line.set({ noise: 'laplace' });
  await expect(line.element.getByRole('columnheader').last()).toHaveText('Likelihood interval');
  const coin = await open('coin');
  await expect(coin.element).toContainText('likelihood interval: 0.393 to 0.915');
  await coin.set({ heads: 70, flips: 100 });
  await expect(coin.element).toContainText('≈95% interval: 0.606 to 0.784');
});

for (const [query, sentence] of [
  ['data=4,4,4', 'All the values are equal'],
  ['data=0.3,0.30000000000000004&family=gamma', 'All the values are equal'],
  ['data=1,2,3,4,5,6,7,30&family=normal-mixture', 'a collapse and not a fit'],
  ['data=1,1,1,2,9&family=student-t', 'no maximum'],
  ['data=2,-1,4&family=lognormal', 'Entry 2 is −1, but the Log-normal family takes only values above 0'],
  ['data=2,3&family=uniform&low=5&high=4', 'wrong order'],
]) {
  test(`${query} gives no estimate, and says why`, async ({ open }) => {
    const figure = await open('fit', `${query}&solved=true`);
    await expect(figure.sentence).toContainText(sentence);
    await expect(figure.element.locator('.numbers, .code, .solution')).toHaveCount(0);
  });
}

for (const [query, symbol, cells, note] of [
  ['data=1,2,3,4,5&family=student-t', 'ν', ['∞', '–', '1 to ∞'], 'not assured'],
  ['data=1,2,4,9&family=laplace', 'μ', ['2 to 4', '–', '−0.0409 to 7.08'], 'not assured'],
  ['data=2,3,7&family=uniform', 'b', ['7', '–', '7 to 24.4'], 'These intervals are exact'],
  ['data=0,0,0&family=poisson', 'λ', ['0', '–', '0 to 0.999*'], 'one-sided'],
]) {
  test(`${query} gives only what is valid`, async ({ open }) => {
    const figure = await open('fit', `${query}&solved=true`);
    await expect(rowOf(figure, symbol).locator('td')).toHaveText(cells);
    await expect(figure.element).toContainText(note);
  });
}

test('own pairs that are separable, or perfectly in line, get no estimate', async ({ open }) => {
  const classes = await open('logistic', 'x=1,2,3,4&y=0,0,1,1');
  await expect(classes.sentence).toContainText('there is no estimate');
  await expect(classes.element.getByRole('button', { name: 'Best fit' })).toBeDisabled();
  const line = await open('regression', 'x=1,2,3&y=2,4,6');
  await expect(line.sentence).toContainText('no maximum');
  await expect(line.element.locator('.numbers')).toHaveCount(0);
  await expect((await open('regression', 'x=1,2&y=1')).element.getByRole('alert')).toContainText('x and y must');
});

test("a die's table begins at face 1, and gives each face a standard error", async ({ open }) => {
  const figure = await open('fit', 'family=categorical&data=1,2,3,4,5,6&counts=8,12,9,11,7,13&solved=true');
  const rows = figure.element.locator('table').first().locator('tbody tr');
  await expect(rows).toHaveCount(6);
  await expect(rows.nth(1)).toContainText('0.0516');
});

test('an estimate in the millions fits its box', async ({ open }) => {
  const figure = await open('fit', 'family=gamma&data=1e-7,3e-7,2e-7,9e-7&solved=true');
  await expect(figure.box('Rate λ')).toHaveValue('4.5e+6');
});

test('a ranking that is too tall for a phone shows that there is more, until its end is reached', async ({
  open,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const figure = await open('fit', 'layout=compact&view=ranking');
  const panel = figure.element.locator('.drawing[tabindex]');
  await expect(panel.getByRole('row').last()).toBeAttached();
  await panel.locator('.ranking').evaluate(({ style }) => style.setProperty('opacity', 0));
  const atTheTop = await panel.screenshot();
  await panel.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  const atTheEnd = await panel.screenshot();
  await panel.evaluate(({ style }) => style.setProperty('background', 'none'));
  const blank = await panel.screenshot();
  expect([atTheTop.equals(blank), atTheEnd.equals(blank)]).toEqual([false, true]);
});
