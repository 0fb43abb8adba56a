import { expect, figureAt, test } from './fixtures.ts';

/** Runs in the page: what copying by hand takes from a box. */
function copiedFrom(box) {
  const copy = new ClipboardEvent('copy', { clipboardData: new DataTransfer(), cancelable: true });
  return box.dispatchEvent(copy) ? box.value : copy.clipboardData.getData('text/plain');
}

/** Presses Share, and gives a way to work the dialog. */
export async function share(page, { element }, address) {
  await element.locator('.share').first().click();
  const dialog = page.getByRole('dialog');
  const press = (name) => dialog.locator('.form').getByRole('button', { name, exact: true }).click();
  await expect(dialog.locator('.preview .body').first()).toBeVisible();
  if (address) {
    await dialog.getByRole('button', { name: /^(Link|링크)$/ }).click();
    await dialog.locator('.home input').fill(address);
  }
  return {
    dialog,
    press,
    /** Opens one of the editor's sections. */
    unfold: (title) => dialog.locator('summary', { hasText: title }).click(),
    choose: (name) => dialog.locator('.editor').getByRole('button', { name, exact: true }).click(),
    field: (name) => dialog.locator('.editor').getByLabel(name, { exact: true }),
    preview: figureAt(page, dialog.locator('.preview likelihood-lab')),
    async snippet(format) {
      await press(format);
      await expect(dialog.locator('.form textarea')).toHaveValue(/figure=/);
      return dialog.locator('.form textarea').evaluate(copiedFrom);
    },
    async save(name) {
      const [download] = await Promise.all([page.waitForEvent('download'), press(name)]);
      const path = test.info().outputPath(download.suggestedFilename());
      await download.saveAs(path);
      return path;
    },
  };
}

export async function dismiss(page) {
  await page.keyboard.press('Escape');
  await expect(page.locator('likelihood-lab-share')).toHaveCount(0);
}
