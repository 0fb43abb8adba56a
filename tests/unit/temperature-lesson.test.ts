// What weight decay and temperature do for the real network, and the numbers that the lesson takes from its run.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { source } from '../../tools/site/files.ts';
import { afresh } from '../../web/figure-kit/memo.ts';
import { catalogue } from '../../web/figures/catalogue.ts';
import { gathered, halvesOf, slice } from '../../web/figures/digits/data.ts';
import { measure } from '../../web/figures/digits/measure.ts';
import { shelfFor } from '../../web/figures/digits/run.ts';
import { scalingOf } from '../../web/figures/digits/scaling.ts';
import { sceneOf } from '../../web/lessons/storyboard.ts';
import { storyboard } from '../../web/lessons/temperature/steps.ts';
import { initialState } from '../../web/state/declaration.ts';
import { lab } from '../api/lab.ts';
import { digits } from '../digits.ts';

const { declaration } = catalogue.digits;
const opening = initialState(declaration);
const [images, labels] = digits(0, 5000);
const all = { images, labels };
const data = { training: slice(all, 0, 4000), heldOut: slice(all, 4000, 5000), shipped: true };
const shelf = shelfFor(lab, data);

function trained(scene) {
  const state = { ...opening, steps: 4000, ...scene };
  const run = shelf.take(state);
  while (run.steps < state.steps) run.step();
  run.assess();
  return run;
}

for (const seed of [1, 2, 3]) {
  test(`seed ${seed}: a decay of 0.002 lowers the final held-out loss, which no longer turns up`, () => {
    const [plain, decayed] = [0, 0.002].map((decay) => trained({ seed, decay }));
    const least = (run) => Math.min(...run.history.map(({ heldOut }) => heldOut.loss));
    assert.ok(decayed.latest.heldOut.loss < 0.85 * plain.latest.heldOut.loss);
    assert.ok(plain.latest.heldOut.loss > 1.08 * least(plain));
    assert.ok(decayed.latest.heldOut.loss < least(plain));
  });

  test(`seed ${seed}: the fitted temperature lowers the other half's loss, and leaves its accuracy`, () => {
    const run = trained({ seed });
    const { best } = scalingOf(lab, run, 1, afresh);
    const { before, after } = scalingOf(lab, run, best.temperature, afresh);
    assert.equal(best.status, 'ok');
    assert.ok(after.judging.loss < 0.85 * before.judging.loss);
    assert.equal(after.judging.accuracy, before.judging.accuracy);
  });
}

test('the strongest prior on the slider is worse than none', () => {
  assert.ok(trained({ decay: 0.02 }).latest.heldOut.loss > trained({}).latest.heldOut.loss);
});

test('the halves share no digit, and are alike in their labels in any order', () => {
  const tally = (set) => [...Array(10).keys()].map((k) => set.labels.filter((label) => label === k).length);
  const pictures = (set) => [...set.labels.keys()].map((i) => slice(set, i, i + 1).images.join());
  const [fitting, judging] = halvesOf(data.heldOut);
  assert.deepEqual(pictures(fitting).sort(), pictures(slice(all, 4000, 4500)).sort());
  assert.deepEqual(pictures(judging).sort(), pictures(slice(all, 4500, 5000)).sort());
  assert.deepEqual([tally(fitting), tally(judging)], Array(2).fill(Array(10).fill(50)));

  for (const count of [2, 10, 37]) {
    const sorted = [...Array(count).keys()].sort((a, b) => labels[a] - labels[b]);
    const [one, other] = halvesOf(gathered(all, sorted));
    assert.ok([0, 1].includes(one.labels.length - other.labels.length));
    assert.ok(tally(one).every((n, k) => Math.abs(n - tally(other)[k]) <= 1));
  }
});

test('a shelf gives back the furthest run that leads to a scene, and frees the oldest', () => {
  const own = shelfFor(lab, { ...data, training: slice(all, 0, 64), heldOut: slice(all, 64, 74) });
  const first = own.take(opening);
  first.step();
  const second = own.take(opening);
  assert.notEqual(second, first);
  assert.equal(own.take({ ...opening, steps: 5 }), first);
  for (let seed = 2; seed < 13; seed++) assert.equal(own.take({ ...opening, seed, steps: 5 }).steps, 0);
  assert.throws(() => second.step());
  first.step();
  own.dispose();
  assert.throws(() => first.step());
});

