import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { fontsIn } from './audits.ts';
import { expect, FIGURES, figureAt, TRAINED, test, whenTrained } from './fixtures.ts';
import { dismiss, share } from './sharing.ts';

const CAPTION = `"></likelihood-lab></script><img src=x onerror=alert(1)> {{ a }} [b](c) *d* &amp; 100% #1 $x$ 동전.`;

// Share must fetch its pictures' fonts for itself.
test.use({ shippedFonts: false });

/** The share of the first picture's inked pixels that have no ink near them in the second. */
const missingInk = (page, ...pictures) =>
  page.evaluate(
    async (files) => {
      const [first, second] = await Promise.all(
        files.map(async (bytes) => createImageBitmap(await (await fetch(`data:image/png;base64,${bytes}`)).blob())),
      );
      const inked = (bitmap) => {
        const context = new OffscreenCanvas(first.width, first.height).getContext('2d');
        context.drawImage(bitmap, 0, 0);
        const { data } = context.getImageData(0, 0, first.width, first.height);
        return (i, level) => data[4 * i + 3] > 200 && Math.min(data[4 * i], data[4 * i + 1], data[4 * i + 2]) < level;
      };
      const [wanted, found] = [inked(first), inked(second)];
      const near = [-2, 0, 2].flatMap((dy) => [-2, 0, 2].map((dx) => dy * first.width + dx));
      const ink = Array.from({ length: first.width * first.height }, (_, i) => i).filter((i) => wanted(i, 120));
      return ink.filter((i) => !near.some((step) => found(i + step, 200))).length / ink.length;
    },
    pictures.map((bytes) => bytes.toString('base64')),
  );

test.describe('pictures', () => {
  test.use({ deviceScaleFactor: 2 });

  test('the PNG of every figure has what the page draws', async ({ open, page }) => {
    for (const id of FIGURES) {
      const { dialog, press, save } = await share(
        page,
        await open(id, `lang=ko${TRAINED.includes(id) ? '&steps=40' : ''}`),
      );
      await press('이미지');
      await dialog.getByLabel('설정한 값도 함께 적기').uncheck();
      const png = readFileSync(await save('PNG 저장'));
      await dismiss(page);
      const figure = figureAt(page, page.locator('likelihood-lab'));
      await figure.element.evaluate(
        (element, styles) => {
          const sheet = new CSSStyleSheet();
          sheet.replaceSync(styles);
          element.shadowRoot.adoptedStyleSheets.push(sheet);
          element.setAttribute('controls', 'none');
          element.style.cssText = 'width:720px;position:absolute;top:0;left:0';
        },
        readFileSync(new URL('../../web/share/pictures/copy.css', import.meta.url), 'utf8'),
      );
      // The picture has put the shipped fonts in the page.
      await page.addStyleTag({ path: fileURLToPath(new URL('../../web/styles/shipped-fonts.css', import.meta.url)) });
      await expect(figure.element.locator('.inside')).toHaveJSProperty('clientWidth', 674);
      await whenTrained(figure);
      expect.soft(await missingInk(page, await figure.element.screenshot(), png), id).toBeLessThan(0.005);
    }
  });
});

