// What a lesson downloads before it works, and whether its page holds still meanwhile.
import { gzipSync } from 'node:zlib';
import { chapters } from '../../web/lessons/contents.ts';
import { expect, PHONE, test, whenStarted } from './fixtures.ts';

const FIRST_THREE = chapters.slice(0, 3).flatMap(({ lessons }) => lessons);

test.use(PHONE);

/** Holds the scripts back until the page has been painted, as a slow network would. Gives the shifts that followed. */
async function visitSlowly(page, address) {
  let release = () => {};
  const painted = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/\.js\?/, (route) => painted.then(() => route.continue()));
  await page.goto('about:blank');
  await page.goto(address, { waitUntil: 'commit' });
  await expect(page.locator('[aria-current="step"] h2')).toBeInViewport();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  release();
  await whenStarted(page);
  await page.waitForLoadState('networkidle');
  await page.unrouteAll();
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().map(({ value, sources }) => `${value} ${sources.map(({ node }) => node?.className)}`);
  });
}

for (const language of ['en', 'ko']) {
  test(`${language}: a lesson of chapters 1 to 3 works after at most 220 kB, with no layout shift`, async ({
    page,
    site,
  }) => {
    let bodies = [];
    page.on('response', (response) => response.url().startsWith(site) && bodies.push(response.body()));
    for (const id of FIRST_THREE) {
      bodies = [];
      expect.soft(await visitSlowly(page, `${site}${language}/${id}.html`), id).toEqual([]);
      const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
      expect.soft(bytes, id).toBeLessThanOrEqual(220_000);
    }
  });
}

test('a link to a later step, and a return to one, are painted at that step', async ({ page, site }) => {
  expect(await visitSlowly(page, `${site}en/coin.html#luck`)).toEqual([]);
  expect(await visitSlowly(page, `${site}en/coin.html`)).toEqual([]);
  await expect(page.locator('[aria-current="step"]')).toHaveId('luck');
});
