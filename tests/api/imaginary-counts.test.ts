import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lab } from './lab.ts';

const assertClose = (a, b) => assert.ok(a === b || Math.abs(a - b) <= 1e-12 * (1 + Math.abs(b)), `${a} is not ${b}`);
const areaUnder = (x, y) => x.slice(1).reduce((area, at, i) => area + ((at - x[i]) * (y[i] + y[i + 1])) / 2, 0);

test('a strength and a peak make a beta prior, and are read back from it', () => {
  const prior = { alpha: 4, beta: 10, heads: 3, tails: 9, strength: 6, peak: 0.25 };
  assert.deepEqual(lab.coinPrior(6, { peak: 0.25 }), prior);
  assert.deepEqual(lab.coinPrior(0, { alpha: 4, beta: 10 }), prior);
  assert.deepEqual(lab.coinPrior(1, { alpha: 0.5 }), {
    alpha: 0.5,
    beta: 2,
    heads: -0.5,
    tails: 1,
    strength: 0.25,
    peak: 0.5,
  });
});

test('three heads under Beta(2, 2) give the polynomials of the textbook', () => {
  const curves = lab.coinCurves(3, 3, { alpha: 2, beta: 2 });
  for (const [i, p] of curves.x.entries()) {
    assertClose(curves.prior[i], 6 * p * (1 - p));
    assertClose(curves.scaledLikelihood[i], 4 * p ** 3);
    assertClose(curves.posterior[i], 30 * p ** 4 * (1 - p));
    assertClose(curves.logPrior[i], Math.log(6 * p * (1 - p)));
    assertClose(curves.logLikelihood[i], 3 * Math.log(p));
    assertClose(curves.logJoint[i], Math.log(6 * p ** 4 * (1 - p)));
  }
});

test('an end has its limit, where an infinite prior meets a likelihood of 0', () => {
  const { prior, posterior, logJoint } = lab.coinCurves(3, 3, { alpha: 0.5, beta: 0.5 });
  assert.deepEqual([prior[0], posterior[0], logJoint[0]], [Infinity, 0, -Infinity]);
  assert.deepEqual([prior.at(-1), posterior.at(-1), logJoint.at(-1)], [Infinity, Infinity, Infinity]);
});

test('a narrow peak does not slip between the points', () => {
  const curves = lab.coinCurves(71_234, 99_999, { alpha: 300, beta: 5000 });
  for (const name of ['prior', 'scaledLikelihood', 'posterior'])
    assert.ok(Math.abs(areaUnder(curves.x, curves[name]) - 1) < 0.01, name);
});

test('smoothing a coin is taking the mode of its posterior', () => {
  const [, p] = lab.smoothedProportions([2, 7], 6, { peak: [0.75, 0.25] });
  assertClose(p, 10 / 21);
  assertClose(p, lab.coinPosterior(7, 9, { alpha: 4, beta: 10 }).mode);
});

test('the held-out loss is infinite with no prior, and tends to that of guessing', () => {
  const [none, one, huge] = lab.smoothingLosses([0, 3], [248, 752], [0, 1, 1e15]);
  assert.equal(none, Infinity);
  assertClose(one, -0.248 * Math.log(0.2) - 0.752 * Math.log(0.8));
  assertClose(huge, Math.LN2);
  assert.deepEqual(lab.smoothingLosses([0, 3], [0, 5], [0]), [0]);
  assert.deepEqual(lab.smoothingLosses([0, 0], [1, 1], [0]), [Number.NaN]);
});

for (const [call, message] of [
  [() => lab.coinPrior(-1), /^strength must be 0 or more/],
  [() => lab.coinPrior(1, { peak: 2 }), /^peak must/],
  [() => lab.coinPrior(1, { beta: 0 }), /^beta must/],
  [() => lab.coinCurves(4, 3), /^heads must/],
  [() => lab.smoothedProportions([3], 1), /^counts needs at least two/],
  [() => lab.smoothedProportions([3, -1], 1), /^counts\[1\] must be 0 or more/],
  [() => lab.smoothedProportions([3, 1], 1, { peak: [0.2, 0.2] }), /^peak must sum to 1/],
  [() => lab.smoothingLosses([3, 1], [1], [1]), /heldOut/],
  [() => lab.smoothingLosses([3, 1], [0, 0], [1]), /^heldOut is empty/],
  [() => lab.smoothingLosses([3, 1], [1, 1], [1, Number.NaN]), /^strengths\[1\] must/],
]) {
  test(`refused: ${message}`, () => assert.throws(call, { name: 'RangeError', message }));
}
