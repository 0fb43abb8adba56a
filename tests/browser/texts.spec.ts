// What the figures of text share, tried in one of them.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { euckr } from 'iconv-lite/codecs';
import { violationsIn } from './audits.ts';
import { expect, OFFLINE, test, whenStarted } from './fixtures.ts';
import { share } from './sharing.ts';

const ID = 'next-letter';
const shipped = (name) => readFileSync(new URL(`../../web/data/${name}.txt`, import.meta.url), 'utf8');
const [ALICE, KOREAN] = [shipped('alice'), shipped('korean')];
const SHORT = ALICE.slice(0, 600);

function intakeOf(figure) {
  const intake = figure.element.locator('.text-intake');
  const box = intake.locator('textarea');
  return {
    box,
    remark: intake.getByRole('status'),
    open: () => figure.element.getByRole('button', { name: /^(Your own|내 글)$/ }).click(),
    pick: (name, buffer) => intake.locator('[type=file]').setInputFiles({ name, mimeType: '', buffer }),
    async type(text) {
      await box.fill(text);
      await intake.locator('.primary').click();
    },
  };
}

const passageOf = ({ element }) => element.locator('.passage').first();
const readingsOf = ({ element }) => element.evaluate(({ readings }) => readings);

test('a text is fetched only once it is chosen, and one that fails can be tried again', async ({ open, page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(...(request.url().match(/(alice|korean|decoding)(?=\.js)/g) ?? [])));
  const figure = await open(ID);
  await expect(passageOf(figure)).toBeVisible();
  expect(fetched).toEqual(['alice']);
  await page.route('**/korean.js*', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await figure.press('Korean');
  await expect(figure.plot).toContainText('could not be loaded');
  await expect(passageOf(figure)).toHaveCount(0);
  await page.unrouteAll();
  await figure.press('Try again');
  await expect(passageOf(figure)).toContainText(/[가-힣]/);
  expect(fetched).not.toContain('decoding');
});

for (const [id, query] of [
  ['next-letter', ''],
  ['language-model', ''],
  ['compress', 'view=file'],
])
  test(`${id}: ready waits for a text that is slow to come`, async ({ open, page }) => {
    const figure = await open(id, query);
    const asked = new Promise((hold) => page.route('**/korean.js*', hold));
    const sentence = figure.element.evaluate(async (element) => {
      element.state = { corpus: 'korean' };
      await element.ready;
      return element.summary.sentence;
    });
    const route = await asked;
    await expect(figure.sentence).toContainText('Loading');
    await route.continue();
    expect(await sentence).not.toContain('Loading');
  });

test('a file reads the same however it was saved', async ({ open }) => {
  const text = `${KOREAN.replace(/[^가-힣 .\n]/g, '').slice(0, 1500)}\n똠방각하.`;
  const windows = text.replaceAll('\n', '\r\n');
  const files = [
    Buffer.from(text),
    Buffer.from(`\ufeff${windows}`),
    Buffer.from(`\ufeff${windows}`, 'utf16le'),
    Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    Buffer.from(euckr.encode(windows)),
  ];
  const figure = await open(ID);
  const intake = intakeOf(figure);
  for (const file of files) {
    await figure.set({ corpus: 'own', text: SHORT });
    await figure.press('Change');
    await intake.pick('글.txt', file);
    await expect.poll(figure.state).toMatchObject({ corpus: 'own', text });
  }
  await expect(intake.remark).toHaveText(/has [\d,]+ jamo/);
});

for (const [language, tooShort, tooLarge, binary] of [
  ['en', /needs 100 letters, and has 9/, /big\.txt” is 2\.01 MB/, /cat\.png” is not plain text/],
  ['ko', /100개는 있어야 하는데 9개/, /big\.txt” 파일은 2\.01 MB/, /cat\.png” 파일은 일반 텍스트가 아닙니다/],
]) {
  test(`${language}: what cannot be used says why, and loses nothing`, async ({ open, page }) => {
    const figure = await open(ID, `lang=${language}`);
    await expect(passageOf(figure)).toBeVisible();
    const [intake, before] = [intakeOf(figure), await readingsOf(figure)];
    await intake.open();
    await intake.type('Too short');
    await expect(intake.remark).toHaveText(tooShort);
    await intake.pick('big.txt', Buffer.alloc(2 ** 21 + 1, 'a'));
    await expect(intake.remark).toHaveText(tooLarge);
    await intake.pick('cat.png', readFileSync(new URL('../../docs/screenshot.png', import.meta.url)));
    await expect(intake.remark).toHaveText(binary);
    await expect(intake.box).toHaveValue('Too short');
    expect(await readingsOf(figure)).toEqual(before);
    await page.locator('body > footer').evaluate((footer) => footer.remove());
    expect(await violationsIn(page)).toEqual([]);
  });
}

test('a dropped text of 2 MB is used, stays in the page, and is shared only as a picture', async ({ open, page }) => {
  const figure = await open(ID);
  await expect(passageOf(figure)).toBeVisible();
  const requests = [];
  page.on('request', (request) =>
    requests.push(`${request.method()} ${new URL(request.url()).pathname.split('/').pop()}`),
  );
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text.repeat(15).slice(0, 2 ** 21)], 'long.txt'));
    return transfer;
  }, ALICE.toUpperCase());
  await figure.element.locator('.body').dispatchEvent('drop', { dataTransfer });
  await expect(intakeOf(figure).remark).toHaveText('Your text has 2,097,152 letters.');
  expect(await figure.state()).toMatchObject({ corpus: 'own', text: '' });
  expect(requests).toEqual(['GET decoding.js']);

  const shown = await passageOf(figure).textContent();
  await figure.press('Alice');
  await figure.press('Your own');
  await expect(passageOf(figure)).toHaveText(shown);
  const { dialog, preview } = await share(page, figure);
  await expect(dialog).toContainText('no link can carry it');
  await expect(passageOf(preview)).toContainText(/[A-Z]{3}/);
  await expect(passageOf(preview)).not.toContainText(/[a-z]/);
});

