import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { digits } from '../digits.ts';
import { lab } from './lab.ts';
import { lightCores } from './light-cores.ts';

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 300 });
const assertClose = (a, b, tolerance = 1e-11) =>
  assert.ok(Math.abs(a - b) <= tolerance * Math.max(1, Math.abs(b)), `${a} is not ${b}`);
const sum = (values) => values.reduce((a, b) => a + b, 0);

const tenths = (most) => fc.integer({ min: -10 * most, max: 10 * most }).map((n) => n / 10);
const powerOfTen = (most) => tenths(most).map((power) => 10 ** power);
const columns = (row, minLength = 1) =>
  fc.array(fc.tuple(...row), { minLength, maxLength: 12 }).map((rows) => row.map((_, k) => rows.map((r) => r[k])));

test('updating on two pieces of data in turn is updating on both', () => {
  holds(columns([fc.integer({ min: 1, max: 50 }), tenths(100), tenths(100)]), ([counts, first, second]) => {
    const prior = counts.map((count) => count / sum(counts));
    const one = lab.bayes(prior, first);
    const two = lab.bayes(one.posterior, second);
    const both = lab.bayes(
      prior,
      first.map((log, h) => log + second[h]),
    );
    assertClose(sum(both.posterior), 1);
    assertClose(one.logEvidence + two.logEvidence, both.logEvidence);
    for (const [h, p] of both.posterior.entries()) assertClose(two.posterior[h], p);
  });
});

test('one more head multiplies the evidence by the posterior mean', () => {
  holds(fc.nat(500), fc.nat(500), powerOfTen(20), powerOfTen(20), (heads, tails, alpha, beta) => {
    const before = lab.coinPosterior(heads, heads + tails, { alpha, beta });
    const after = lab.coinPosterior(heads + 1, heads + tails + 1, { alpha, beta });
    assertClose(after.logEvidence, before.logEvidence + Math.log(before.mean));
  });
});

test('however extreme the prior, a posterior has an interval and a finite evidence', () => {
  const count = fc.oneof(fc.nat(3), fc.nat(5e8));
  holds(count, count, powerOfTen(289), powerOfTen(289), (heads, tails, alpha, beta) => {
    const { interval, logEvidence } = lab.coinPosterior(heads, heads + tails, { alpha, beta });
    assert.ok(interval[0] >= 0 && interval[0] <= interval[1] && interval[1] <= 1, String(interval));
    assert.ok(logEvidence <= 0 && logEvidence > -Infinity);
  });
});

test("at a polynomial's fit, each weight's decay balances the residuals' pull on it", () => {
  holds(
    columns([tenths(1), tenths(5)]),
    fc.nat(6),
    fc.oneof(fc.constant(0), powerOfTen(6)),
    ([x, y], degree, decay) => {
      const { status, weights } = lab.fitPolynomial(x, y, { degree, decay });
      assert.equal(status, decay > 0 || new Set(x).size > degree ? 'ok' : 'not-unique');
      assert.equal(weights.length, degree + 1);
      const residuals = x.map((at, i) => y[i] - sum(weights.map((w, k) => w * at ** k)));
      const rounding = 1e-13 * (1 + sum([...weights, ...y].map(Math.abs)));
      for (const [k, w] of weights.entries())
        assertClose(sum(residuals.map((r, i) => r * x[i] ** k)), k > 0 ? decay * w : 0, rounding);
    },
  );
});

test("at a sigmoid's fit, the slope's decay balances the misses' pull on it", () => {
  holds(columns([tenths(5), fc.nat(1)], 2), powerOfTen(8), ([x, y], decay) => {
    const { status, params, logLikelihood, intervals } = lab.fitLogistic(x, y, { decay });
    assert.equal(status, new Set(y).size === 2 ? 'ok' : 'no-maximum');
    assert.deepEqual(intervals, {});
    if (status !== 'ok') return;
    const misses = lab.sigmoid(x, params).map((q, i) => y[i] - q);
    assertClose(sum(misses), 0);
    assertClose(sum(misses.map((miss, i) => miss * x[i])), decay * params.slope);
    assertClose(logLikelihood, -sum(lab.logisticLosses(x, y, params).losses));
  });
});

