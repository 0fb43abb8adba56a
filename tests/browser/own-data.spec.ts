import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { fontsIn, violationsIn } from './audits.ts';
import { expect, figureAt, OFFLINE, whenStarted } from './fixtures.ts';
import { test } from './hosts.ts';

const sample = (name) => readFileSync(new URL(`../unit/tables/${name}`, import.meta.url));
const manyRows = (count) => `x\n${Array.from({ length: count }, (_, i) => ((i * 7919) % 100_003) / 1000).join('\n')}`;

/** Opens the panel, and gives ways to bring data to it. */
async function intakeOf(page, selector = 'likelihood-lab') {
  const figure = figureAt(page, page.locator(selector).first());
  await figure.element.locator('[aria-expanded]').click();
  const panel = figure.element.locator('.intake');
  return {
    ...figure,
    sentence: figure.sentence.last(),
    panel,
    alert: panel.getByRole('alert'),
    paste: (text) => panel.locator('textarea').fill(text),
    choose: (name, bytes) =>
      panel.locator('[type=file]').setInputFiles({ name, mimeType: '', buffer: Buffer.from(bytes) }),
    async drop(name, bytes) {
      const dataTransfer = await page.evaluateHandle(
        ([file, list]) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([new Uint8Array(list)], file));
          return transfer;
        },
        [name, [...bytes]],
      );
      await figure.plot.first().dispatchEvent('drop', { dataTransfer });
    },
    pick: (name, label) => figure.element.getByLabel(name, { exact: true }).selectOption({ label }),
  };
}

for (const where of ['hosted', 'offline']) {
  test(`${where}: paste, drop, fit, and recover from a bad file, with no request`, async ({ page, site, context }) => {
    await page.goto(where === 'hosted' ? `${site}en/fit.html#play` : `${OFFLINE}#fit/play`);
    await whenStarted(page);
    const requests = [];
    context.on(
      'request',
      (request) => /^blob:|\/(parts\/[\w-]+\.js|fonts\.css)\?\w+$/.test(request.url()) || requests.push(request.url()),
    );
    const figure = await intakeOf(page, '#fit likelihood-lab');
    await figure.paste('17, 20, 23');
    await expect(figure.plot).toContainText('n = 3');
    await figure.press('Find the MLE');
    await expect(figure.sentence).toContainText('μ = 20, σ = 2.449');

    for (const name of ['korean-cp949.csv', 'workbook.xlsx']) {
      await figure.drop(name, sample(name));
      await expect(figure.panel).toContainText(`${name}: Values in use: 3`);
      await expect(figure.sentence).toContainText('μ = 4.533');
    }
    await figure.choose('broken.xlsx', sample('workbook.xlsx').subarray(0, 300));
    await expect(figure.alert).toContainText('The figure keeps the data that it had');
    expect((await figure.state()).data).toEqual([3.9, 4.6, 5.1]);
    await figure.paste('1\n3');
    await expect(figure.sentence).toContainText('μ = 2, σ = 1');
    await expect(figure.alert).toBeEmpty();
    expect(requests).toEqual([]);
  });
}

test('the preview shows what was read, and the encoding and separator can be changed', async ({ open, page }) => {
  await open('fit');
  const figure = await intakeOf(page);
  await figure.drop('cats.csv', sample('korean-cp949.csv'));
  await expect(figure.panel.getByLabel('Encoding')).toHaveValue('cp949');
  await expect(figure.panel.locator('.sheet')).toContainText('몸무게');
  await figure.pick('Encoding', 'Windows-1252');
  await expect(figure.panel.locator('.sheet')).toContainText('¸ö¹«°Ô');
  await figure.paste('a;b\n1,5;2,5\n3,5;4');
  await expect(figure.panel.getByLabel('Separator')).toHaveValue(';');
  await expect.poll(async () => (await figure.state()).data).toEqual([1.5, 3.5]);
  await figure.pick('Separator', 'tab');
  await expect(figure.alert).not.toBeEmpty();
  await figure.pick('Separator', 'semicolon');
  await expect(figure.alert).toBeEmpty();
});

test('a blank is not a zero, and a refusal names the row of the file', async ({ open, page }) => {
  await open('fit', 'family=gamma');
  const figure = await intakeOf(page);
  await figure.paste('Survey of cats\n\nname,kg\nTom,3.9\nAnn,\nZoe,heavy\nMax,-4\nSam,5');
  await expect(figure.sentence).toContainText('Row 7 is −4');
  await expect(figure.panel.locator('li')).toContainText(['Row 1', 'Row 5: no value', 'Row 6: not a number — heavy']);
  expect((await figure.state()).data).toEqual([3.9, -4, 5]);
});

