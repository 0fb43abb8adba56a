// A seeded random walk over every figure. `npm run check:walk` takes a long one.
import { catalogue } from '../../web/figures/catalogue.ts';
import { written } from '../../web/state/declaration.ts';
import { expect, FIGURES, partsOf, TRAINED, test } from './fixtures.ts';
import { dice, MOVES } from './walker.ts';

const STEPS = Math.ceil(Number(process.env.WALK_STEPS ?? 800) / Object.keys(catalogue).length);
const SEED = Number(process.env.WALK_SEED ?? 1);
/** A step that has not been drawn by then has hung. */
const HANG_MS = 90_000;
const MIX = Object.entries({ control: 10, attribute: 6, link: 3, parts: 3, setting: 1 }).flatMap(([move, weight]) =>
  Array(weight).fill(move),
);

/** Runs in the page, once the figure is drawn. */
async function inspect(figure) {
  await figure.ready;
  const roots = (root) => [
    root,
    ...[...root.querySelectorAll('likelihood-lab')].flatMap(({ shadowRoot }) => roots(shadowRoot)),
  ];
  const { shadowRoot, state } = figure;
  // A walker's own junk is rightly shown back to it.
  const echoes = [state.name, state.xname, state.yname, state.kind].some((text) => /NaN|Infinity/.test(text));
  const parts = roots(shadowRoot).flatMap((root) => [
    ...root.querySelectorAll('.plot, .formulas, .sentence, .controls, table, pre'),
  ]);
  const markup = echoes ? '' : parts.map(({ innerHTML }) => innerHTML).join('');
  const marks = shadowRoot.querySelectorAll(
    '.plot :is(.curve, .area, .dot, .specks, .pixels, .tile, .card, .report, .paper, .text-notice, table)',
  );
  const show = figure.getAttribute('show')?.match(/[^,]+/g);
  return {
    state,
    show,
    pictures: shadowRoot.querySelectorAll('.picture').length,
    refusal: shadowRoot.querySelector('.fault')?.textContent,
    broken: markup.match(/.{0,60}(NaN|undefined|Infinity|\[object)/)?.[0],
    // Practice has no plot, and a scene that lacks its long file or its own text says why it has none.
    drawn:
      marks.length > 0 ||
      Boolean(state.file || shadowRoot.querySelector('.text-notice')) ||
      state.mode !== undefined ||
      figure.summary?.busy,
    sentence: figure.summary?.sentence,
  };
}

/** Runs in the page. The pictures as they stand, and as a new element draws the same scene with nothing left over. */
async function againstNew(figure) {
  const picturesOf = ({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll('.picture')].map(({ outerHTML }) =>
      outerHTML.replace(/<!--.*?-->/g, '').split('<'),
    );
  const settled = async (element) => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    await element.ready;
    return { state: element.state, busy: element.summary.busy, pictures: picturesOf(element) };
  };
  const old = await settled(figure);
  const twin = document.createElement('likelihood-lab');
  twin.setAttribute('figure', figure.getAttribute('figure'));
  twin.setAttribute('show', figure.getAttribute('show') ?? '');
  twin.lang = figure.shadowRoot.querySelector('.figure').lang;
  twin.style.cssText = `position: fixed; top: 0; width: ${figure.getBoundingClientRect().width}px`;
  twin.state = old.state;
  document.body.append(twin);
  await twin.ready;
  while (!old.busy && twin.summary.busy) await new Promise(requestAnimationFrame);
  const { pictures } = await settled(twin);
  twin.remove();
  // A compact figure keeps its height when that is within a pixel or two of what a new one would take.
  return old.busy || old.state.file || figure.getAttribute('layout') === 'compact' ? [] : [old.pictures, pictures];
}

for (const id of FIGURES) {
  test(`${id}: ${STEPS} random steps give no error, NaN, blank or stale plot, or hang`, async ({ open, page }) => {
    test.setTimeout(test.info().timeout + 5000 * STEPS);
    await page.setViewportSize({ width: 700, height: 1400 });
    await page.addInitScript(() => Object.assign(window, { print() {} }));
    await open(id);
    const element = page.locator('main > likelihood-lab');
    const errors = [];
    page.on('pageerror', ({ stack }) => errors.push(stack));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    const random = dice(7919 * SEED + 104_729 * Object.keys(catalogue).indexOf(id));
    const parts = await partsOf(id);
    let links = 0;
    const follow = (query) =>
      page.evaluate((hash) => {
        location.hash = hash;
        return new Promise((done) => addEventListener('hashchange', () => done(), { once: true }));
      }, `figure=${id}&${query}&link=${links++}`);

    let { state } = await element.evaluate(inspect);
    for (let step = 0; step < STEPS; step++) {
      const from = new URLSearchParams(written(catalogue[id].declaration, state));
      const move = MOVES[random.pick(MIX)];
      const take = async () => ({
        ...(await move({ id, page, element, state, random, follow })),
        ...(await element.evaluate(inspect)),
      });
      const { did, mayRefuse, refusal, ...now } = await test.step(`step ${step}, from ${from}`, take, {
        timeout: HANG_MS,
      });
      const where = `step ${step}: ${did}, from ${from}`;
      expect(errors, where).toEqual([]);
      if (refusal) {
        expect(mayRefuse, `${where} led to ${refusal}`).toBe(true);
        // The scene before it must come back from its link, exactly.
        await follow(from);
        expect((await element.evaluate(inspect)).state, where).toEqual(state);
        continue;
      }
      expect(now, where).toMatchObject({ broken: undefined, sentence: expect.stringMatching(/\S/) });
      if (!now.show) expect(now.drawn, where).toBe(true);
      else if (now.show.every((name) => parts[name] !== 'panel')) expect(now.pictures, where).toBe(0);
      state = now.state;
      // These also draw what their jobs hold.
      if (step % 3 > 0 || TRAINED.includes(id) || id === 'practice') continue;
      const [old, anew] = await element.evaluate(againstNew);
      expect(old, where).toEqual(anew);
    }
  });
}

test('pairs and lines at their limits are drawn, and can be fitted', async ({ open }) => {
  await expect((await open('regression', 'x=0,1e-300&y=0,1e100')).element).toContainText('Change its units');
  for (const id of ['regression', 'logistic']) {
    for (const x of [
      '-1e100,-1e100,2,1e100',
      '1e-80,1.0000000000000002e-80,1.0000000000000004e-80,1.0000000000000006e-80',
      '2001,2002,2003,2005',
    ]) {
      const y = id === 'logistic' ? '1,0,1,0' : '2,-1e100,1e100,-674';
      const figure = await open(id, `x=${x}&y=${y}&line=1e200,-1e200`);
      expect(await figure.element.evaluate(inspect), `${id} ${x}`).toMatchObject({
        refusal: undefined,
        broken: undefined,
      });
      await figure.element.getByRole('button', { name: 'Best fit' }).dispatchEvent('click');
      expect(await figure.element.evaluate(inspect), `${id} ${x}`).toMatchObject({
        refusal: undefined,
        broken: undefined,
      });
    }
  }
});

test("choosing a link's own data again keeps it", async ({ open }) => {
  const figure = await open('fit', 'data=1,2,4');
  await figure.element.getByRole('combobox', { name: 'Data' }).selectOption('own');
  expect(await figure.state()).toMatchObject({ data: [1, 2, 4] });
});