test('the SVG stands alone, with its words, formula and credit, and a caption stays text', async ({ open, page }) => {
  const { dialog, press, save } = await share(page, await open('cat-mle', 'lang=ko'));
  await dialog.getByLabel('설명 글').fill(CAPTION.slice(0, 59));
  await press('이미지');
  const path = await save('SVG 저장');
  expect(readFileSync(path, 'utf8')).not.toMatch(/<(foreignObject|script|img|image)|href=|url\((?!data:)|var\(/);
  await page.goto(pathToFileURL(path).href);
  await page.evaluate(() => document.fonts.ready.then(() => {}));
  const text = (await page.locator('text').allTextContents()).join('');
  for (const part of ['고양이 144마리에', '몸무게 x (kg)', 'ℓ(μ=3.5,σ=0.9)=−191.526', 'Fisher', CAPTION.slice(0, 59)]) {
    expect(text).toContain(part);
  }
  expect((await fontsIn(page)).borrowed).toEqual([]);
});

test('Markdown shows the saved picture and links to the scene', async ({ open, page }) => {
  const { snippet, save } = await share(page, await open('entropy', 'coin=0.9'), 'blog.example');
  const [, file] = (await snippet('Markdown')).match(
    /^\[!\[The surprise .+\]\((entropy-\w+\.png)\)\]\(https:\/\/blog\.example\/figure\.html#figure=entropy&coin=0\.9&lang=en\)/,
  );
  expect((await save('Save PNG')).split('/').at(-1)).toBe(file);
});

/** Opens Share, and saves the SVG. Gives its words, and where each line of them stands. */
async function pictureOf(page, figure, ...presses) {
  const sharing = await share(page, figure);
  for (const name of ['Picture', ...presses]) await sharing.press(name);
  const path = await sharing.save('Save SVG');
  const svg = readFileSync(path, 'utf8');
  const viewer = await page.context().newPage();
  await viewer.goto(pathToFileURL(path).href);
  const drawn = await viewer.evaluate(async () => {
    await document.fonts.ready;
    const { width, height } = document.documentElement.getBoundingClientRect();
    const lines = [...document.querySelectorAll('text')].map((line) => ({
      text: line.textContent,
      ...line.getBoundingClientRect().toJSON(),
    }));
    return { width, height, lines };
  });
  await viewer.close();
  return { ...sharing, ...drawn, svg, name: basename(path), text: drawn.lines.map(({ text }) => text).join('\n') };
}

const outside = ({ lines, width, height }) =>
  lines.filter(({ left, right, top, bottom }) => left < 0 || top < 0 || right > width || bottom > height);

test('with no public address, Markdown is the picture alone', async ({ open, page }) => {
  const { dialog, press, save } = await share(page, await open('coin'));
  await press('Markdown');
  const file = basename(await save('Save PNG'));
  await expect(dialog.locator('.form textarea')).toHaveValue(new RegExp(`^!\\[Which coin .+\\]\\(${file}\\)$`));
  await expect(dialog.locator('.form').getByRole('button', { name: 'Copy', exact: true })).toBeEnabled();
});

test('every figure fills a 16:9 slide', async ({ open, page }) => {
  for (const id of FIGURES) {
    const slide = await pictureOf(page, await open(id), '16:9');
    expect(slide.width / slide.height, id).toBeCloseTo(16 / 9, 5);
    expect(outside(slide), id).toEqual([]);
    const png = readFileSync(await slide.save('Save PNG'));
    expect([png.readUInt32BE(16), png.readUInt32BE(20)], id).toEqual([1920, 1080]);
    if (id === 'practice') continue;
    expect(slide.width, id).toBeLessThanOrEqual(1120);
    expect(Math.max(...slide.lines.map(({ right }) => right)) / slide.width, id).toBeGreaterThan(0.8);
    expect(Math.max(...slide.lines.map(({ bottom }) => bottom)) / slide.height, id).toBeGreaterThan(0.9);
  }
});

test('a picture lists what only the controls show, for the parts on show', async ({ open, page }) => {
  const die = await pictureOf(page, await open('die', 'counts=3,1,4,1,5,9&show=faces,observed,counts'));
  expect(die.text).toContain('Times rolled: 3, 1, 4, 1, 5, 9');
  expect(die.text).not.toContain('Model probability');
  const repeat = await pictureOf(page, await open('repeat', 'z=2.58&unbiased=true'));
  expect(repeat.text).toMatch(/Reach z: 2\.58[\s\S]+Divide by n − 1/);
  const mixture = await pictureOf(page, await open('fit', 'preset=faithful&family=normal-mixture&sigma2=7.25'), '16:9');
  expect(mixture.text).toContain('7.25');
});

test('code that is unfolded in the preview is in the picture', async ({ open, page }) => {
  const { preview, press, save } = await share(page, await open('softmax'));
  await preview.element.getByText('NumPy', { exact: true }).click();
  await press('Picture');
  const svg = readFileSync(await save('Save SVG'), 'utf8');
  expect(svg).toContain('import numpy');
  expect(svg).not.toContain('torch');
});

test('a picture has the digits’ comparison run, and Share says that a link has not', async ({ open, page }) => {
  const figure = await open('digits', 'steps=8');
  await expect(figure.sentence).toContainText('Step 8');
  const alone = await pictureOf(page, figure);
  await dismiss(page);
  for (const rate of [0.02, 0.2]) {
    await figure.set({ rate });
    await expect.poll(() => figure.element.evaluate(({ summary }) => summary.busy)).toBe(false);
  }
  const compared = await pictureOf(page, figure);
  expect(alone.text).not.toContain('last run');
  expect(compared.text).toContain('last run');
  await expect(compared.dialog.locator('.notice')).toContainText('Only a picture shows the last run');
  // The two have the same attributes.
  expect(compared.name).not.toBe(alone.name);
});

test('a picture is of the digits that were uploaded', async ({ open, page }) => {
  const idx = (name, sizes, byteAt) => {
    const header = Buffer.alloc(4 + 4 * sizes.length);
    for (const [i, value] of [0x800 + sizes.length, ...sizes].entries()) header.writeUInt32BE(value, 4 * i);
    const bytes = Uint8Array.from({ length: sizes.reduce((a, b) => a * b) }, (_, i) => byteAt(i));
    return { name, mimeType: 'application/octet-stream', buffer: Buffer.concat([header, bytes]) };
  };
  const figure = await open('digits');
  await figure.element
    .locator('input[type="file"]')
    .setInputFiles(
      [130, 70].flatMap((count) => [
        idx(`images-${count}`, [count, 28, 28], (i) => i % 251),
        idx(`labels-${count}`, [count], (i) => i % 10),
      ]),
    );
  await expect(figure.plot).toContainText('130 training');
  await figure.set({ steps: 3 });
  const { text } = await pictureOf(page, figure);
  expect(text).toContain('130 training');
  expect(text).toContain('Data: your files');
});

test('a picture has the answer, the opened solution and the exercise’s figure', async ({ open, page }) => {
  const figure = await open('practice', 'kind=coin-mle');
  await figure.box('Your answer').fill('1/3');
  for (const name of ['Check', 'Show solution']) await figure.press(name);
  await figure.element.locator('.card .actions button').nth(1).click();
  await expect(figure.element.locator('.stage .body')).toBeVisible();
  const { text, dialog } = await pictureOf(page, figure);
  for (const part of ['1/3', 'Not quite', '0.286', 'Which coin made these flips?']) expect(text).toContain(part);
  await expect(dialog.locator('.notice')).toContainText('Only a picture shows your answer');
});

test('Share shows the test question on screen, and answers in it count for nothing', async ({ open, page }) => {
  const figure = await open('practice', 'mode=test');
  for (const name of ['I don’t know', 'Next']) await figure.press(name);
  const question = await figure.element.locator('.question').textContent();
  const { dialog, preview } = await share(page, figure);
  await expect(preview.element.locator('.question')).toHaveText(question);
  await expect(preview.element.locator('.kicker')).toContainText('2 / ');
  await expect(dialog.locator('.notice')).toContainText('deals a new one');
  await preview.element.getByRole('button', { name: 'I don’t know' }).click();
  await dismiss(page);
  await expect(figure.element.locator('.worked')).toHaveCount(0);
  await figure.press('Progress');
  await expect(figure.element.getByRole('cell', { name: /^[1-9]\d* \/ / })).toHaveCount(1);
});

test('a worksheet’s picture has every question, numbered, and nothing printed over it', async ({ open, page }) => {
  const sheet = await pictureOf(page, await open('practice', 'mode=worksheet&questions=12'));
  const lineOf = (start) => sheet.lines.find(({ text }) => text.startsWith(start));
  expect(outside(sheet)).toEqual([]);
  expect(lineOf('15 topics: the same topics').top).toBeGreaterThan(lineOf('12.').bottom);
});

test('a picture has the heading and the theme of the preview', async ({ open, page }) => {
  const heading = '똠얌꿍 가게의 <동전>';
  const figure = await open('coin', `heading=${encodeURIComponent(heading)}`);
  const light = await pictureOf(page, figure);
  expect(light.text).toContain(heading);
  // The cut font lacks some of those syllables, so the system's comes first for them all.
  const [, families] = light.svg.match(/font-family="([^"]+)"[^>]*>똠얌꿍/);
  expect(families).toMatch(/Noto Sans CJK KR.+Likelihood Hangul/);
  await dismiss(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  const dark = await pictureOf(page, figure);
  expect(dark.svg).toContain('fill="#1c1f26"');
  expect(dark.name).not.toBe(light.name);
});

test('a picture has the author’s colours', async ({ open, page }) => {
  const { svg } = await pictureOf(page, await open('coin', '--likelihood-model=teal'));
  expect(svg).toContain('"#008080"');
  expect(svg).not.toContain('#1d5dbb');
});