test('ambiguous input asks, and changes nothing until it is answered', async ({ open, page }) => {
  await open('fit');
  const figure = await intakeOf(page);
  await figure.paste('1,234\n2,345');
  await expect(figure.panel.locator('.answers button')).toHaveCount(3);
  expect((await figure.state()).data).toBeNull();
  await figure.panel.getByRole('button', { name: /1\.234/ }).click();
  await expect.poll(async () => (await figure.state()).data).toEqual([1.234, 2.345]);
});

test('a frequency table is offered as weights, and labels become categories', async ({ open, page }) => {
  await open('fit', 'solved=true');
  const figure = await intakeOf(page);
  await figure.paste('deaths\tyears\n0\t109\n1\t65\n2\t22\n3\t3\n4\t1');
  await expect(figure.panel).toContainText('looks like a frequency table');
  expect((await figure.state()).data).toBeNull();
  await figure.press('Use the lit cells');
  await expect(figure.sentence).toContainText('λ = 0.61,');
  await figure.paste('H, T, H, H');
  await expect(figure.sentence).toContainText('p = 0.75,');
  await expect(figure.plot).toContainText('(0 = T, 1 = H)');
});

for (const [name, text, lit, family, estimate] of [
  ['across', 'Hits 0 1 2 3 4 5\nFrequency 229 211 93 35 7 1', 12, 'poisson', 'λ = 0.9288'],
  ['of classes', '150~160 5\n160~170 12\n170~180 9\n180~190 3', 8, 'normal', 'μ = 168.4'],
  ['of classes on one line', '150~160 5 / 160~170 12 / 170~180 9 / 180~190 3', 8, 'normal', 'μ = 168.4'],
  ['with colons', '1: 109\n2: 65\n3: 22\n4: 4', 8, 'poisson', 'λ = 1.605'],
  ['with shares', '0\t109\t0.545\n1\t65\t0.325\n2\t22\t0.11\n3\t4\t0.02\nTotal\t200\t1', 8, 'poisson', 'λ = 0.605'],
  ['with student numbers', 'student,height\n20230101,171\n20230155,165\n20221034,180', 3, 'normal', 'μ = 172,'],
]) {
  test(`a table ${name} is shown first, and then fitted as it is meant`, async ({ open, page }) => {
    await open('fit', `solved=true&family=${family}`);
    const figure = await intakeOf(page);
    await figure.paste(text);
    await expect(figure.panel.locator('.lit')).toHaveCount(lit);
    expect((await figure.state()).data).toBeNull();
    await figure.press('Use the lit cells');
    await expect(figure.sentence).toContainText(estimate);
  });
}

test('번호 is passed over, and a frequency table does not carry over to other data', async ({ open, page }) => {
  await open('fit', 'solved=true');
  const figure = await intakeOf(page);
  await figure.paste('번호\t키\n3\t171\n1\t165\n12\t180');
  await expect(figure.sentence).toContainText('μ = 172,');
  await figure.paste('0\t109\n1\t65\n2\t22');
  await figure.press('Use the lit cells');
  await figure.paste('0\t109\n1\t65\n2\t22\n3\t4');
  await expect(figure.sentence).toContainText('λ = 0.605');
  await figure.paste('0.5\t171\n0.2\t165\n0.8\t180');
  await expect(figure.panel.locator('.lit')).toHaveText(['0.5', '0.2', '0.8']);
  await figure.press('Use the lit cells');
  await expect.poll(figure.state).toMatchObject({ data: [0.5, 0.2, 0.8], counts: null });
});

test('a column of times says why it is not used, and can be', async ({ open, page }) => {
  await open('fit', 'solved=true');
  const figure = await intakeOf(page);
  await figure.paste('runner,time,age\nA,3:45,31\nB,4:10,25\nC,3:35,40');
  await expect(figure.panel).toContainText('“time” is not used, since 3:45 is a time');
  await figure.press('Read 3:45 as 225');
  await figure.press('Use the lit cells');
  await expect(figure.sentence).toContainText('μ = 230,');
});