test('a pasted text is taken at once, and leaves the scene when another is chosen', async ({ open, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const figure = await open(ID);
  const intake = intakeOf(figure);
  await intake.open();
  await page.evaluate((text) => navigator.clipboard.writeText(text), SHORT);
  await intake.box.press('ControlOrMeta+v');
  await expect.poll(figure.state).toMatchObject({ corpus: 'own', text: SHORT });
  await figure.press('Korean');
  expect(await figure.state()).toMatchObject({ corpus: 'korean', text: '' });
  await intake.open();
  expect(await figure.state()).toMatchObject({ corpus: 'own', text: SHORT });
  await expect((await share(page, figure)).dialog).toContainText('Your text goes with this scene');
});

test('any script stays whole and stays text, on screen and in a picture', async ({ open, page }) => {
  const line = '<b>$x$ {data|y} 👨‍👩‍👧‍👦 🇰🇷 똠 مرحبا \u202e\u0007 ';
  const figure = await open(ID, `show=passage+surprise&corpus=own&text=${encodeURIComponent(line.repeat(30))}`);
  const whole = ['<b>$x$\u00a0{data|y}', '👨‍👩‍👧‍👦', '🇰🇷', '똠', 'مرحبا'];
  await expect(passageOf(figure)).toBeVisible();
  for (const piece of whole) expect(await passageOf(figure).textContent()).toContain(piece);
  await expect(figure.element.locator('b')).toHaveCount(0);

  const { press, save } = await share(page, figure);
  await press('Picture');
  await page.goto(pathToFileURL(await save('Save SVG')).href);
  await expect(page.locator('parsererror')).toHaveCount(0);
  for (const piece of whole) expect((await page.locator('text').allTextContents()).join('')).toContain(piece);
});

test('a letter is chosen by key or by click, and is spoken with its surprise', async ({ open }) => {
  const figure = await open(ID, 'at=10');
  const chooser = figure.element.locator('.chooser');
  await chooser.press('ArrowRight');
  await expect(chooser).toHaveAttribute('aria-valuenow', '11');
  await expect(chooser).toHaveAttribute('aria-valuetext', /^.+, \d+\.\d bits$/);
  await chooser.click({ position: { x: 2, y: 8 } });
  expect(await figure.state()).toMatchObject({ at: 0 });
});

test('in the course, a Korean passage is all in the system’s fonts', async ({ lesson, page }) => {
  const figure = await lesson(ID, 'ko', 'play');
  await figure.set({ corpus: 'korean' });
  await expect(passageOf(figure)).toContainText(/[가-힣]/);
  const families = await passageOf(figure)
    .locator('tspan')
    .evaluateAll((letters) => letters.map((letter) => getComputedStyle(letter).fontFamily));
  expect(families.length).toBeGreaterThan(20);
  expect(families.join()).not.toContain('Likelihood');

  await intakeOf(figure).open();
  await intakeOf(figure).type(`비밀 일기. ${SHORT}`);
  await expect.poll(figure.state).toMatchObject({ corpus: 'own' });
  await page.reload();
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, location.href]))).not.toContain(
    '비밀',
  );
});

test('the offline file has both texts, and reads a file', async ({ page }) => {
  await page.goto(`${OFFLINE}?lang=en#${ID}/play`);
  const figure = await whenStarted(page);
  await expect(passageOf(figure)).toContainText(/[a-z]/);
  await figure.press('Korean');
  await expect(passageOf(figure)).toContainText(/[가-힣]/);
  await intakeOf(figure).open();
  await intakeOf(figure).pick('a.txt', Buffer.from(`\ufeff${SHORT}`, 'utf16le'));
  await expect.poll(figure.state).toMatchObject({ corpus: 'own', text: SHORT });
});

for (const [id, scene, name, field, longest] of [
  ['compress', '', 'Word, of up to 8 letters', 'word', 8],
  ['language-model', '', 'Start', 'start', 40],
  ['language-model', 'view=score', 'Sentence', 'phrase', 100],
]) {
  test(`${id}: the box for its ${field} keeps a text that is too long, and says that it is`, async ({ open }) => {
    const figure = await open(id, scene);
    const [box, warning] = [figure.box(name), figure.element.getByRole('alert').filter({ hasText: 'Too long' })];
    const fitting = 'ab'.repeat(longest / 2);
    await box.fill(fitting);
    await expect.poll(figure.state).toMatchObject({ [field]: fitting });
    await expect(warning).toHaveCount(0);

    await box.pressSequentially('cd');
    await expect(warning).toContainText(`up to ${longest} letters`);
    await expect(box).toHaveAttribute('aria-invalid', 'true');
    await box.press('Home');
    await box.press('Delete');
    await expect.poll(figure.state).toMatchObject({ [field]: `${fitting.slice(1)}c` });
    await expect(box).toHaveValue(`${fitting.slice(1)}cd`);
    await box.press('Delete');
    await expect(warning).toHaveCount(0);

    await box.fill(fitting.repeat(2));
    await figure.set({ [field]: 'cat' });
    await expect(box).toHaveValue('cat');
    await expect(warning).toHaveCount(0);
  });
}
