// `show`, the compact layout and transitions.
import { flaws } from './audits.ts';
import { EXTREMES } from './examples.ts';
import { expect, FIGURES, PHONE, partsOf, TRAINED, test, whenIdle } from './fixtures.ts';

const setAttributes = (figure, attributes) =>
  figure.element.evaluate(async (element, all) => {
    for (const [name, value] of Object.entries(all)) element.setAttribute(name, value);
    await element.ready;
  }, attributes);

const markupOf = (figure) =>
  figure.element
    .locator('.body')
    .first()
    .evaluate((body) => body.innerHTML.replace(/<!--.*?-->|\s/g, ''));

/** Runs in the page: the tallest stretch of the body in which nothing is drawn. */
function widestGap({ shadowRoot }) {
  const body = shadowRoot.querySelector('.body');
  const ink = [...body.querySelectorAll('svg *:not(g, svg), button, input, select, math, li, p, td, summary, canvas')]
    // What is folded away still has a box, but is not drawn.
    .filter((each) => !each.closest('details:not([open]) > :not(summary)'))
    .map((each) => each.getBoundingClientRect())
    .filter(({ width, height }) => width + height > 0)
    .sort((a, b) => a.top - b.top);
  let { top: reached, bottom: end } = body.getBoundingClientRect();
  let gap = 0;
  for (const { top, bottom } of [...ink, { top: end, bottom: end }]) {
    gap = Math.max(gap, top - reached);
    reached = Math.max(reached, bottom);
  }
  return gap;
}

