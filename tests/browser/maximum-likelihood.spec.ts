import { expect, figureAt, test, whenReady } from './fixtures.ts';

test.describe('coin', () => {
  test('7 heads in 10 peak at 0.7, where the tangent is flat', async ({ open }) => {
    const figure = await open('coin');
    for (const text of ['MLE 0.7', 'slope 8.00', '0.393 to 0.915', 'area under L: 7.58 × 10⁻⁴'])
      await expect(figure.plot).toContainText(text);
    await expect(figure.formula).toContainText('−6.931');
    await figure.drag('Model p', { x: (await figure.tick('0.7')).x });
    await expect(figure.plot).toContainText('slope 0.00');
    await expect(figure.formula).toContainText('−6.109');
    await figure.handle('Model p').press('PageUp');
    await expect(figure.plot).toContainText('slope −6.25');
  });

  test('C(n, m) rescales L and leaves the MLE', async ({ open }) => {
    const figure = await open('coin', 'p=0.7');
    await figure.element.getByLabel('Include').check();
    await expect(figure.formula).toContainText('0.267');
    await expect(figure.formula).toContainText('−1.321');
    await expect(figure.plot).toContainText('MLE 0.7');
    await expect(figure.plot).toContainText('area under L: 0.0909');
  });

  test('flips are the same one at a time as in a batch, and close in on the truth', async ({ open }) => {
    const figure = await open('coin');
    for (let i = 0; i < 10; i++) await figure.press('Flip');
    const singly = await figure.state();
    await figure.press('Reset');
    await figure.press('Flip ×10');
    expect(await figure.state()).toEqual(singly);
    await figure.press('Flip ×1,000');
    await figure.element.getByLabel('Show truth').check();
    await expect(figure.plot).toContainText('truth 0.55');
    await expect(figure.plot).toContainText(/MLE 0\.5[3-7]/);
  });

  test('counts are typed in either order', async ({ open }) => {
    const figure = await open('coin');
    await figure.type('Heads', '70');
    await expect(figure.element).toContainText('Enter a whole number from 0 to 10.');
    await figure.type('Flips', '100');
    await expect(figure.plot).toContainText('0.606 to 0.784');
    await expect(figure.element.getByLabel('Show truth')).toBeDisabled();
  });

  test('the published experiments', async ({ open }) => {
    const figure = await open('coin');
    const choose = (label) => figure.element.getByRole('combobox').selectOption({ label });
    await choose('Kerrich’s coin');
    await expect(figure.plot).toContainText('MLE 0.507');
    await expect(figure.element).toContainText('Kerrich, An Experimental');
    await choose('350,757 flips: same side');
    await expect(figure.plot).toContainText('MLE 0.5077');
    await expect(figure.formula).toContainText('−243,126.226');
    await figure.handle('Model p').press('ArrowRight');
    await expect(figure.box('Model p')).toHaveValue('0.5001');
  });

  test('no flips', async ({ open }) => {
    const figure = await open('coin', 'heads=0&flips=0');
    await expect(figure.sentence).toContainText('every p has likelihood 1');
    await expect(figure.plot).not.toContainText('MLE');
  });

  test('all heads, with p at 1 and at 0', async ({ open }) => {
    const figure = await open('coin', 'heads=10');
    await figure.handle('Model p').press('End');
    await expect(figure.sentence).toContainText('maximum is on the boundary, at p = 1');
    await expect(figure.formula).toContainText('=0.000');
    await expect(figure.plot).toContainText('slope 10.00');
    await figure.handle('Model p').press('Home');
    await expect(figure.formula).toContainText('=−∞');
  });
});

