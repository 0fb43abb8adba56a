import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { lab } from '../api/lab.ts';
import { flaws, violationsIn } from './audits.ts';
import { expect, OFFLINE, test, whenStarted } from './fixtures.ts';

const textOf = (name) => readFileSync(new URL(`../../web/data/${name}.txt`, import.meta.url));
const compressed = (bytes) => Buffer.from(lab.compress(bytes));
const noise = (count) => Buffer.from(lab.sample('categorical', { p: Array(256).fill(1 / 256) }, { count, seed: 2 }));
const readingsOf = (figure) => figure.element.evaluate(({ readings }) => readings);
const buttonIn = (figure, name) => figure.element.getByRole('button', { name, exact: true });

async function save(page, figure, name) {
  await expect(buttonIn(figure, name)).toBeEnabled();
  const [download] = await Promise.all([page.waitForEvent('download'), figure.press(name)]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

const pick = (figure, label, file) =>
  figure.element.getByLabel(label).setInputFiles({ mimeType: 'application/octet-stream', ...file });

/** A number stands for so many zeros. */
const drop = (figure, ...files) =>
  figure.element.locator('.body').evaluate((body, all) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of all) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    body.dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
  }, files);

test('the lesson goes from one word to a file that is as long as its loss', async ({ lesson, page }) => {
  test.slow();
  const figure = await lesson('compress');
  const step = page.locator('[aria-current="step"]');
  const answer = (text) => step.getByText(text, { exact: true }).click();
  async function onTo(id) {
    await step.locator('[data-continue]').click();
    await expect(step).toHaveAttribute('data-step', id);
  }
  const shows = (text) => expect(figure.plot).toContainText(text);

  for (let i = 0; i < 6; i++) await figure.press('Next letter');
  await shows('0.4170');
  await onTo('width');
  await expect(figure.plot).not.toContainText('0.00137');
  await answer('Their product');
  await shows('0.00137');
  await onTo('digits');
  await shows('1/4');
  await expect(figure.plot).not.toContainText('1/1,024');
  await answer('About 10');
  await shows(/1\/512.*1\/1,024.*code 0110101010/s);

  await onTo('shortest');
  await shows('11 binary digits');
  for (const face of 'ae')
    for (let i = 0; i < (face === 'a' ? 2 : 3); i++) await figure.handle(`Probability of ${face}`).press('PageDown');
  await expect(step).toHaveClass(/done/);
  await shows(/7\.51.*8 binary digits/s);

  await onTo('whole');
  await shows('142,275 bytes');
  await expect(figure.plot).not.toContainText('80,246');
  await figure.press('Compress');
  await shows('80,227.1 bytes');
  await shows('80,228 + 18 = 80,246 bytes');

  await onTo('context');
  await figure.type('Context (bytes)', '2');
  await shows('48,275 bytes');
  const gzip = await page.evaluate(
    async (text) =>
      (await new Response(new Blob([text]).stream().pipeThrough(new CompressionStream('gzip'))).blob()).size,
    textOf('alice').toString(),
  );
  await shows(`${gzip.toLocaleString('en-US')} bytes`);
  expect(gzip).toBeGreaterThan(48_275);

  await onTo('decoder');
  await answer('It counts what it has decoded');
  await shows('CHAPTER');
  await onTo('reopen');
  await shows('36,689 bytes');
  await onTo('limit');
  await answer('No code can');
  await shows('10,352 bytes');
  await step.getByText('Compressing Alice twice').click();
  await shows('37,951 bytes');
});

const LANGUAGES = {
  en: ['alice', 'Save the file', 'Open a file', 'Every byte is the same', 'Save the original'],
  ko: ['korean', '파일 저장', '파일 열기', '모든 바이트가 원본과 똑같습니다', '원본 저장'],
};

for (const [language, [name, saveFile, openFile, same, saveOriginal]] of Object.entries(LANGUAGES)) {
  for (const where of ['on a host', 'in the offline file']) {
    test(`${language}, ${where}: the saved file opens as the very same bytes`, async ({ lesson, page }) => {
      const offline = () => page.goto(`${OFFLINE}?lang=${language}#compress/reopen`).then(() => whenStarted(page));
      const figure = await (where === 'on a host' ? lesson('compress', language, 'reopen') : offline());
      const file = await save(page, figure, saveFile);
      expect(file.name).toBe(`${name}.txt.llz`);
      expect(file.buffer.equals(compressed(textOf(name)))).toBe(true);
      await expect(page.locator('#reopen')).toContainText(file.buffer.length.toLocaleString('en-US'));

      await figure.element.getByLabel(openFile).focus();
      await pick(figure, openFile, file);
      await expect(figure.plot).toContainText(same);
      await expect(figure.plot).toContainText(textOf(name).toString().slice(0, 9));
      await expect(figure.element.getByLabel(openFile)).toBeFocused();
      expect(await figure.element.evaluate(flaws)).toEqual([]);
      const original = await save(page, figure, saveOriginal);
      expect([original.name, original.buffer.equals(textOf(name))]).toEqual([`${name}.txt`, true]);

      await page.locator('[data-continue]').click();
      await expect(figure.plot).toContainText('10,000');
    });
  }
}