for (const id of FIGURES) {
  const parts = await partsOf(id);
  const names = Object.keys(parts);
  const ofKind = (kind) => names.filter((name) => parts[name] === kind);
  async function* scenesOf(figure) {
    const opening = await figure.state();
    for (const patch of [{}, ...EXTREMES[id]]) {
      await figure.set({ ...opening, ...patch });
      await whenIdle(figure);
      yield JSON.stringify(patch);
    }
  }

  test(`${id}: each part draws something, and the figure is sound without it`, async ({ open }) => {
    test.slow();
    const figure = await open(id);
    const idle = new Set(names);
    for await (const scene of scenesOf(figure)) {
      // A layer may need its panel to have the picture to itself.
      const alone = ofKind('panel').map((panel) => [panel, ...ofKind('layer')]);
      for (const shown of [names, ...alone]) {
        const tried = shown.filter((name) => idle.has(name) && (shown === names || parts[name] === 'layer'));
        if (tried.length === 0) continue;
        await setAttributes(figure, { show: shown === names ? '' : shown.join() });
        const whole = await markupOf(figure);
        for (const name of tried) {
          await setAttributes(figure, { show: shown.filter((each) => each !== name).join() });
          expect.soft(await figure.element.evaluate(flaws), `${scene} without ${name}`).toEqual([]);
          if ((await markupOf(figure)) !== whole) idle.delete(name);
        }
      }
      if (idle.size === 0) break;
    }
    expect([...idle]).toEqual([]);
  });

  test(`${id}: a part on its own leaves no gap`, async ({ open }) => {
    // An untrained network's charts are rightly empty.
    const figure = await open(id, TRAINED.includes(id) ? 'steps=200' : '');
    await whenIdle(figure);
    for (const show of names.filter((name) => parts[name] !== 'layer')) {
      await setAttributes(figure, { show });
      expect.soft(await figure.element.evaluate(widestGap), show).toBeLessThan(32);
      expect.soft(await figure.element.evaluate(flaws), show).toEqual([]);
    }
  });

  test(`${id}: a transition to each extreme is drawn all the way, and arrives`, async ({ open, page }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    const figure = await open(id);
    const opening = await figure.state();
    for (const patch of EXTREMES[id]) {
      const end = { ...opening, ...patch };
      const { faults, state } = await figure.element.first().evaluate(async (element, to) => {
        const found = new Set();
        let playing = true;
        element.transition(to).finally(() => {
          playing = false;
        });
        while (playing) {
          await new Promise(requestAnimationFrame);
          found.add(element.shadowRoot.innerHTML.match(/.{0,60}(NaN|undefined|class="fault).{0,60}/)?.[0]);
        }
        return { faults: [...found].filter(Boolean), state: element.state };
      }, end);
      expect(faults, JSON.stringify(patch)).toEqual([]);
      await figure.set(end);
      expect(state).toEqual(await figure.state());
    }
  });

  test.describe(() => {
    test.use(PHONE);
    for (const language of ['en', 'ko']) {
      test(`${id}, ${language}: the compact layout fits 360 × 330`, async ({ open }) => {
        test.slow();
        const figure = await open(id, `layout=compact&lang=${language}`);
        async function expectFit(where) {
          expect.soft((await figure.element.first().boundingBox()).height, where).toBeLessThanOrEqual(330);
          expect.soft(await figure.element.evaluate(flaws), where).toEqual([]);
        }
        const opening = await figure.state();
        for await (const scene of scenesOf(figure)) await expectFit(scene);
        await figure.set(opening);
        // Each panel with the next, and each control with the next two.
        const [panels, controls] = [ofKind('panel'), ofKind('control')];
        const from = (list, i, count) => [...new Set([...list, ...list].slice(i % list.length).slice(0, count))];
        for (let i = 0; i < Math.max(panels.length, controls.length); i++) {
          const show = [...from(panels, i, 2), ...from(controls, i, 3)].join();
          await setAttributes(figure, { show });
          await expectFit(show);
        }
      });
    }
  });
}

test('show draws only what it names, and the words keep to that', async ({ open }) => {
  const coin = await open('coin', 'show=flips,likelihood,p,sentence,legend');
  await expect(coin.element.getByRole('slider')).toHaveCount(2);
  await expect(coin.element.locator('.body')).not.toContainText(/MLE|tangent|interval|log|area/);
  await expect(coin.sentence).toHaveText('A coin with p = 0.5 gives these flips a likelihood of 9.77 × 10⁻⁴.');
  await setAttributes(coin, { show: 'flips,likelihod' });
  await expect(coin.element.getByRole('alert')).toContainText(
    'no part "likelihod". Its parts are flips, likelihood, log',
  );
  await setAttributes(coin, { show: 'p' });
  await expect(coin.element.locator('.picture')).toHaveCount(0);
  expect((await coin.element.boundingBox()).height).toBeLessThan(140);
});

/** Plays a transition by a clock of its own, and gives each state that was drawn, with its formula. */
async function framesOf(page, figure, patch, reducedMotion = 'no-preference') {
  await page.emulateMedia({ reducedMotion });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const played = await figure.element.evaluateHandle((element, end) => {
    const frames = [];
    const formula = () => element.shadowRoot.querySelector('.formulas').textContent;
    element.addEventListener('change', ({ detail }) => frames.push({ ...detail, formula: formula() }));
    return { frames, done: element.transition(end) };
  }, patch);
  await page.clock.runFor(600);
  return played.evaluate(({ frames, done }) => done.then(() => frames));
}

test('every frame of a transition is a true state, and the last is the one asked for', async ({ open, page }) => {
  const frames = await framesOf(page, await open('coin'), { heads: 70, flips: 100, p: 0.8123, seed: 5 });
  expect(frames.length).toBeGreaterThan(10);
  expect(frames.at(-1)).toMatchObject({ heads: 70, flips: 100, p: 0.8123 });
  for (const { heads, flips, p, seed, formula } of frames) {
    expect(seed).toBe(5);
    const log = heads * Math.log(p) + (flips - heads) * Math.log(1 - p);
    expect(formula).toContain(log.toFixed(3).replace('-', '−'));
  }
});

test('probabilities sum to 1 all the way', async ({ open, page }) => {
  const frames = await framesOf(page, await open('entropy'), { die: [0, 0, 0, 0, 0.3, 0.7] });
  expect(frames.length).toBeGreaterThan(10);
  for (const { die } of frames) expect(die.reduce((sum, p) => sum + p)).toBeCloseTo(1, 12);
});

test('a transition cuts with reduced motion, gives way to a change, and refuses a bad end', async ({ open, page }) => {
  const coin = await open('coin');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const interrupted = await coin.element.evaluate(async (element) => {
    const playing = element.transition({ p: 1 });
    element.state = { p: 0.25 };
    await playing;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return element.state.p;
  });
  expect(interrupted).toBe(0.25);
  await expect(coin.element.evaluate((element) => element.transition({ heads: 11 }))).rejects.toThrow(
    'must not exceed',
  );
  expect((await framesOf(page, coin, { p: 0.9 }, 'reduce')).map(({ p }) => p)).toEqual([0.9]);
});
