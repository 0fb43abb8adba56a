// Share and the docs name each part and each public reading, and an author's prose relies on those readings.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importFaults } from '../../tools/layers.ts';
import { readerOf } from '../../tools/site/lessons.ts';
import { textOf } from '../../tools/site/texts.ts';
import { afresh } from '../../web/figure-kit/memo.ts';
import { catalogue } from '../../web/figures/catalogue.ts';
import { measure as measureDigits } from '../../web/figures/digits/measure.ts';
import { Run } from '../../web/figures/digits/run.ts';
import { FAMILY_IDS } from '../../web/figures/fit/state.ts';
import { measure as measureWriter } from '../../web/figures/language-model/measure.ts';
import { partLabels, readingLabels } from '../../web/share/labels.ts';
import { initialState, patched } from '../../web/state/declaration.ts';
import { lab } from '../api/lab.ts';
import { EXTREMES } from '../browser/examples.ts';
import { digits } from '../digits.ts';
import { trained } from '../language-model.ts';

const FIT_DATA = [
  {},
  { preset: 'horse-kicks' },
  { preset: 'faithful' },
  { data: [0, 1, 1] },
  { data: [2, 3, 5], n: 6 },
  { data: [0.2, 0.3, 0.7] },
];
const MORE_SCENES = {
  digits: [{ rate: 100, steps: 20 }],
  'cross-entropy': [{ draws: 0 }, { draws: 5 }],
  repeat: [{ centre: 4.2 }],
  fit: FIT_DATA.flatMap((data) => [{ ...data, view: 'ranking' }, ...FAMILY_IDS.map((family) => ({ ...data, family }))]),
};
/** A categorical's probabilities are named by its outcomes, which are the data's. */
const BY_OUTCOME = /^([a-z]+_)?\d+$/;

/** The digits' readings need a run, which here is short and on a few digits. */
function afterTraining(state) {
  const [training, heldOut] = [digits(0, 128), digits(128, 178)].map(([images, labels]) => ({ images, labels }));
  const run = new Run(lab, { training, heldOut, shipped: true }, state);
  while (run.steps < Math.min(state.steps, 20) && !run.diverged) run.step();
  run.assess();
  return measureDigits(lab, state, (work, ...args) => work(...args), { run }).readings;
}

/** So do the language model's. Its run is cut short too. */
function afterWriting(given) {
  const state = { ...given, steps: Math.min(given.steps, 3) };
  const text = textOf(lab, state);
  return measureWriter(lab, state, afresh, { text, run: text && trained(text, state) }).readings;
}

async function readingsIn(id, patch = {}) {
  const { declaration } = catalogue[id];
  const state = patched(declaration, initialState(declaration), patch);
  if (id === 'language-model') return afterWriting(state);
  return id === 'digits' ? afterTraining(state) : (await readerOf(lab, id))(state);
}

