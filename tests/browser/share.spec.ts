import { pathToFileURL } from 'node:url';
import { fontsIn, violationsIn, whenFontsAreWhole } from './audits.ts';
import { EXTREMES } from './examples.ts';
import {
  dist,
  expect,
  figureAt,
  OFFLINE,
  PHONE,
  textsDuring,
  whenReady,
  whenStarted,
  whenTrained,
} from './fixtures.ts';
import { test } from './hosts.ts';
import { dismiss, share } from './sharing.ts';

const CAPTION = `"></likelihood-lab></script><img src=x onerror=alert(1)> {{ a }} [b](c) *d* &amp; 100% #1 $x$ 동전.`;

// Share must fetch its pictures' fonts for itself.
test.use({ shippedFonts: false });

const shown = async (figure) => {
  await figure.element.scrollIntoViewIfNeeded();
  await whenTrained(figure);
  return [await figure.state(), await figure.sentence.textContent(), await figure.formula.allTextContents()];
};

test('every figure comes back from its link, with its changed scene', async ({ everyFigure, page, site }) => {
  const shared = [];
  for await (const [id, figure] of everyFigure()) {
    const opening = await figure.state();
    await figure.set({ ...EXTREMES[id].at(-1), ...('seed' in opening && { seed: 987_654_321 }) });
    if (id === 'digits') await figure.set({ drawing: [10, 10, 90, 90, -1, 5, 50] });
    const before = await shown(figure);
    const link = await (await share(page, figure, site)).snippet('Link');
    await dismiss(page);
    shared.push([link, before]);
  }
  for (const [link, before] of shared) {
    await page.goto('about:blank');
    await page.goto(link);
    await whenReady(page);
    expect(await shown(figureAt(page, page.locator('likelihood-lab'))), link).toEqual(before);
  }
});

test('the preview of an untrained network is drawn', async ({ open, page }) => {
  const figure = await open('digits');
  await whenTrained(figure);
  const { preview } = await share(page, figure);
  await expect(preview.sentence).toContainText('The weights are random');
});

test('the box shows the start of a huge snippet, and either way of copying takes it all', async ({ open, page }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const { dialog, snippet, press } = await share(page, await open('fit'));
  const whole = await snippet('Paste-in');
  const box = dialog.locator('.form textarea');
  expect(whole).toMatch(/<\/script>\s*<\/div>$/);
  expect(await box.inputValue()).toBe(`${whole.slice(0, 2000)}…`);
  for (const copy of [() => press('Copy'), () => box.press('ControlOrMeta+c')]) {
    await page.evaluate(() => navigator.clipboard.writeText(''));
    await copy();
    await expect.poll(async () => (await page.evaluate(() => navigator.clipboard.readText())) === whole).toBe(true);
  }
});

test('from loopback and from a file it offers Paste-in, asks for a link’s address, and invents none', async ({
  page,
  site,
}) => {
  for (const address of [`${site}en/coin.html#play`, `${OFFLINE}?lang=en#coin/play`]) {
    await page.goto(address);
    const { dialog, snippet, press } = await share(page, await whenStarted(page));
    await expect(dialog.getByRole('button', { name: 'Paste-in' })).toHaveAttribute('aria-pressed', 'true');
    await press('Link');
    await expect(dialog).toContainText('Where is Likelihood Lab published?');
    await expect(dialog.locator('.form textarea')).toHaveCount(0);
    await dialog.getByLabel('Public address').fill('javascript:alert(1)');
    await expect(dialog).toContainText('not a web address');
    await dialog.getByLabel('Public address').fill('blog.example/lab/index.html?lang=ko');
    expect(await snippet('Link')).toBe('https://blog.example/lab/figure.html#figure=coin&lang=en');
  }
});