test('a file of your own comes back byte for byte, whatever is in it', async ({ open, page }) => {
  const figure = await open('compress', 'view=file');
  // A byte-order mark, Windows line ends, 가 in EUC-KR, and bytes that are no text.
  const buffer = Buffer.concat([Buffer.from('\ufeff<b>$x$</b>\r\n'), Buffer.from([0xb0, 0xa1, 0, 0xff]), noise(500)]);
  await figure.press('Your own');
  await figure.element
    .locator('.text-intake input')
    .setInputFiles({ name: '$내$ 글.csv', mimeType: 'text/csv', buffer });
  await expect(figure.plot).toContainText('$내$ 글.csv');
  const file = await save(page, figure, 'Save the file');
  expect(Buffer.from(lab.decompress(file.buffer))).toEqual(buffer);
  expect(await figure.element.evaluate(({ summary }) => summary.pictureOnly)).toBe(true);

  // Later, with nothing but the file, and under another name.
  const later = await open('compress');
  await drop(later, ['mine', [...file.buffer]]);
  await expect(later.plot).toContainText('The bytes match the original’s checksum.');
  await expect(later.plot).toContainText('<b>$x$</b>');
  expect(await violationsIn(page)).toEqual([]);
  expect((await save(page, later, 'Save the original')).buffer).toEqual(buffer);
  await later.press('Close');
  await drop(later, ['empty.txt', 0]);
  await expect(later.plot).toContainText('1 + 18 = 19 bytes');
});

/** Runs in the page. Frames come only when asked for, and hold little work, so that no machine can finish first. */
function holdFrames() {
  const [{ requestAnimationFrame }, waiting] = [window, []];
  let now = performance.now();
  performance.now = () => (now += 5);
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  function next() {
    for (const callback of waiting.splice(0)) callback(now);
  }
  function release() {
    window.requestAnimationFrame = requestAnimationFrame;
    delete performance.now;
    next();
  }
  return { next, release };
}

for (const [language, cancel, compress, openFile, working] of [
  ['en', 'Cancel', 'Compress', 'Open a file', /Compressing: [1-9]/],
  ['ko', '취소', '압축', '파일 열기', /압축하는 중입니다\([1-9]/],
]) {
  test(`${language}: long work shows its progress, and Cancel leaves no number behind`, async ({ open, page }) => {
    const figure = await open('compress', `view=file&lang=${language}`);
    await expect(figure.plot).toContainText('36,689');
    const frames = await page.evaluateHandle(holdFrames);
    const afterFrame = (read) => () => frames.evaluate(({ next }) => next()).then(read);
    await figure.press(compress);
    await expect.poll(afterFrame(() => figure.sentence.textContent())).toMatch(working);
    await expect(figure.element.locator('.body')).not.toContainText('36,689');
    await figure.press(cancel);
    await expect.poll(afterFrame(() => figure.plot.textContent())).not.toContain('+ 18');
    expect(await readingsOf(figure)).toMatchObject({ size: '', bits: '' });

    await pick(figure, openFile, { name: 'a.llz', buffer: compressed(textOf('alice')) });
    await expect.poll(afterFrame(() => figure.plot.textContent())).toContain('a.llz');
    await figure.press(cancel);
    await expect.poll(afterFrame(() => figure.plot.textContent())).not.toContain('a.llz');

    await frames.evaluate(({ release }) => release());
    await figure.press(compress);
    await expect(figure.plot).toContainText('36,689');
  });
}

const good = compressed(Buffer.from('the likelihood of the likeliest'));
const withByte = (at, value) => [...good].with(at, value);
const BAD = [
  ['flipped.llz', withByte(20, good[20] ^ 1), /damaged or cut off/, /손상/],
  ['gzip.llz', [...gzipSync('text')], /did not make this file/, /만든 파일이 아니/],
  ['cut.llz', [...good.subarray(0, -3)], /damaged or cut off/, /잘려서/],
  ['newer.llz', withByte(4, 2), /another version/, /버전/],
  ['claims-4-GB.llz', withByte(9, 255), /damaged or cut off/, /손상/],
  ['empty.llz', 0, /did not make this file/, /만든 파일이 아니/],
  ['huge.llz', 30_000_000, /far larger/, /너무 큽니다/],
  ['film.mp4', 2 ** 21 + 1, /over 2 MB/, /2 MB가 넘는/],
];

for (const [i, language] of ['en', 'ko'].entries()) {
  test(`${language}: a bad file is refused by name, and what was open stays`, async ({ open }) => {
    const figure = await open('compress', `view=file&lang=${language}`);
    const alert = figure.element.locator('.refusal');
    await drop(figure, ['good.llz', [...good]]);
    await expect(figure.plot).toContainText('likeliest');
    for (const [name, bytes, ...messages] of BAD) {
      await drop(figure, [name, bytes]);
      await expect(alert).toContainText(name);
      await expect(alert).toContainText(messages[i]);
      await expect(figure.plot).toContainText('likeliest');
    }
    await drop(figure, ['a.llz', [...good]], ['b.llz', [...good]]);
    await expect(alert).toContainText([/one file at a time/, /하나만/][i]);
    await figure.press(['Close', '닫기'][i]);
    await expect(alert).toHaveCount(0);
    await expect(figure.plot).toContainText('36,689');
  });
}

test('a word of your own gets its own die, and its best fit is its proportions', async ({ open }) => {
  const figure = await open('compress', 'die=0.1,0.8,0.1');
  await figure.box('Word, of up to 8 letters').fill('토마토$');
  await figure.press('Best fit');
  expect((await figure.state()).die).toEqual([0.25, 0.25, 0.5]);
  expect(await readingsOf(figure)).toMatchObject({ wordBits: '6.00', digits: '6' });
  await figure.type('Probability of $', '0');
  await expect(figure.sentence).toContainText('there is no code');
});
