import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lab } from './lab.ts';

const x = [-0.99, -0.69, -0.49, -0.33, -0.19, 0.19, 0.35, 0.59, 0.65, 0.95];
const y = [0.4, -2.9, -4.6, -3.1, -0.5, 3.1, 2.6, 5.8, 3.4, -3.1];

function assertClose(got, wanted) {
  assert.equal(got.length, wanted.length);
  for (const [i, each] of wanted.entries()) assert.ok(Math.abs(got[i] - each) < 1e-8, `${got} is not ${wanted}`);
}

// The expected values are from NumPy's lstsq, with a row of √decay for each weight but the constant.
test('a validation curve has each decay within each degree', () => {
  const options = { degrees: [3, 9], decays: [0, 0.005] };
  const { training, heldOut } = lab.validationCurve(x, y, [-0.8, 0, 0.8], [-2.7, 1, 2.1], options);
  assertClose(training, [0.7931591982, 0.7967537553, 0, 0.6147383774]);
  assertClose(heldOut, [0.2416821941, 0.2395930217, 136.1125413021, 0.1009023307]);
  assert.deepEqual(lab.validationCurve(x, y, [0], [0], { degrees: [10], decays: [0] }).heldOut, [Number.NaN]);
});

test("a polynomial's losses are the two terms that its fit minimises", () => {
  const decay = 0.005;
  const { weights } = lab.fitPolynomial(x, y, { degree: 9, decay });
  const { error, misfit, penalty } = lab.polynomialLosses(x, y, weights, { decay });
  assertClose([error, misfit, penalty], [0.6147383774, 3.073691887, 0.6481297307]);
  for (const k of weights.keys())
    for (const nudge of [-0.01, 0.01]) {
      const other = lab.polynomialLosses(x, y, weights.with(k, weights[k] + nudge), { decay });
      assert.ok(other.misfit + other.penalty > misfit + penalty);
    }
});

test("the penalty is minus the log of a normal prior with the decay's spread, but for a constant", () => {
  const prior = { mu: 0, sigma: lab.priorSpread(0.3) };
  const { penalty } = lab.polynomialLosses([0], [0], [7, 2], { decay: 0.3 });
  assertClose([penalty], [lab.logPdf('normal', prior, 0) - lab.logPdf('normal', prior, 2)]);
  assert.equal(lab.priorSpread(0), Infinity);
  assert.deepEqual(lab.polynomial([-1, 0, 2], [1, 2, 3]), [2, 1, 17]);
});

test('bad input is refused by name', () => {
  const curve = (heldOutX, heldOutY, options) => () =>
    lab.validationCurve(x, y, heldOutX, heldOutY, { degrees: [1], decays: [0], ...options });
  for (const [call, message] of [
    [() => lab.polynomial([Number.NaN], [1]), /^x\[0\] /],
    [() => lab.polynomial([1], []), /weights/],
    [() => lab.polynomialLosses([1], [1], [1, Infinity]), /^weights\[1\] /],
    [() => lab.polynomialLosses([1], [1], [1], { decay: -1 }), /^decay /],
    [() => lab.priorSpread(-1), /^decay /],
    [curve([], []), /heldOutX/],
    [curve([1], [1, 2]), /heldOutY/],
    [curve([1], [1], { degrees: [] }), /degrees/],
    [curve([1], [1], { degrees: [1.5] }), /^degree /],
    [curve([1], [1], { decays: [Number.NaN] }), /^decays\[0\] /],
  ])
    assert.throws(call, { name: 'RangeError', message });
});
