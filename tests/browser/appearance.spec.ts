// What can be measured of the look. The rest takes screenshots and a pair of eyes.
import { createRequire } from 'node:module';
import { expect, FIGURES, PHONE, test } from './fixtures.ts';

const EXTREMES = {
  'cat-probability': [
    { sigma: 0.1, mu: 5.5, from: 6.5, to: 6.5 },
    { sigma: 0.1, mu: 3.8, from: 2.65, to: 3.05 },
    { sigma: 1, mu: 2.5, from: 1.5, to: 1.5 },
  ],
  'cat-likelihood': [
    { sigma: 0.25, mu: 7 },
    { mu: 5, sigma: 0.25 },
    { view: 'map', mu: 3, sigma: 1.2 },
  ],
  'three-bells': [
    { sample: '1000' },
    { points: [8, 9, 12, 20, 25, 26, 31, 32], means: [8, 20, 32], sigma: 0.2, selected: 8 },
  ],
  coin: [
    { heads: 0, flips: 0 },
    { heads: 10, p: 0 },
    { heads: 0, flips: 1e6, p: 1, zoom: true },
    { heads: 551, flips: 1010, reveal: true },
    { heads: 178_078, flips: 350_757, zoom: true },
    { heads: 175_420, flips: 350_757, coefficient: true, p: 1e-300 },
  ],
  die: [{ rolls: 0 }, { die: 'wolf' }, { die: 'fair', rolls: 99_999, p: [0, 0, 0, 0, 0, 1] }],
  'cat-mle': [{ steps: 200 }, { mu: 3.8, sigma: 0.3, rate: 0.5, steps: 500 }],
  repeat: [{ samples: 1 }, { size: 2, unbiased: true, samples: 10_000 }, { size: 50, samples: 10_000 }],
  'cross-entropy': [
    { truth: [1, 0, 0, 0], model: [0, 0, 0, 1], unit: 'bits' },
    { view: 'draws', draws: 0 },
    { view: 'draws', draws: 10_000, observed: true, model: [0.5, 0.5, 0, 0] },
  ],
  regression: [
    { slope: 8, intercept: 20, outlier: 22 },
    { slope: 0, intercept: -20, noise: 'laplace', cats: 'ends' },
  ],
  logistic: [
    { slope: 40, midpoint: 3.2, weight: 2 },
    { slope: 1, midpoint: 3.2, weight: 3.9, cats: 'separable' },
  ],
  'three-models': [
    { label: 4, delta: true },
    { label: 9, c: [0, 0, 0, 0, 0, 0, 0, 0, 0, 1] },
  ],
  softmax: [
    { logits: [1000, -1000, 999, 0, 0, 0, 0, 0, 0, 12.5], label: 9 },
    { logits: Array(10).fill(-1000), recipe: 'naive', label: 0 },
  ],
  digits: [
    ...['draw', 'mistakes', 'weights', 'confidence'].map((view) => ({ view, steps: 500 })),
    { rate: 100, steps: 9, view: 'mistakes' },
  ],
  entropy: [
    { coin: 0.01, die: [0.01, 0.04, 0, 0.15, 0.1, 0.7] },
    { die: [0.001, 0.001, 0.995, 0.001, 0.001, 0.001] },
    { coin: 1, die: [1, 0, 0, 0, 0, 0], unit: 'bits' },
  ],
};