test('from a public host, snippets point at that host', async ({ page, context }) => {
  await context.route('https://lab.example/course/**', (route) =>
    route.fulfill({ path: new URL(new URL(route.request().url()).pathname.slice('/course/'.length), dist).pathname }),
  );
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('https://lab.example/course/figure.html#figure=die&rolls=7');
  const { dialog, snippet, press } = await share(page, { element: page.locator('likelihood-lab') });
  await expect(dialog.locator('.form textarea')).toHaveValue(/^https:\/\/lab\.example\/course\/figure\.html#/);
  await expect(dialog).not.toContainText('Where is Likelihood Lab published?');
  const script = await snippet('Script');
  expect(script).toContain('src="https://lab.example/course/embed.js" data-external="1"');
  expect(await textsDuring(dialog.locator('output'), () => press('Copy'))).toContain('Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(script);
  // Quarto's embed-resources would inline the frame too.
  expect((await snippet('iframe')).match(/<(iframe|script) [^>]*data-external="1"/g)).toHaveLength(2);
  await press('Picture');
  await press('Copy picture');
  await expect
    .poll(() => page.evaluate(async () => (await navigator.clipboard.read())[0].types))
    .toEqual(['image/png']);
});

test("the script snippet carries the author's choices, and a caption stays text", async ({
  open,
  page,
  site,
  host,
  browser,
}) => {
  const original = await open('coin', 'heads=3');
  await page.evaluate(() => document.addEventListener('change', () => console.error('the host heard the preview')));
  const { dialog, choose, unfold, preview, snippet } = await share(page, original, site);
  await preview.type('Model p', '0.25');
  await choose('한국어');
  await unfold('Look');
  await choose('Dark');
  await dialog.getByLabel('Caption').fill(CAPTION);
  await dialog.getByLabel('Buttons and menus').uncheck();
  await expect(preview.element.locator('.caption')).toHaveText(CAPTION);
  await expect(preview.sentence).toContainText('오른쪽');
  const script = await snippet('Script');
  expect(await page.locator('main > likelihood-lab').evaluate(({ state }) => state.p)).toBe(0.5);

  await host(script);
  const figure = figureAt(page, page.locator('likelihood-lab'));
  await expect(figure.element.locator('.caption')).toHaveText(CAPTION);
  await expect(figure.box('모델 p')).toHaveValue('0.25');
  await expect(figure.element.locator('.figure')).toHaveCSS('background-color', 'rgb(28, 31, 38)');
  await expect(figure.element.locator('select')).toBeHidden();
  expect(await figure.state()).toMatchObject({ heads: 3, flips: 10 });

  const scriptless = await browser.newPage({ javaScriptEnabled: false });
  await scriptless.goto(page.url());
  await expect(scriptless.getByText(CAPTION)).toBeVisible();
  await expect(scriptless.locator('img')).toHaveCount(0);
  await page.goto(await scriptless.getByRole('link', { name: '어떤 동전에서' }).getAttribute('href'));
  await expect(page.locator('.caption')).toHaveText(CAPTION);
  await scriptless.close();
});

for (const [id, from, patch] of [
  ['coin', 'the hosted course', { heads: 2 }],
  ['softmax', 'the offline file', { label: 4 }],
  ['digits', 'the offline file', { steps: 12 }],
]) {
  test(`one HTML file of ${id}, saved from ${from}, works with no network`, async ({ page, site, context }) => {
    await page.goto(from === 'the offline file' ? `${OFFLINE}#${id}/play` : `${site}en/${id}.html#play`);
    const figure = await whenStarted(page);
    await figure.set(patch);
    const before = await shown(figure);
    const { dialog, press, save } = await share(page, figure);
    await dialog.getByLabel('Caption').fill(CAPTION);
    await press('HTML file');
    const file = pathToFileURL(await save('Save HTML')).href;

    await context.setOffline(true);
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(file);
    await whenReady(page);
    expect(await shown(figureAt(page, page.locator('likelihood-lab')))).toEqual(before);
    await expect(page.locator('.caption')).toHaveText(CAPTION);
    await expect(page.locator('.share')).toBeHidden();
    expect(requests).toEqual([file]);
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the dialog fits, passes axe, and gives the focus back', async ({ open, page }) => {
    const { dialog, press, unfold } = await share(page, await open('die', 'lang=ko'), 'localhost');
    for (const title of ['보여 줄 부분', '모양과 조작']) await unfold(title);
    for (const format of [
      '붙여넣기',
      '주피터',
      '링크',
      '스크립트',
      'iframe',
      '이미지',
      '마크다운',
      'HTML 파일',
      '수업 전체',
    ]) {
      await press(format);
      await expect(dialog.locator('.actions button').first()).toBeEnabled();
      expect(await violationsIn(page)).toEqual([]);
      expect(await dialog.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
    }
    await dismiss(page);
    await expect(page.locator('.share')).toBeFocused();
  });

  test('in the course, the dialog has its own fonts', async ({ lesson, page }) => {
    const { dialog, press } = await share(page, await lesson('die', 'ko', 'play'), 'localhost');
    await press('HTML 파일');
    await expect(dialog.locator('.actions button').first()).toBeEnabled();
    await whenFontsAreWhole(page);
    const { inspected, borrowed } = await fontsIn(page, 'dialog');
    expect(inspected).toBeGreaterThan(20);
    expect(borrowed).toEqual([]);
  });
});