test('in the grid the header is chosen, rows are left out, the table is turned and counts are named', async ({
  open,
  page,
}) => {
  await open('fit', 'solved=true');
  const figure = await intakeOf(page);
  await figure.paste('x,3,5,8,99\nseen,2,7,1,1\nheard,1,1,2,0');
  await expect(figure.panel.getByLabel('Swap rows and columns')).toBeChecked();
  await figure.panel.getByLabel('Swap rows and columns').uncheck();
  await figure.pick('Names are in', 'Row 1');
  await expect(figure.panel.locator('tr.header')).toContainText('99');
  await figure.panel.getByLabel('Swap rows and columns').check();
  await expect(figure.panel.locator('tr.header')).toContainText('heard');
  await figure.panel.getByLabel('Use row 5').press('Space');
  await expect(figure.panel.locator('tr.skipped')).toContainText('99');
  await expect(figure.panel.getByLabel('Use row 5')).toBeFocused();
  await figure.pick('Values', 'x');
  await figure.pick('Counts', 'heard');
  expect((await figure.state()).data).toBeNull();
  await figure.press('Use the lit cells');
  await expect(figure.sentence).toContainText('μ = 6,');
});

test('a choice that leaves nothing can be undone, and pairs keep their counts', async ({ open, page }) => {
  await open('fit');
  const figure = await intakeOf(page);
  await figure.paste('x,y,count\n1,0,3\n1,1,1\n2,0,1\n2,1,2');
  await figure.pick('Names are in', 'Row 5');
  await figure.press('Undo that');
  await figure.press('Use the lit cells');
  await figure.press('Fit a logistic curve');
  const inner = figureAt(page, figure.element.locator('likelihood-lab'));
  expect(await inner.state()).toMatchObject({ x: [1, 1, 1, 1, 2, 2, 2], y: [0, 0, 0, 1, 0, 1, 1] });
});

test('labels are never fitted as numbers', async ({ open, page }) => {
  await open('fit', 'solved=true&family=normal');
  const figure = await intakeOf(page);
  await figure.paste('red, blue, red, green, blue');
  await expect(figure.element.getByLabel('Family').locator('option')).toHaveText(['Bernoulli', 'Categorical']);
  await expect(figure.sentence).toContainText('the observed proportions');
  await figure.press('Ranking');
  await expect(figure.element).toContainText('Labels have no size');
  await figure.pick('Family', 'Categorical');
  await figure.paste('3.9, 4.6, 5.1');
  await expect(figure.sentence).toContainText('μ = 4.533');
  await figure.paste('kg,sex\n3.9,F\n4.6,M\n5.1,F');
  await figure.press('Fit a line');
  await expect(figure.alert).toContainText('these are labels');
});

test('a block of numbers is offered as one list', async ({ open, page }) => {
  await open('fit');
  const figure = await intakeOf(page);
  await figure.paste('4.1\t3.9\t5.2\n4.4\t4.8\t3.7');
  await figure.press('Use the lit cells');
  await expect.poll(async () => (await figure.state()).data).toEqual([4.1, 3.9, 5.2, 4.4, 4.8, 3.7]);
});

test('an edit keeps the number of trials, and Reset does not lose what was typed', async ({ open, page }) => {
  await open('fit', 'family=binomial');
  const figure = await intakeOf(page);
  await figure.paste('3, 5, 4');
  await expect(figure.plot).toContainText('n = 3');
  await figure.element.evaluate((element) => element.setAttribute('n', '12'));
  await figure.paste('3, 5, 4, 6');
  await expect.poll(figure.state).toMatchObject({ data: [3, 5, 4, 6], n: 12 });
  await figure.press('Reset');
  await expect.poll(figure.state).toMatchObject({ data: null });
  await figure.press('Use mine again');
  await expect.poll(figure.state).toMatchObject({ data: [3, 5, 4, 6] });
});

test('two columns go to the regression and logistic figures', async ({ open, page }) => {
  await open('fit');
  const figure = await intakeOf(page);
  await figure.paste('hours,score,result\n1,3,fail\n2,5,pass\n4,6,fail\n5,,pass\n7,11,pass');
  await figure.press('Fit a line');
  const inner = figureAt(page, figure.element.locator('likelihood-lab'));
  await expect(inner.box('Slope a')).toHaveValue('1.2619');
  await inner.handle('Height').press('ArrowUp');
  await expect(inner.sentence).toContainText('brings it down');
  await figure.press('Fit a logistic curve');
  await expect(figure.alert).toContainText('row 2 is not');
  await figure.pick('y', 'result');
  await figure.press('Fit a logistic curve');
  await expect(inner.plot).toContainText('result (0 = fail, 1 = pass)');
  expect(await inner.state()).toMatchObject({ x: [1, 2, 4, 5, 7], y: [0, 1, 0, 1, 1] });
});