/** Runs in the page, and lists what is wrong with one figure. */
function flaws({ shadowRoot }) {
  const card = shadowRoot.querySelector('.figure').getBoundingClientRect();
  const boxes = (selector) =>
    [...shadowRoot.querySelectorAll(selector)]
      .map((element) => ({ text: element.textContent.trim(), box: element.getBoundingClientRect() }))
      .filter(({ text }) => text);
  const clipped = boxes('.label, math, button, .toggle, .legend li').filter(
    ({ box }) => box.left < card.left || box.right > card.right,
  );
  // A text's box is taller than its ink.
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 5;
  const labels = boxes('.label');
  const collisions = labels.flatMap((a, i) =>
    labels
      .slice(0, i)
      .filter((b) => overlap(a.box, b.box))
      .map((b) => `${a.text} hits ${b.text}`),
  );
  const broken = shadowRoot.innerHTML.match(/NaN|undefined|Infinity|\[object/g) ?? [];
  const empty = [...shadowRoot.querySelectorAll('mn')]
    .filter(({ textContent }) => !textContent)
    .map(() => 'an empty slot');
  return [...clipped.map(({ text }) => `${text} is clipped`), ...collisions, ...broken, ...empty];
}

async function whenTrained({ element, sentence }) {
  await element.evaluate(() => new Promise(requestAnimationFrame));
  await expect(sentence).not.toContainText(/Loading|again from|불러오는|다시 학습하는/, { timeout: 60_000 });
}

const openEverything = (page) =>
  page.evaluate(() => {
    for (const button of document.querySelectorAll('[data-step="all"]')) button.click();
    for (const { shadowRoot } of document.querySelectorAll('likelihood-lab'))
      shadowRoot.querySelector('details')?.toggleAttribute('open', true);
    for (const prediction of document.querySelectorAll('.predict')) prediction.dataset.verdict = 'right';
  });

for (const [device, options] of Object.entries({ phone: PHONE, desktop: {} })) {
  test.describe(device, () => {
    test.use(options);

    for (const language of ['en', 'ko']) {
      test(`${language}: no label collides, clips or shows NaN, at the extremes too`, async ({ course }) => {
        const figure = await course(`?lang=${language}`);
        for (const id of FIGURES) {
          const opening = await figure(id).state();
          await figure(id).element.scrollIntoViewIfNeeded();
          for (const patch of [{}, ...EXTREMES[id]]) {
            await figure(id).set({ ...opening, ...patch });
            if (id === 'digits') await whenTrained(figure(id));
            expect.soft(await figure(id).element.evaluate(flaws), `${id} ${JSON.stringify(patch)}`).toEqual([]);
          }
        }
      });

      test(`${language}: formulas fit their column, and a figure and its controls fit the screen`, async ({
        course,
        page,
      }) => {
        const figure = await course(`?lang=${language}`);
        await openEverything(page);
        const { width, height } = page.viewportSize();
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
        const spilling = await page.$$eval('.formula', (all) =>
          all.filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent),
        );
        expect(spilling).toEqual([]);
        const bar = await page.locator('.bar').boundingBox();
        for (const id of FIGURES) {
          const [whole, sentence] = [await figure(id).element.boundingBox(), await figure(id).sentence.boundingBox()];
          expect.soft(sentence.y - whole.y, id).toBeLessThan(height - bar.height);
        }
      });
    }
  });
}

for (const [language, colorScheme] of [
  ['en', 'light'],
  ['ko', 'dark'],
]) {
  test(`${language}: every character is drawn in a font that ships with the page`, async ({ course, page }) => {
    await course(`?lang=${language}`);
    await openEverything(page);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('DOM.enable');
    await devtools.send('CSS.enable');
    const { root } = await devtools.send('DOM.getDocument', { depth: -1, pierce: true });
    const inside = (node) => [...(node.children ?? []), ...(node.shadowRoots ?? [])];
    const textIn = (node) =>
      inside(node)
        .map(({ nodeValue }) => nodeValue)
        .join('')
        .replace(/[\s\u2061]/g, '');
    const withText = (node) => [
      ...(node.nodeType === 1 && textIn(node) ? [node] : []),
      ...inside(node).flatMap(withText),
    ];
    const borrowed = await Promise.all(
      withText(root).map(async (node) => {
        const { fonts } = await devtools.send('CSS.getPlatformFontsForNode', { nodeId: node.nodeId });
        return fonts
          .filter(({ isCustomFont }) => !isCustomFont)
          .map(({ familyName }) => `${textIn(node)}: ${familyName}`);
      }),
    );
    expect(borrowed.length).toBeGreaterThan(1000);
    expect([...new Set(borrowed.flat())]).toEqual([]);
  });

  test(`${language}, ${colorScheme}: axe finds nothing`, async ({ course, page }) => {
    await page.emulateMedia({ colorScheme });
    await course(`?lang=${language}`);
    await openEverything(page);
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core') });
    const { violations } = await page.evaluate(() =>
      window.axe.run({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21aa', 'wcag22aa'] }),
    );
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120))}`)).toEqual([]);
  });
}

// These are not characters in the markup, so a font subset can lose them unseen.
test('root signs are drawn, and brackets and integrals stretch', async ({ course, page }) => {
  await course();
  await openEverything(page);
  const signs = await page.$$eval('[lang="en"].in msqrt', (all) =>
    all.map((root) => root.firstElementChild.getBoundingClientRect().left - root.getBoundingClientRect().left),
  );
  expect(signs.length).toBeGreaterThan(1);
  expect(Math.min(...signs)).toBeGreaterThan(8);
  const lesson = page.locator('#cat-probability [lang="en"].in');
  for (const tall of [lesson.locator('mo[stretchy="true"]'), lesson.getByText('∫')]) {
    expect((await tall.first().boundingBox()).height).toBeGreaterThan(30);
  }
});
