// Share as an editor.

import { catalogue } from '../../web/figures/catalogue.ts';
import { SETTINGS } from '../../web/share/editor/settings.ts';
import { expect, FIGURES, figureAt, PHONE, partsOf, whenReady } from './fixtures.ts';
import { test } from './hosts.ts';
import { dismiss, share } from './sharing.ts';

test('each box of the editor is a field of its figure', () => {
  for (const [id, settings] of Object.entries(SETTINGS))
    expect(Object.keys(catalogue[id].declaration.fields), id).toEqual(expect.arrayContaining(Object.keys(settings)));
});

test('heights can be typed in any order, a fault is named, and Reset keeps them', async ({ open, page, site }) => {
  const { dialog, field, preview, snippet } = await share(page, await open('cat-probability'), site);
  await field('Mean μ').fill('170');
  await expect(dialog.locator('.editor').getByRole('alert')).toContainText('Mean μ must be a number from 2.5 to 5.5');
  await field('Quantity').fill('height');
  await field('Unit').fill('cm');
  await field('Range').pressSequentially('140, 200');
  await expect(dialog.locator('.editor').getByRole('alert')).toHaveCount(0);
  await expect(preview.plot).toContainText('cm');
  await preview.press('Reset');
  expect(await preview.state()).toMatchObject({ mu: 170, name: 'height', unit: 'cm', range: [140, 200] });
  const shared = await preview.state();
  await page.goto(await snippet('Link'));
  await whenReady(page);
  expect(await figureAt(page, page.locator('likelihood-lab')).state()).toEqual(shared);
});

test('x and y, which must be as long as each other, can be typed one after the other', async ({ open, page }) => {
  const { field, preview } = await share(page, await open('regression'));
  await field('Values of x').fill('1 2 3');
  await field('Values of y').fill('2, 4, 7');
  await expect.poll(preview.state).toMatchObject({ x: [1, 2, 3], y: [2, 4, 7] });
  await expect(field('Values of x')).toHaveValue('1, 2, 3');
});

test('a typo stays at its own box, holds up no other, and nothing is copied without it', async ({ open, page }) => {
  const { dialog, field, preview } = await share(page, await open('three-models'));
  await field('Classes').fill('spam, ham,');
  await field('A predicts').fill('0.5, 0.4');
  await field('B predicts').fill('[0.7, 0.3]');
  await field('C predicts').fill('20%, 80%');
  await field('True class').fill('ham');
  await expect(dialog.locator('.editor [aria-invalid="true"]')).toHaveValue('0.5, 0.4');
  await expect(dialog.locator('.editor').getByRole('alert')).toContainText('You have 2, and their sum is 0.9.');
  expect(await preview.state()).toMatchObject({ b: [0.7, 0.3], c: [0.2, 0.8], label: 1 });
  const copy = dialog.locator('.form').getByText('Copy', { exact: true });
  await expect(copy).toBeHidden();
  await expect(dialog.locator('.form')).toContainText('has not taken what is typed in: A predicts');
  await field('A predicts').fill('0.6, 0.4');
  await expect(copy).toBeVisible();
});

test('a new range erases nothing that was typed, and drops what a lesson had set', async ({ open, page }) => {
  const { field, preview } = await share(page, await open('three-bells', 'means=10,12,14'));
  await field('Unit').fill('점');
  await field('Range').fill('0점~100점');
  expect(await preview.state()).toMatchObject({ range: [0, 100], means: [40, 50, 65] });
  await field('Your data').fill('45, 72, 85');
  await field('Three σs').fill('5, 10, 15');
  await field('Range').fill('50 to 100');
  await expect(field('Your data')).toHaveValue('45, 72, 85');
  await expect(field('Your data')).toHaveAttribute('aria-invalid', 'true');
  expect(await preview.state()).toMatchObject({ range: [50, 100], sigmas: [5, 10, 15] });
  await field('Range').fill('$0 - $100');
  expect(await preview.state()).toMatchObject({ range: [0, 100], points: [45, 72, 85] });
});

test('a colour that one theme would hide is pointed out', async ({ open, page }) => {
  const { dialog, field, unfold, choose } = await share(page, await open('coin'));
  await unfold('Look');
  await field('Model').fill('#1a237e');
  await expect(dialog.locator('.editor .notice')).toContainText('Model is hard to read in the dark theme');
  await choose('Light');
  await expect(dialog.locator('.editor .notice')).toHaveCount(0);
});

test('a derivation and a whole lesson can be shared', async ({ open, page, site, host }) => {
  const { dialog, field, unfold, snippet, press } = await share(page, await open('coin', 'heads=3&flips=4'), site);
  await unfold('Parts to show');
  await field('Derivation').selectOption('mle');
  const pasted = await snippet('Paste-in');
  expect(Buffer.byteLength(pasted)).toBeLessThan(200_000);
  await press('Whole lesson');
  await expect(dialog.locator('.form textarea')).toHaveValue(/en\/coin\.html\?theme=light/);
  await expect(dialog.frameLocator('iframe').locator('.lesson')).toBeVisible();
  await host(pasted);
  await page.getByRole('button', { name: 'All lines' }).click();
  await expect(page.locator('.derivation')).toContainText('0.75');
});