for (const id of Object.keys(catalogue)) {
  test(`${id}: each part has a plain name of its own in both languages`, async () => {
    const { parts } = await import(`../../web/figures/${id}/parts.ts`);
    assert.deepEqual(Object.keys(partLabels[id]).sort(), Object.keys(parts).sort());
    for (const labels of [partLabels[id], readingLabels[id]].map(Object.values)) {
      for (const language of ['en', 'ko'])
        assert.equal(new Set(labels.map((label) => label[language])).size, labels.length);
      for (const { en, ko } of labels) assert.match(`${en}|${ko}`, /^[^$|{가-힣]+\|[^$|{]*([가-힣]|MLE)[^$|{]*$/);
    }
  });

  test(`${id}: each reading has a label, and each label says truly which scenes have it`, async () => {
    const { labels } = await import(`../../web/figures/${id}/labels.ts`);
    const scenes = [{}, ...EXTREMES[id], ...(MORE_SCENES[id] ?? [])].filter(({ file }) => !file);
    const all = await Promise.all(scenes.map((patch) => readingsIn(id, patch)));
    const seen = new Set(all.flatMap(Object.keys));
    assert.deepEqual(
      [...seen].filter((name) => !(name in labels.readings) && !BY_OUTCOME.test(name)),
      [],
    );
    const faults = Object.entries(readingLabels[id]).flatMap(([name, { only }]) => {
      const texts = all.map((readings) => readings[name]);
      if (!texts.some(Boolean)) return [`${name} is in no scene`];
      if (!only && !texts.every(Boolean)) return [`${name} is only in some scenes`];
      return texts.some((text) => /NaN|undefined|Infinity|[${(]/.test(text ?? '')) ? [`${name} is not a number`] : [];
    });
    assert.deepEqual(faults, []);
  });
}

test('only Share may import a figure’s labels', () => {
  assert.match(importFaults('web/figures/coin/view.ts', "import './labels.ts';").join(), /only Share/);
  assert.match(importFaults('web/share/labels.ts', "import '../figures/coin/view.ts';").join(), /only the catalogue/);
});

test('the coin reads its peak, and has no MLE without flips and no true p for other counts', async () => {
  const opening = await readingsIn('coin');
  // 0.5¹⁰, 0.7⁷ × 0.3³, and the log of that.
  assert.deepEqual(
    [opening.likelihood, opening.bestLikelihood, opening.bestLog],
    ['9.77\u00a0×\u00a010⁻⁴', '0.00222', '−6.109'],
  );
  assert.ok(opening.bias);
  assert.ok(!(await readingsIn('coin', { heads: 3 })).bias);
  assert.ok(!(await readingsIn('coin', { heads: 0, flips: 0 })).best);
});

test('with an author’s own pairs, the readings are of those and none is of the cats', async () => {
  const given = async (...scene) =>
    Object.fromEntries(Object.entries(await readingsIn(...scene)).filter(([, text]) => text));
  // The residuals are 1, 2 and 0 from y = x, and −0.5, 1 and −0.5 from the best line.
  assert.deepEqual(await given('regression', { x: [0, 1, 2], y: [1, 3, 2], line: [1, 0] }), {
    count: '3',
    slope: '1',
    intercept: '0',
    error: '1.667',
    bestSlope: '0.5',
    bestIntercept: '1.5',
    bestError: '0.5',
  });
  // Separable classes have no best curve, and a flat one loses ln 2.
  assert.deepEqual(await given('logistic', { x: [1, 2], y: [0, 1], line: [0, 0] }), {
    count: '2',
    slope: '0',
    intercept: '0',
    loss: '0.6931',
  });
});

test('a reading that a scene lacks is empty, and not a number that stands in for it', async () => {
  assert.equal((await readingsIn('cross-entropy', { draws: 0 })).mean, '');
  const unrolled = await readingsIn('die', { counts: [0, 0, 0, 0, 0, 0] });
  assert.deepEqual([unrolled.best1, unrolled.best6, unrolled.p1], ['', '', '0.1667']);
  const ranked = await readingsIn('fit', { data: [0, 1, 1], view: 'ranking' });
  assert.ok(Object.keys(ranked).some((name) => name.startsWith('behind_') && ranked[name] === ''));
  const sure = [1, ...Array(9).fill(0)];
  assert.equal((await readingsIn('three-models', { a: sure, b: sure, c: sure, label: 2, delta: false })).bestQ, '');
  const loading = (await readerOf(lab, 'digits'))(initialState(catalogue.digits.declaration));
  assert.deepEqual(
    Object.entries(loading).filter(([, text]) => text),
    [['guessing', '2.303']],
  );
});

test('the digits read their progress, even in a run that diverges', async () => {
  const { steps, epochs, accuracy, loss } = await readingsIn('digits', { steps: 20 });
  assert.deepEqual([steps, epochs], ['20', '10.0']);
  assert.ok(Number.parseFloat(accuracy) > 30 && Number(loss) < Math.LN10);
  assert.doesNotMatch(Object.values(await readingsIn('digits', { steps: 20, rate: 100 })).join(), /∞/);
});

test('where an author can bring their own subject, no reading or label names ours', () => {
  const own = Object.keys(catalogue).filter((id) =>
    ['classes', 'name', 'range'].some((name) => name in catalogue[id].declaration.fields),
  );
  assert.ok(own.length >= 6);
  for (const id of own) {
    const said = JSON.stringify([Object.values(partLabels[id]), readingLabels[id]]);
    assert.doesNotMatch(said, /\b(cats?|digits?|die|dice|faces?|rolls?)\b|고양이|주사위|숫자/i, id);
  }
});
