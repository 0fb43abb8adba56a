import { expect, test } from './fixtures.ts';

test.use({ serviceWorkers: 'block' });

for (const language of ['en', 'ko']) {
  for (const width of [320, 360, 800, 1280]) {
    test(`the summary’s table fits ${width} px in ${language}, and is still a table`, async ({ page, site }) => {
      await page.setViewportSize({ width, height: 700 });
      await page.goto(`${site}${language}/summary.html#pytorch`);
      await expect(page.locator('#pytorch')).toBeInViewport();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
      const table = page.getByRole('table');
      for (const role of ['columnheader', 'rowheader']) await expect(table.getByRole(role)).toHaveCount(6);
      await expect(table.getByRole('cell', { name: 'BCEWithLogitsLoss', exact: true })).toHaveCount(2);
    });
  }
}

test('the summary’s code can be copied', async ({ page, site }) => {
  await page.goto(`${site}en/summary.html`);
  await page.getByRole('button', { name: 'Copy' }).click();
  await expect(page.locator('.lines output')).not.toBeEmpty();
});
