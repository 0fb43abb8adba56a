// What the lesson on weight decay says of its own ten points is typical of others.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { median, range } from 'd3-array';
import { afresh } from '../../web/figure-kit/memo.ts';
import { ACROSS, DECAYS, measure } from '../../web/figures/overfit/measure.ts';
import { declaration } from '../../web/figures/overfit/state.ts';
import { initialState } from '../../web/state/declaration.ts';
import { lab } from '../api/lab.ts';

const scene = (changes) => measure(lab, { ...initialState(declaration), ...changes }, afresh);
const seeds = range(1, 301).map((seed) => ({
  byDecay: scene({ seed }),
  byDegree: scene({ seed, against: 'degree' }),
}));
const proportion = (holds) => seeds.filter(holds).length / seeds.length;
const neverFalls = (values) => values.every((value, i) => i === 0 || value >= values[i - 1] - 1e-12);

test('the training loss always prefers a higher degree and a weaker prior, and reaches 0', () => {
  for (const { byDecay, byDegree } of seeds) {
    assert.equal(byDecay.readings.trainingError, '0');
    assert.ok(neverFalls(byDecay.errors.training) && neverFalls(byDegree.errors.training.toReversed()));
  }
});

test('degree 9 does worse than degree 3 on held-out points, with huge weights', () => {
  assert.ok(proportion(({ byDegree: { errors } }) => errors.heldOut[9] > errors.heldOut[3]) > 0.99);
  assert.ok(proportion(({ byDegree }) => byDegree.lowest === 3) > 0.6);
  assert.ok(median(seeds, ({ byDecay }) => byDecay.heldOutError) > scene({}).heldOutError);
  assert.ok(median(seeds, ({ byDecay }) => Math.max(...byDecay.weights.map(Math.abs))) > 1000);
});

test("the best strength is between the slider's ends, and the lesson's own repairs other points too", () => {
  assert.ok(proportion(({ byDecay: { lowest } }) => lowest > 0 && lowest < DECAYS.length - 1) > 0.99);
  const repaired = ({ byDecay }) => byDecay.errors.heldOut[DECAYS.indexOf(0.005)];
  assert.ok(proportion((each) => repaired(each) < each.byDecay.heldOutError) > 0.98);
  assert.ok(median(seeds, repaired) < 2);
});

test('the other curves of a fit that is not unique pass through every point too', () => {
  const { training, rivals, curve } = scene({ degree: 10 });
  assert.equal(new Set([curve, ...rivals].map((each) => each[ACROSS.indexOf(0)])).size, 3);
  for (const rival of rivals)
    for (const [i, x] of training.x.entries()) assert.ok(Math.abs(rival[ACROSS.indexOf(x)] - training.y[i]) < 1e-9);
});

test('the weakest priors can all be drawn, and give one curve', () => {
  for (const seed of range(1, 30)) {
    const [weak, weakest] = [1e-20, 1e-300].map((decay) => scene({ seed, degree: 12, decay, against: 'degree' }));
    assert.equal(weakest.readings.heldOutError, weak.readings.heldOutError);
  }
});
