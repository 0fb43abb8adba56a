// The cats that the first chapter's lessons draw.
import { flaws } from './audits.ts';
import { expect, test } from './fixtures.ts';

test.describe('the close-up of cat-probability', () => {
  test('piles up 50 cats, and the count in a range agrees with its area', async ({ open }) => {
    const figure = await open('cat-probability', 'zoom=true');
    await expect(figure.plot.locator('.cat')).toHaveCount(50);
    await expect(figure.plot.locator('.data > .cat')).toHaveCount(24);
    await expect(figure.plot).toContainText('24 of 50 cats');
    await expect(figure.plot).toContainText('area 0.477');
    await figure.set({ mu: 3, sigma: 0.3, from: 2.7, to: 3.3 });
    await expect(figure.plot).toContainText('34 of 50 cats');
    await expect(figure.plot).toContainText('area 0.683');
  });

  test('an end moves a column at a time, and stays in the picture', async ({ open }) => {
    const figure = await open('cat-probability', 'zoom=true&show=density,cats,interval,sentence');
    await expect(figure.element.getByRole('slider')).toHaveCount(2);
    await expect(figure.plot).not.toContainText(/density|area/);
    await figure.handle('From').press('ArrowLeft');
    await expect(figure.sentence).toHaveText('34 of the 50 cats weigh from 3.75 up to 5 kg.');
    await figure.handle('From').press('Home');
    await figure.handle('Up to').press('End');
    expect(await figure.state()).toMatchObject({ from: 2.5, to: 5.5 });
  });

  test('the bell and the density axis come in turn', async ({ open }) => {
    const bare = await open('cat-probability', 'zoom=true&show=density,curve');
    await expect(bare.plot.locator('.curve.model')).toHaveCount(1);
    await expect(bare.plot).not.toContainText('density');
    const strip = await open('cat-probability', 'zoom=true&show=density,curve,scale,height&from=4.4&to=4.6');
    await expect(strip.plot).toContainText('density (per kg)');
    await expect(strip.plot).toContainText('height 0.484');
    await expect(strip.plot).not.toContainText('area');
  });
});

test('the leader from a height ends on the dot that marks it', async ({ open }) => {
  for (const zoom of [false, true]) {
    const { plot } = await open('cat-probability', `zoom=${zoom}&show=density,curve,height&from=4.4&to=4.6`);
    const dot = plot.locator('circle.dot.model');
    await expect(plot.locator('line.muted.pale')).toHaveAttribute('y2', `${await dot.getAttribute('cy')}`);
  }
});

test.describe('three-bells, with cats', () => {
  test('without `data` the cats hold still, and a lone bell writes its heights', async ({ open }) => {
    const figure = await open('three-bells', 'cats=true&show=bell-a,heights,product');
    await expect(figure.plot.locator('.cat')).toHaveCount(3);
    await expect(figure.element.getByRole('slider')).toHaveCount(1);
    await expect(figure.plot.locator('.label.data')).toHaveText(['0.133', '0.0807', '0.0180']);
    for (const mu of [11, 14, 20, 29]) {
      await figure.set({ means: [mu, 20, 24] });
      expect(await figure.element.evaluate(flaws), `μ = ${mu}`).toEqual([]);
    }
  });

  test('with `data` each cat is a handle', async ({ open }) => {
    const figure = await open('three-bells', 'cats=true');
    await expect(figure.plot).toContainText('tail length');
    await expect(figure.plot.locator('.handle .cat')).toHaveCount(3);
    await figure.drag('Point 1', { dx: 900 });
    expect((await figure.state()).points).toEqual([29, 20, 23]);
    await expect(figure.sentence).toContainText('Bell C');
  });
});