test("a cell's text stays text, and Share says that a link carries the data", async ({ open, page }) => {
  await open('fit', 'solved=true');
  const figure = await intakeOf(page);
  const name = '<img src=x> $a$ {best|b}';
  await figure.paste(`${name}\n1\n2\n6`);
  await expect(figure.plot.locator('svg text', { hasText: name })).toHaveCount(1);
  await expect(figure.element.locator('img')).toHaveCount(0);
  expect((await figure.element.locator('.code pre').allTextContents()).join()).not.toContain('img');
  await figure.press('Share');
  await expect(page.getByRole('dialog').locator('.notice')).toContainText('can read every value');
});

test('the open panel passes axe, and has its own fonts', async ({ open, page }) => {
  await open('fit', 'lang=ko&solved=true&view=ranking');
  await page.locator('footer').evaluate((footer) => footer.remove());
  const figure = await intakeOf(page);
  for (const text of ['1,234\n2,345', 'Title\n\na,b\n1,2\n2,\n4,7', '150~160 5\n160~170 12']) {
    await figure.paste(text);
    await expect(figure.panel.locator(text.startsWith('1,') ? '.answers' : '.sheet')).toContainText(text.slice(0, 5));
    expect(await violationsIn(page)).toEqual([]);
    expect((await fontsIn(page)).borrowed).toEqual([]);
  }
});

test('a million rows load in a worker, with progress, and can be cancelled', async ({ open, page }) => {
  await open('fit');
  const figure = await intakeOf(page);
  const million = manyRows(1e6);
  // The worker is handed no file until the test has seen it and cancelled, however fast the machine would read.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = () => {
      Worker.prototype.postMessage = postMessage;
      window.isHeld = true;
    };
  });
  await figure.choose('long.csv', million);
  await page.waitForFunction(() => window.isHeld);
  await expect(figure.panel.getByRole('progressbar')).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(1);
  await figure.press('Cancel');
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(figure.plot).toContainText('n = 144');

  await figure.choose('long.csv', million);
  await expect(figure.plot).toContainText('n = 1,000,000');
  await figure.press('Find the MLE');
  await expect(figure.sentence).toContainText('σ = 28.868');
  await figure.drag('Mean μ, Spread σ', { dx: 30 });
  await expect(figure.sentence).toContainText('below the maximum');
  await expect(figure.element.locator('.code pre').first()).toContainText('data.csv');

  await figure.press('Share');
  const dialog = page.getByRole('dialog');
  await expect(dialog.locator('.notice')).toContainText('only a picture can show it');
  await dialog.getByRole('button', { name: 'Picture' }).click();
  await expect(dialog.locator('img')).toHaveAttribute('alt', /below the maximum/);
  await page.keyboard.press('Escape');
  const { file } = await figure.state();
  await figure.press('Reset');
  await expect.poll(() => page.workers().length).toBe(0);
  await expect((await open('fit', `file=${file}`)).sentence).toContainText('too long for a link');
});

test('past a limit it refuses, and keeps the data', async ({ open, page }) => {
  await open('fit', 'data=1,2,3');
  const figure = await intakeOf(page);
  await figure.choose('long.csv', '1\n'.repeat(2_100_000));
  await expect(figure.alert).toContainText('the limit is 2,000,000');
  // Its directory says that this sheet unpacks to 450 MB.
  const workbook = Buffer.from(zipSync({ 'xl/worksheets/sheet1.xml': new Uint8Array(1e6) }, { level: 0 }));
  workbook.writeUInt16LE(8, workbook.lastIndexOf('PK\x01\x02') + 10);
  workbook.writeUInt32LE(4.5e8, workbook.lastIndexOf('PK\x01\x02') + 24);
  await figure.choose('huge.xlsx', workbook);
  await expect(figure.alert).toContainText('too large once unpacked');
  expect((await figure.state()).data).toEqual([1, 2, 3]);
});

test.describe('where a policy forbids workers', () => {
  test.use({ tolerated: /Content Security Policy/ });

  test('a long file is read and fitted on the page', async ({ host, page, site }) => {
    await host('<script src="SITE/embed.js"></script><likelihood-lab figure="fit"></likelihood-lab>', {
      'content-security-policy': `script-src ${site} 'wasm-unsafe-eval'`,
    });
    const figure = await intakeOf(page);
    await figure.choose('long.csv', manyRows(20_000));
    await expect(figure.plot).toContainText('n = 20,000');
  });
});