test('every one of many points pulls on a polynomial, however they fall into blocks', () => {
  for (const distinct of [511, 512, 513, 514, 1025, 3000])
    for (const decay of [0, 0.5]) {
      // A third of the x come twice.
      const x = Array.from({ length: Math.floor((4 * distinct) / 3) }, (_, i) => Math.cos(i % distinct));
      const y = lab.sample('normal', { mu: 0, sigma: 1 }, { count: x.length, seed: distinct });
      const { weights } = lab.fitPolynomial(x, y, { degree: 5, decay });
      const residuals = x.map((at, i) => y[i] - sum(weights.map((w, k) => w * at ** k)));
      for (const [k, w] of weights.entries())
        assertClose(sum(residuals.map((r, i) => r * x[i] ** k)), k > 0 ? decay * w : 0, 1e-10);
    }
});

test('unless one is given, there is no prior', () => {
  const x = [1, 2, 3, 4];
  const y = [0, 1, 0, 1];
  assert.equal(lab.coinPosterior(7, 10).mode, 0.7);
  assert.equal(lab.coinPosterior(0, 0).mode, Number.NaN);
  assert.deepEqual(lab.fitLogistic(x, y), lab.fitLogistic(x, y, { decay: 0 }));
  assertClose(lab.fitPolynomial(x, y, { degree: 1 }).weights[1], lab.fitLinear(x, y).params.slope);
});

test('bad input is refused by name', () => {
  const years = [...Array(10).keys()].map((i) => 2000 + i);
  const net = lab.classifier({ hidden: 0 });
  for (const [call, message] of [
    [() => lab.bayes([], []), /^prior is empty/],
    [() => lab.bayes([0.5, 0.2], [0, 0]), /^prior must sum to 1/],
    [() => lab.bayes([0.5, 0.5], [0]), /length of logLikelihoods must be 2/],
    [() => lab.bayes([1, 0], [0, Number.NaN]), /^logLikelihoods\[1\] must be a finite number or -Infinity/],
    [() => lab.bayes([1, 0], [-Infinity, 0]), /^logLikelihoods .* every hypothesis rules the data out/],
    [() => lab.coinPosterior(4, 3), /^heads must be a whole number from 0 to 3/],
    [() => lab.coinPosterior(1, 2.5), /^flips /],
    [() => lab.coinPosterior(1, 3, { alpha: 0 }), /^alpha /],
    [() => lab.coinPosterior(1, 3, { beta: 1e300 }), /^beta /],
    [() => lab.fitPolynomial([], [], { degree: 1 }), /^x and y are empty/],
    [() => lab.fitPolynomial([1], [Infinity], { degree: 1 }), /^y\[0\] /],
    [() => lab.fitPolynomial([1], [1], {}), /^degree .* missing/],
    [() => lab.fitPolynomial([1], [1], { degree: 31 }), /^degree .* from 0 to 30/],
    [() => lab.fitPolynomial([1], [1], { degree: 1, decay: Infinity }), /^decay /],
    [() => lab.fitPolynomial(years, years.map(Math.sin), { degree: 9 }), /^x .* centre and rescale/],
    [() => lab.fitLogistic([1, 2], [0, 1], { decay: -1 }), /^decay must be 0 or more/],
    [() => lab.fitLogistic([1, 2], [0, 1], { decay: 1e-300 }), /^decay is too weak/],
    [() => net.trainBatch(...digits(0, 2), { decay: -1 }), /^decay /],
    [() => net.trainEpoch(...digits(0, 2), { decay: Number.NaN }), /^decay /],
  ])
    assert.throws(call, { name: 'RangeError', message });
  net.dispose();
});

test('of the light cores, only their own has the calls for priors', () => {
  for (const { name, lab: core } of lightCores)
    for (const call of ['bayes', 'coinPosterior', 'fitPolynomial']) assert.equal(call in core, name === 'priors');
});

test("decay lowers the network's final held-out loss, whatever the seed", () => {
  const heldOutLoss = (seed, decay) => {
    const net = lab.classifier({ seed });
    for (let epoch = 0; epoch < 40; epoch++) net.trainEpoch(...digits(0, 4000), { decay });
    const { loss } = net.evaluate(...digits(4000, 5000));
    net.dispose();
    return loss;
  };
  for (const seed of [1, 2, 3]) assert.ok(heldOutLoss(seed, 0.001) < heldOutLoss(seed, 0), `seed ${seed}`);
});
