import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { test as base, dist, expect, figureAt, whenStarted, whenTrained } from './fixtures.ts';

const test = base.extend({
  /** Whether the host redirects x.html to x. */
  dropsHtml: [false, { option: true }],

  /** A copy of dist/ that can be released again, on a server that can be stopped. */
  copy: async ({ dropsHtml }, use, info) => {
    const folder = info.outputPath('site', 'lab');
    cpSync(dist, folder, { recursive: true });
    const files = sirv(join(folder, '..'), { dev: true, etag: true });
    const server = createServer((request, response) => {
      const bare = request.url.replace(/(index)?\.html(?=\?|$)/, '');
      if (dropsHtml && bare !== request.url) response.writeHead(308, { location: bare }).end();
      else files(request, response);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const stop = () => server.close().closeAllConnections();
    await use({ folder, stop, address: `http://127.0.0.1:${server.address().port}/lab/` });
    stop();
  },
});
test.use({ serviceWorkers: 'allow' });

/** Changes what a new build would change: its name in every script, the addresses, and the hashes. */
function release(folder, name) {
  const hash = (text) => createHash('sha256').update(text).digest('base64');
  const renamed = (text) =>
    text.replace(/likelihoodLab_\w+/g, `likelihoodLab_${name}`).replace(/(course\.js\?)\w+/, `$1${name}`);
  let worker = renamed(readFileSync(join(folder, 'service-worker.js'), 'utf8'));
  for (const file of [
    'index.html',
    ...['en', 'ko'].flatMap((each) => readdirSync(join(folder, each)).map((name) => `${each}/${name}`)),
    'course.js',
    'embed.js',
    ...readdirSync(join(folder, 'parts')).map((chunk) => `parts/${chunk}`),
  ]) {
    const old = readFileSync(join(folder, file), 'utf8');
    writeFileSync(join(folder, file), renamed(old));
    worker = worker.replace(hash(old), hash(renamed(old)));
  }
  writeFileSync(
    join(folder, 'service-worker.js'),
    worker.replace(
      /"[0-9a-f]{12}"/,
      `"${hash(name)
        .replace(/[^0-9a-f]/g, '0')
        .slice(0, 12)}"`,
    ),
  );
}

const buildOf = (page) =>
  page.evaluate(() =>
    Object.keys(window)
      .filter((key) => key.startsWith('likelihoodLab_'))
      .join(),
  );

/** Looks for a release, and says how its worker ended up. */
const update = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!['activated', 'redundant'].includes(installing.state)) await new Promise(requestAnimationFrame);
    return installing.state;
  });

async function visit(page, address) {
  await page.goto(address);
  await expect(page.locator('#kept')).toBeVisible();
}

test('after one visit, all of it works with the server stopped', async ({ page, copy }) => {
  await visit(page, copy.address);
  const session = await page.context().newCDPSession(page);
  expect((await session.send('Page.getAppManifest')).errors).toEqual([]);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download as one file' }).click(),
  ]);
  expect(readFileSync(await download.path()).equals(readFileSync(new URL('likelihood-lab.html', dist)))).toBe(true);

  copy.stop();
  await session.send('Network.clearBrowserCache');
  await page.goto(`${copy.address}en/digits.html#play`);
  const digits = await whenStarted(page);
  await digits.set({ steps: 200 });
  await whenTrained(digits);
  await expect(digits.sentence).toContainText('%');
  await page.goto(`${copy.address}ko/index.html`);
  await page.getByRole('searchbox').fill('우도');
  await expect(page.locator('#search li').first()).toContainText('가능도');
  await page.goto(`${copy.address}en/fit.html#play`);
  const fit = await whenStarted(page);
  await fit.press('Use my data');
  await fit.element.locator('textarea').fill('1, 2, 6');
  await expect(fit.plot).toContainText('n = 3');
  await fit.press('Share');
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Picture' })).toBeVisible();

  await page.goto(`${copy.address}figure.html#figure=coin&lang=ko`);
  await expect(page.locator('.sentence')).toContainText('0.7');
});

test('a new release replaces the old, and neither an open tab nor progress suffers', async ({
  page,
  copy,
  context,
}) => {
  await visit(page, copy.address);
  await page.goto(`${copy.address}en/die.html#play`);
  const die = await whenStarted(page);
  await figureAt(page, page.locator('#die lesson-checks')).type('Your answer', '9');
  await page.evaluate(() => caches.open('another site'));
  release(copy.folder, 'second');
  expect(await update(page)).toBe('activated');
  await die.press('Share');
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Picture' })).toBeVisible();

  release(copy.folder, 'third');
  expect(await update(page)).toBe('activated');
  expect(await page.evaluate(() => caches.keys())).toEqual(['another site', expect.any(String), expect.any(String)]);
  copy.stop();
  const later = await context.newPage();
  await visit(later, copy.address);
  expect(await buildOf(later)).toBe('likelihoodLab_third');
  await later.goto(`${copy.address}en/practice.html#play`);
  const practice = await whenStarted(later);
  await practice.set({ mode: 'progress' });
  await expect(practice.element.getByRole('row', { name: /A die’s MLE/ })).toContainText('1 / 2');
});

test.describe('on a host that redirects x.html to x', () => {
  test.use({ dropsHtml: true });

  test('both forms of an address open with the server stopped', async ({ page, copy }) => {
    await visit(page, copy.address);
    await page.goto(`${copy.address}en/coin.html#log`);
    await expect(page).toHaveURL(`${copy.address}en/coin#log`);
    await whenStarted(page);
    copy.stop();
    await page.reload();
    await expect((await whenStarted(page)).plot).toContainText('MLE 0.7');
    await page.getByRole('link', { name: '한국어' }).click();
    await expect((await whenStarted(page)).plot).toContainText('가능도');
    await visit(page, `${copy.address}ko/`);
    await page.goto(`${copy.address}figure#figure=coin`);
    await expect(page.locator('.sentence')).toContainText('0.7');
  });
});

test.describe('with no network', () => {
  test.use({ tolerated: /Failed to load resource/ });

  test('the download says so, and offers another way', async ({ page, copy }) => {
    await visit(page, copy.address);
    await expect(page.locator('#no-download')).toBeHidden();
    copy.stop();
    await page.getByRole('link', { name: 'Download as one file' }).click();
    await expect(page.locator('.cover').getByRole('alert')).toContainText(/could not be reached.*save it as a PDF/);
  });
});

test('a release that is half uploaded is not taken', async ({ page, copy }) => {
  await visit(page, copy.address);
  const first = await buildOf(page);
  release(copy.folder, 'second');
  cpSync(new URL('parts/mnist.js', dist), join(copy.folder, 'parts', 'mnist.js'));
  expect(await update(page)).toBe('redundant');
  copy.stop();
  await visit(page, `${copy.address}index.html`);
  expect(await buildOf(page)).toBe(first);
});
