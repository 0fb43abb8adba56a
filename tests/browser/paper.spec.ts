// Printing, the formula sheet and the glossary.
import { violationsIn } from './audits.ts';
import { expect, OFFLINE, test } from './fixtures.ts';

const pagesOf = async (page, format = 'A4') =>
  (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;

/** Leaves the page as the print dialog would find it. */
const withoutDialog = (page) => page.addInitScript(() => Object.assign(window, { print: () => {} }));

test('a lesson prints as a light article, with every step and line', async ({ lesson, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  const { element, plot } = await lesson('coin');
  await page.emulateMedia({ media: 'print' });
  await expect(plot.locator('svg').first()).toBeVisible();
  await expect(element.locator('.figure')).toHaveCSS('color', 'rgb(35, 33, 29)');
  await expect(page.locator(':is([data-step], .outcome, .derivation li, .lines):not(:visible)')).toHaveCount(0);
  await expect(page.locator('.bar:visible, .button:visible')).toHaveCount(0);
});

async function handout(page, ...choices) {
  await page.getByText('Print a handout', { exact: true }).click();
  for (const name of choices) await page.getByRole('checkbox', { name }).check();
  await page.getByRole('button', { name: 'Print these lessons' }).click();
  await expect(page.locator('[data-printing]')).toBeAttached({ timeout: 300_000 });
  await page.emulateMedia({ media: 'print' });
  return page.locator('[data-printing] article').evaluateAll((all) => all.map(({ id }) => id));
}

test('a handout of chapters 1 and 2 has those lessons alone, and a picture for each step', async ({ cover, page }) => {
  await withoutDialog(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await cover();
  const lessons = await handout(page, '1 Probability and likelihood', '2 Maximum likelihood');
  expect(lessons).toEqual(['cat-probability', 'cat-likelihood', 'three-bells', 'coin', 'die', 'cat-mle', 'repeat']);
  await expect(page.locator('.cover')).toBeHidden();
  for (const step of await page.locator('[data-step]').all()) {
    await expect(step.locator('.picture').first()).toBeVisible();
    await expect(step.locator('.figure').first()).toHaveCSS('color', 'rgb(35, 33, 29)');
  }
  await expect(page.locator('#coin #luck .plot')).toContainText('truth 0.55');
  expect(await pagesOf(page)).toBeLessThanOrEqual(30);
});

test('in the offline file, a handout waits for the digits to be trained', async ({ page }) => {
  await withoutDialog(page);
  await page.goto(OFFLINE);
  await expect(page.locator('.game').getByRole('slider')).toBeVisible();
  expect(await handout(page, 'Training a real network')).toEqual(['digits']);
  const sentences = await page
    .locator('likelihood-lab')
    .evaluateAll((all) => all.map(({ summary }) => summary.sentence));
  expect(sentences.length).toBeGreaterThan(3);
  expect(sentences.join()).not.toMatch(/Loading|again from/);
});

test('a handout of nothing asks for a lesson', async ({ cover, page }) => {
  await cover();
  await page.getByText('Print a handout', { exact: true }).click();
  await page.getByRole('button', { name: 'Print these lessons' }).click();
  await expect(page.locator('#handout').getByRole('status')).toContainText('at least one');
});

for (const language of ['en', 'ko']) {
  test(`${language}: the formula sheet is one page`, async ({ page, site }) => {
    await page.goto(`${site}${language}/formulas.html`);
    for (const format of ['A4', 'Letter']) expect(await pagesOf(page, format)).toBe(1);
  });

  test(`${language}: a term opens its entry in place, and gives the focus back`, async ({ lesson, page }) => {
    await lesson('coin', language, 'luck');
    const term = page.locator('#luck a.defined');
    await term.focus();
    const scrolled = await page.evaluate(() => scrollY);
    await page.keyboard.press('Enter');
    await expect(page.locator('#definition dt')).toHaveText(
      language === 'en' ? 'likelihood ratio 가능도비, 우도비' : '가능도비, 우도비 likelihood ratio',
    );
    expect(await violationsIn(page)).toEqual([]);
    await page.keyboard.press('Escape');
    await expect(term).toBeFocused();
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  });
}

test('the key gives the right option in full, under the label that it has on the sheet', async ({ open, page }) => {
  await withoutDialog(page);
  const figure = await open('practice', 'mode=worksheet&topic=three-models&questions=8');
  const offered = await figure.element.locator('.proof .paper > ol > li:has(ol)').all();
  await figure.press('Print answer key');
  const answers = await page.locator('[data-printing] .term .option').allTextContents();
  expect(answers).toHaveLength(4);
  for (const [i, answer] of answers.entries()) {
    expect(answer).toMatch(/^[①②③]\S/);
    expect(await offered[i].locator('.option').allTextContents()).toContain(answer);
  }
});

test('a seed gives one worksheet, and its key prints apart from it', async ({ open, page }) => {
  await withoutDialog(page);
  async function printed(seed, name) {
    await (await open('practice', `mode=worksheet&sheet=${seed}&questions=12`)).press(name);
    const items = page.locator('[data-printing] .paper > ol > li');
    await expect(items).toHaveCount(12);
    return items.allTextContents();
  }
  const sheet = await printed(7, 'Print worksheet');
  await expect(page.locator('[data-printing] li .term')).toHaveCount(0);
  expect(await printed(7, 'Print worksheet')).toEqual(sheet);
  expect(await printed(8, 'Print worksheet')).not.toEqual(sheet);
  await printed(7, 'Print answer key');
  await expect(page.locator('[data-printing] li .term')).toHaveCount(12);
  expect(await pagesOf(page)).toBeLessThanOrEqual(2);
  await expect(page.locator('[data-printing]')).toHaveCount(0);
});