const percent = (proportion) => `${Math.round(100 * proportion)}%`;

function assertSays(id, ...numbers) {
  for (const language of ['en', 'ko']) {
    const text = source(`web/lessons/temperature/${language}.md`).split(`\n## ${id} |`)[1].split('\n## ')[0];
    const said = text.match(/\d+([.,]\d+)*%?/g);
    for (const number of numbers) assert.ok(said.includes(String(number)), `${id} in ${language} should say ${number}`);
  }
}

const stepOf = (id) => storyboard.steps.find((each) => each.id === id);

function at(id, done, changes = {}) {
  const state = { ...sceneOf(declaration, stepOf(id), done), ...changes };
  return measure(lab, state, afresh, { run: trained(state) });
}

test('every step of the lesson has the same run', () => {
  for (const step of storyboard.steps)
    for (const done of [false, true]) assert.equal(trained(sceneOf(declaration, step, done)), trained({}));
});

test('the lesson says what that run gives', () => {
  const { inside: mistake, run, readings } = at('too-sure', false);
  const order = (q) => [...q.keys()].sort((a, b) => q[b] - q[a]);
  const { net } = trained({});
  const wrong = net
    .logits(data.heldOut.images)
    .flatMap((z, i) => (order(z)[0] === data.heldOut.labels[i] ? [] : -lab.logSoftmax(z)[data.heldOut.labels[i]]));
  const { loss, accuracy } = run.latest.heldOut;
  assert.deepEqual([mistake.truth, ...order(mistake.q).slice(0, 2)], [9, 3, 9]);
  assertSays('too-sure', readings.steps, percent(mistake.q[3]), mistake.loss.toFixed(3), percent(1 - accuracy));
  assertSays('too-sure', percent(wrong.reduce((sum, each) => sum + each) / (1000 * loss)));
  for (const temperature of [0.2, 5, 10])
    assert.deepEqual(order(at('order', true, { temperature }).inside.q), order(mistake.q));

  assertSays('divide', percent(at('divide', false).inside.q[0]));
  for (const temperature of [3, 3.8, 3.9, 4])
    assert.equal(stepOf('divide').goal.met({ temperature }), at('divide', false, { temperature }).inside.q[0] < 0.5);

  const fitted = at('best', true);
  assertSays('best', fitted.readings.bestTemperature, fitted.scaling.counts.fitting / 10);
  assert.equal(fitted.scaling.best.temperature.toFixed(1), fitted.readings.temperature);
  assert.equal(run.latest.training.accuracy, 1);

  const judged = at('judge', true).readings;
  assertSays('judge', judged.temperature, judged.unscaledLoss, judged.judgedLoss, judged.judgedAccuracy);

  for (const done of [false, true]) {
    const { confidence, right } = at('calibration', done).inside.review;
    assertSays('calibration', percent(confidence[2]), percent(right[2]));
    if (done) assert.ok(right[0] > confidence[0] + 0.05);
  }
  const tooFar = at('calibration', true, { temperature: 3 }).inside.review;
  assert.ok(tooFar.right.every((right, band) => right > tooFar.confidence[band]));

  assertSays('shrink', ...[false, true].map((done) => percent(at('shrink', done).inside.q[0])));

  const early = at('play', false, { steps: 30 }).scaling.best;
  assert.ok(early.status === 'ok' && early.temperature > 0.2 && early.temperature < 1);
  assert.ok(at('play', false, { steps: 0 }).scaling.best.temperature > 10);

  const written = source('web/lessons/temperature/en.md').match(/z = torch.tensor\(\[([^\]]+)/)[1];
  const [z] = net.logits(at('divide', false).inside.image);
  assert.deepEqual(
    written.trim().split(/,\s+/),
    z.map((each) => each.toFixed(2)),
  );
});