test('a prior takes an author’s own flips and beta distribution', async ({ open, page }) => {
  const { field, preview } = await share(page, await open('prior'));
  for (const [name, text] of Object.entries({ Flips: '10', Heads: '7', 'The prior’s α': '2', 'The prior’s β': '5' }))
    await field(name).fill(text);
  // (7 + 2 − 1) / (10 + 2 + 5 − 2)
  await expect(preview.sentence).toContainText('0.533');
});

test('every part has a tick box', async ({ open, page }) => {
  for (const id of FIGURES) {
    const { dialog, unfold } = await share(page, await open(id));
    await unfold('Parts to show');
    const boxes = dialog.locator('details', { hasText: 'Parts to show' }).getByRole('checkbox', { checked: true });
    await expect(boxes).toHaveCount(Object.keys(await partsOf(id)).length);
  }
});

test('ticks and colours reach the preview, a script and a link', async ({ open, page, site, host }) => {
  const { dialog, field, unfold, preview, snippet } = await share(page, await open('coin', 'show=likelihood,p'), site);
  await unfold('Parts to show');
  const ticked = dialog.locator('details', { hasText: 'Parts to show' }).getByRole('checkbox', { checked: true });
  await ticked.last().click();
  await expect(preview.box('Model p')).toHaveCount(0);
  await expect(ticked).toBeDisabled();
  await unfold('Look');
  await field('Model').fill('#008080');
  const [script, link] = [await snippet('Script'), await snippet('Link')];
  expect(script).toContain('show="likelihood" style="--likelihood-model:#008080"');
  for (const visit of [() => {}, () => host(script), () => page.goto(link)]) {
    await visit();
    await expect(page.locator('.handle.model').last()).toHaveCSS('color', 'rgb(0, 128, 128)');
  }
});

test('a click outside does not close it, and closing loses nothing', async ({ open, page }) => {
  const figure = await open('coin');
  const { dialog, field } = await share(page, figure);
  await field('Caption').fill('Mine');
  await field('Heads').fill('3');
  await page.mouse.click(2, 2);
  await expect(dialog).toBeVisible();
  await dismiss(page);
  await figure.set({ p: 0.2 });
  const again = await share(page, figure);
  await expect(again.field('Caption')).toHaveValue('Mine');
  expect(await again.preview.state()).toMatchObject({ heads: 3, p: 0.2 });
});

test('its live number and scene links work beside its figure', async ({ open, page, host }) => {
  const { dialog, field, unfold, choose, preview, snippet } = await share(page, await open('cat-likelihood'));
  await unfold('Live numbers');
  await field('Tie this figure to my text').check();
  await field('Live number').selectOption('likelihood');
  const number = await field('HTML for the live number').inputValue();
  const links = [];
  for (const [text, scene] of [
    ['move', { mu: 5 }],
    ['widen', { sigma: 1 }],
  ]) {
    await choose('Make a link to another scene');
    await preview.set(scene);
    await field('Link text').fill(text);
    links.push(await field('HTML for the link').inputValue());
    await expect(dialog.locator('.form textarea')).not.toHaveValue(/ (mu|sigma)=/);
    await choose('Done');
  }
  await host(`${await snippet('Paste-in')}<p>${number} ${links.join(' ')}</p>`);
  const reading = page.locator('[data-reading]');
  await expect(reading).toHaveText('0.108');
  await page.getByText('move', { exact: true }).click();
  await expect(reading).toHaveText('0.798');
  // N(5 | μ = 4, σ = 1): each link undoes the other.
  await page.getByText('widen', { exact: true }).click();
  await expect(reading).toHaveText('0.242');
  await page.getByText('move', { exact: true }).click();
  await expect(reading).toHaveText('0.798');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the preview stays in sight beside the last tick box', async ({ open, page }) => {
    const { dialog, unfold, field, preview } = await share(page, await open('coin'));
    await unfold('Look');
    await field('Reset').scrollIntoViewIfNeeded();
    await expect(preview.plot).toBeInViewport();
    expect(await dialog.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  });

  test('in a tall iframe, the dialog opens on the screen', async ({ host, page }) => {
    await host(`<meta name="viewport" content="width=device-width">
      <iframe src="SITE/figure.html#figure=cat-mle" width="100%" height="1400"></iframe>`);
    const frame = page.frameLocator('iframe');
    await frame.locator('.share').evaluate((button) => button.scrollIntoView({ block: 'end' }));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
    const before = await page.evaluate(() => scrollY);
    await frame.locator('.share').click();
    await expect(frame.getByRole('dialog')).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => scrollY)).toBe(before);
  });
});
