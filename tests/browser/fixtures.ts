import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { test as base, expect } from '@playwright/test';
import sirv from 'sirv';
import { catalogue } from '../../web/figures/catalogue.ts';
import { LESSONS } from '../../web/lessons/contents.ts';
import { supplyShippedFonts } from './shipped-fonts.ts';

export { expect };
export const dist = new URL('../../dist/', import.meta.url);
/** Every figure, unless the FIGURES setting lists some. */
export const FIGURES = process.env.FIGURES?.split(',') ?? Object.keys(catalogue);
/** Those of them that have a lesson. */
export const IN_COURSE = FIGURES.filter((id) => LESSONS.includes(id));
export const OFFLINE = new URL('likelihood-lab.html', dist).href;
export const partsOf = async (id) => (await import(`../../web/figures/${id}/parts.ts`)).parts;
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const SUB_PATH = '/some/sub-path';

export const centreOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

/** A figure, worked as a learner would work it. */
export function figureAt(page, element) {
  const handle = (name) => element.locator('svg').getByRole('slider', { name, exact: true });
  const box = (name) => element.getByRole('textbox', { name, exact: true });
  const grip = (name) => centreOf(handle(name).locator('.knob'));
  return {
    element,
    handle,
    box,
    grip,
    plot: element.locator('.plot'),
    formula: element.locator('.formulas'),
    sentence: element.locator('.sentence'),
    state: () => element.evaluate((figure) => figure.state),
    set: (patch) =>
      element.evaluate((figure, state) => {
        figure.state = state;
        return figure.ready;
      }, patch),
    press: (name) => element.getByRole('button', { name, exact: true }).click(),
    /** Where a tick's number stands, so that a drag can aim at the axis as it is drawn. */
    tick: (text, nth = 0) => centreOf(element.locator('.tick').getByText(text, { exact: true }).nth(nth)),
    async type(name, text) {
      await box(name).fill(text);
      await box(name).press('Enter');
    },
    async drag(name, to, { release = true } = {}) {
      const from = await grip(name);
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move((to.x ?? from.x) + (to.dx ?? 0), (to.y ?? from.y) + (to.dy ?? 0), { steps: 4 });
      if (release) await page.mouse.up();
    },
    /** A drag in which every frame is late. Gives each state that was drawn, with the texts of `outputs` just then. */
    async dragLate(name, { dx = 0, dy = 0 }, ...outputs) {
      const frames = await element.evaluateHandle(
        (_, nodes) => {
          const seen = [];
          addEventListener('change', ({ detail }) => {
            seen.push({ state: detail, texts: nodes.map((node) => node.value ?? node.textContent) });
            for (const start = performance.now(); performance.now() - start < 20; );
          });
          return seen;
        },
        await Promise.all(outputs.map((output) => output.elementHandle())),
      );
      const { x, y } = await grip(name);
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + dx, y + dy, { steps: 25 });
      await page.mouse.up();
      const seen = await frames.jsonValue();
      expect(seen.length).toBeGreaterThan(5);
      return seen;
    },
  };
}

/** Does something, and gives each text that `output` then shows. A message that fades cannot be missed. */
export async function textsDuring(output, act) {
  const seen = await output.evaluateHandle((element) => {
    const texts = [];
    new MutationObserver(() => texts.push(element.textContent)).observe(element, { childList: true });
    return texts;
  });
  await act();
  await expect.poll(() => seen.jsonValue()).not.toEqual([]);
  return seen.jsonValue();
}

export async function whenReady(page) {
  await page.evaluate(() => Promise.all([...document.querySelectorAll('likelihood-lab')].map(({ ready }) => ready)));
  await page.evaluate(() => document.fonts.ready.then(() => {}));
}

/** Waits for the lesson in the page to work, and gives its figure. */
export async function whenStarted(page) {
  await expect(page.locator('.lesson > .stage')).toBeVisible();
  await expect(page.locator('.still')).toHaveCount(0);
  await whenReady(page);
  return figureAt(page, page.locator('.lesson > .stage > likelihood-lab'));
}

/** The figures whose scenes take training. */
export const TRAINED = ['digits', 'language-model'];

export const whenIdle = ({ element }) =>
  expect.poll(() => element.evaluate(({ summary }) => summary?.busy), { timeout: 200_000 }).toBeFalsy();

export async function whenTrained({ element }) {
  await element.evaluate(() => new Promise(requestAnimationFrame));
  // The sentence may not be on show.
  await expect
    .poll(() => element.evaluate(({ summary }) => summary.sentence))
    .not.toMatch(/Loading|again from|Training up to|불러오는|(다시|까지) 학습하는/);
}

export const test = base.extend({
  /** dist/, served from a sub-path and from nowhere else. */
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const files = sirv(fileURLToPath(dist));
      const server = createServer((request, response) => {
        request.url = request.url.startsWith(`${SUB_PATH}/`) ? request.url.slice(SUB_PATH.length) : '/outside';
        files(request, response);
      });
      await once(server.listen(0, '127.0.0.1'), 'listening');
      await use(`http://127.0.0.1:${server.address().port}${SUB_PATH}/`);
      server.close();
    },
    { scope: 'worker' },
  ],

  /** Fresh seeds come from Math.random. A test must meet the same exercises on every run. */
  context: async ({ context }, use) => {
    await context.addInitScript(() => {
      // Such as a ResizeObserver's loop, which is not thrown and so is no pageerror.
      addEventListener('error', ({ error, message }) => error || console.error(message));
      // Each new page goes on to other numbers.
      let state = 20_260_101 + history.length;
      Math.random = () => {
        state = (state * 48_271) % 2_147_483_647;
        return state / 2_147_483_647;
      };
    });
    await use(context);
  },

  /** What the browser may log without failing the test. */
  tolerated: [/(?!)/, { option: true }],

  page: async ({ page, tolerated }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(page);
    expect(errors.filter((error) => !tolerated.test(error))).toEqual([]);
  },

  /** Whether `open` gives its figure the course's fonts. */
  shippedFonts: [true, { option: true }],

  /** Opens one figure from a link. */
  open: async ({ page, site, shippedFonts }, use) => {
    if (shippedFonts) await supplyShippedFonts(page);
    await use(async (id, query = '') => {
      await page.goto('about:blank');
      await page.goto(`${site}figure.html#figure=${id}&${query}`);
      await whenReady(page);
      return figureAt(page, page.locator('likelihood-lab'));
    });
  },

  /** Opens a lesson, at a step if one is named, and gives its figure. */
  lesson: ({ page, site }, use) =>
    use(async (id, language = 'en', step = '') => {
      await page.goto('about:blank');
      await page.goto(`${site}${language}/${id}.html${step && `#${step}`}`);
      return whenStarted(page);
    }),

  /** Opens the cover, and waits until its bell can be moved. */
  cover: ({ page, site }, use) =>
    use(async (language = 'en') => {
      await page.goto(`${site}${language}/index.html`);
      await expect(page.locator('.game').getByRole('slider')).toBeVisible();
    }),

  /** Each figure in turn, with its id: in its lesson's free play if it has one, and otherwise from a link. */
  everyFigure: ({ lesson, open }, use) =>
    use(async function* (language = 'en') {
      for (const id of FIGURES)
        yield [id, await (IN_COURSE.includes(id) ? lesson(id, language, 'play') : open(id, `lang=${language}`))];
    }),
});