test.describe('die', () => {
  const bar = (face) => `Model probability of face ${face}`;

  test('the bars keep summing to 1, and the axis holds still during a drag', async ({ open, page }) => {
    const figure = await open('die');
    await expect(figure.formula).toContainText('−107.506');
    const half = await figure.tick('0.5');
    await figure.drag(bar(6), { y: half.y }, { release: false });
    await expect(figure.box(bar(1))).toHaveValue('0.1');
    expect(await figure.tick('0.5')).toEqual(half);
    await page.mouse.up();
    await figure.handle(bar(6)).press('PageDown');
    await expect(figure.box(bar(1))).toHaveValue('0.12');
    await figure.type(bar(6), '1/6');
    await expect(figure.formula).toContainText('−107.506');
  });

  test("ℓ peaks at the observed shares of Wolf's die", async ({ open }) => {
    const figure = await open('die');
    await figure.element.getByRole('combobox').selectOption({ label: 'Wolf’s die' });
    await figure.press('Match the data');
    expect((await figure.state()).p[5]).toBe(3932 / 20_000);
    // −n times the entropy of the shares, which is 1.784990 nats.
    await expect(figure.formula).toContainText('−35,699.8');
    await expect(figure.sentence).toContainText('at its peak');
  });

  test('a face never rolled gets 0, and then makes one more roll impossible', async ({ open }) => {
    const figure = await open('die', 'counts=3,2,0,1,2,4');
    await figure.press('Match the data');
    await expect(figure.sentence).toContainText('never rolled (3) gets probability 0');
    await expect(figure.formula).toContainText('−18.205');
    await figure.type('Times that face 3 was rolled', '1');
    await expect(figure.formula).toContainText(/\+1ln.?0\+⋯=−∞/);
  });

  test('no rolls, and then one', async ({ open }) => {
    const figure = await open('die');
    await figure.press('Clear');
    await expect(figure.sentence).toContainText('With no rolls');
    await figure.press('Roll');
    await expect(figure.formula).toContainText('−1.792');
  });

  test('the words keep to what is shown', async ({ open }) => {
    const data = await open('die', 'show=faces,observed,legend,sentence');
    await expect(data.plot).toContainText('observed proportion');
    await expect(data.element.locator('.body')).not.toContainText(/model|ℓ/);
    const figure = await open('die', 'show=faces,log,model,legend,sentence');
    await expect(figure.sentence).toHaveText('Your model gives these rolls ℓ = −107.506.');
    await expect(figure.plot).not.toContainText(/observed|fair|best/);
  });

  test('typing spares the boxes just typed, whatever is typed in another figure', async ({ open, page }) => {
    await open('die');
    await page.locator('likelihood-lab').evaluate((first) => first.after(first.cloneNode()));
    await whenReady(page);
    const [one, other] = [0, 1].map((i) => figureAt(page, page.locator('likelihood-lab').nth(i)));
    await one.type(bar(1), '0.5');
    await other.type(bar(1), '0.4');
    await one.type(bar(2), '0.3');
    await expect(one.box(bar(3))).toHaveValue('0.05');
    await expect(one.box(bar(1))).toHaveValue('0.5');
  });
});

test.describe('cat-mle', () => {
  const point = 'Mean μ, Spread σ';

  test('gradient ascent steps, runs to 2.724 and 0.484, and rewinds', async ({ open }) => {
    const figure = await open('cat-mle');
    await figure.press('Step');
    // 3.5 + 0.1 × (2.7236 − 3.5) / 0.9²
    await expect(figure.box('Mean μ')).toHaveValue('3.404');
    await figure.press('Run');
    await expect(figure.sentence).toContainText('μ = 2.724, σ = 0.484 and ℓ = −99.717');
    await figure.press('Rewind');
    await expect(figure.formula).toContainText('−191.526');
  });

  test('the bell and the map move together', async ({ open }) => {
    const figure = await open('cat-mle', 'steps=5');
    const before = await figure.grip('Mean μ');
    const summit = await figure.plot.locator('path.dot.best').boundingBox();
    await figure.drag(point, { x: summit.x + summit.width / 2, y: summit.y + summit.height / 2 });
    const { mu, sigma, steps } = await figure.state();
    expect([mu.toFixed(1), sigma.toFixed(1), steps]).toEqual(['2.7', '0.5', 0]);
    expect((await figure.grip('Mean μ')).x).toBeLessThan(before.x);
    await figure.type('Mean μ', '2.7236');
    await figure.type('Spread σ', '0.4836');
    await expect(figure.formula).toContainText('−99.717');
    await figure.handle(point).press('ArrowUp');
    await figure.handle(point).press('ArrowLeft');
    expect(await figure.state()).toMatchObject({ mu: 2.71, sigma: 0.49 });
  });

  test('too large a step is called an overshoot', async ({ open }) => {
    const figure = await open('cat-mle', 'steps=12');
    await expect(figure.sentence).toContainText('has moved uphill');
    await figure.type('Step size η', '0.3');
    await expect(figure.sentence).toContainText('overshot');
    await figure.set({ mu: 3.8, sigma: 0.3, steps: 1 });
    await expect(figure.sentence).toContainText('right off the map');
  });

  test('a lucky landing is not called the peak, nor an honest step an overshoot', async ({ open }) => {
    await expect((await open('cat-mle', 'rate=0.33&steps=12')).sentence).not.toContainText('This is the peak');
    await expect((await open('cat-mle', 'mu=3.8&sigma=1.1&rate=0.01&steps=1')).sentence).toContainText('moved uphill');
    await expect((await open('cat-mle', 'rate=0.23&steps=500')).sentence).toContainText('This is the peak');
    await expect((await open('cat-mle', 'rate=0.24&steps=500')).sentence).toContainText('overshot');
  });

  test('the words keep to what is shown, and a slice on its own takes the keyboard', async ({ open }) => {
    const figure = await open('cat-mle', 'show=cats,bell,sigma-slice,sentence');
    await expect(figure.sentence).toHaveText('This bell gives the cats ℓ = −191.526.');
    await expect(figure.plot).not.toContainText('brick');
    await figure.handle('Spread σ').press('ArrowLeft');
    expect((await figure.state()).sigma).toBe(0.89);
    await figure.set({ steps: 200 });
    await expect(figure.sentence).not.toContainText('peak');
  });
});
