// What `controls` does to an exercise, and to a figure inside another.
import { SCENES } from '../../web/practice/scenes.ts';
import { expect, test } from './fixtures.ts';

const offer = ({ element }, controls) =>
  element.first().evaluate((figure, text) => figure.setAttribute('controls', text), controls);

test('with no controls, an answer can still be typed and checked', async ({ open, page }) => {
  const practice = await open('practice', 'kind=coin-mle&controls=none');
  await expect(page.locator('.segments')).toBeHidden();
  await page.locator('.typed').fill('123');
  await expect(page.locator('#precision')).toBeVisible();
  await practice.press('Check');
  await expect(page.locator('.feedback')).toContainText('✗');
});

test('a nested figure lacks what the outer one lacks, and follows a change', async ({ open, page }) => {
  const practice = await open('practice', 'kind=coin-mle&controls=buttons');
  await practice.press('Show solution');
  await page.locator('.actions button').last().click();
  const nested = page.locator('.card likelihood-lab');
  const shown = () =>
    Promise.all(
      ['.handle', '.slider', '.controls button', '.reset', '.share'].map((each) =>
        nested.locator(each).first().isVisible(),
      ),
    );
  await expect(nested.locator('.sentence')).toBeVisible();
  expect(await shown()).toEqual([false, false, true, false, false]);
  await offer(practice, 'drag,sliders,reset');
  await expect.poll(shown).toEqual([true, true, false, true, false]);
});

test('an exercise that is answered in its figure keeps the handle, or else the slider', async ({ open, page }) => {
  for (const [kind, { field, bySlider }] of Object.entries(SCENES).filter(([, { field }]) => field)) {
    await open('practice', `kind=${kind}&controls=none`);
    const nested = page.locator('.card likelihood-lab');
    const grips = nested.locator(bySlider ? '[type=range]' : '.handle');
    await expect(grips.first()).toBeVisible();
    await expect(nested.locator('.slider:visible, .share:visible')).toHaveCount(bySlider ? 1 : 0);
    const value = () => nested.evaluate(({ state }, name) => state[name], field);
    const values = new Set();
    for (const handle of await grips.all()) {
      for (const key of ['End', 'Home']) {
        await handle.press(key);
        values.add(await value());
      }
    }
    expect(values.size, kind).toBeGreaterThan(1);
  }
});
