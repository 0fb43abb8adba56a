// What an embed downloads, and how it looks with so little.
import { gzipSync } from 'node:zlib';
import { flaws, fontsIn } from './audits.ts';
import { EXTREMES } from './examples.ts';
import { expect, FIGURES, figureAt, whenIdle, whenReady } from './fixtures.ts';
import { test as base } from './hosts.ts';

const LIGHTEST = ['coin', 'entropy'];
const UNLIMITED = ['fit', 'digits', 'practice'];
/** These bring the whole core, and a book. */
const WITH_TEXT = ['next-letter', 'language-model', 'compress'];
const FIVE = ['cat-likelihood', 'coin', 'cat-mle', 'cross-entropy', 'softmax'];

const post = (language, ids) =>
  `<html lang="${language}"><script src="SITE/embed.js"></script>${ids.map((id) => `<likelihood-lab figure="${id}"></likelihood-lab>`).join('')}`;

const test = base.extend({
  /** The gzipped bytes of all that a visit fetches from dist/, and of all but the core. */
  weigh: ({ page, site }, use) =>
    use(async (visit) => {
      const responses = [];
      const note = (response) => response.url().startsWith(site) && responses.push(response);
      page.on('response', note);
      await visit();
      await whenReady(page);
      await page.waitForLoadState('networkidle');
      page.off('response', note);
      const sum = async (some) =>
        (await Promise.all(some.map((each) => each.body()))).reduce((total, body) => total + gzipSync(body).length, 0);
      const rest = responses.filter((each) => !/-core\.js/.test(each.url()));
      expect(responses.length - rest.length).toBe(1);
      return { all: await sum(responses), besideCore: await sum(rest) };
    }),
});

for (const language of ['en', 'ko']) {
  for (const id of LIGHTEST) {
    test(`${language}: ${id} takes at most 110 kB, and 50 beside the core`, async ({ host, page, site, weigh }) => {
      const { all, besideCore } = await weigh(() => host(post(language, [id])));
      expect.soft(besideCore).toBeLessThanOrEqual(50_000);
      expect.soft(all).toBeLessThanOrEqual(110_000);
      const linked = await weigh(() => page.goto(`${site}figure.html#figure=${id}&lang=${language}`));
      expect(linked.all, 'from a link or in an iframe').toBeLessThanOrEqual(110_000);
    });
  }

  test(`${language}: each other figure takes under 150 kB`, async ({ host, weigh }) => {
    for (const id of FIGURES.filter((each) => ![...LIGHTEST, ...UNLIMITED, ...WITH_TEXT].includes(each))) {
      expect.soft((await weigh(() => host(post(language, [id])))).all, id).toBeLessThan(150_000);
    }
  });

  test(`${language}: each figure with a text takes under 360 kB`, async ({ host, weigh }) => {
    for (const id of FIGURES.filter((each) => WITH_TEXT.includes(each))) {
      expect.soft((await weigh(() => host(post(language, [id])))).all, id).toBeLessThan(360_000);
    }
  });

  test(`${language}: five basic figures take at most 195 kB`, async ({ host, weigh }) => {
    expect((await weigh(() => host(post(language, FIVE)))).all).toBeLessThanOrEqual(195_000);
  });

  test(`${language}: each figure brings the font of its formulas, and fits in the system's fonts`, async ({
    host,
    page,
  }) => {
    for (const id of FIGURES) {
      await host(post(language, [id]));
      await whenReady(page);
      const figure = figureAt(page, page.locator('likelihood-lab').first());
      expect.soft(await figure.element.evaluate(flaws), id).toEqual([]);
      const opening = await figure.state();
      for (const patch of [{}, ...EXTREMES[id].slice(id === 'coin' ? 0 : -1)]) {
        await figure.set({ ...opening, ...patch });
        // A figure that is still at work replaces the nodes that are being looked at.
        await whenIdle(figure);
        const { borrowed } = await fontsIn(page, 'math');
        expect
          .soft(
            borrowed.filter((text) => !/\p{Script=Hangul}/u.test(text)),
            id,
          )
          .toEqual([]);
      }
    }
  });
}
