// Each code, with its English word for word.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LabError } from '../../dist/index.js';
import { CODES } from '../../web/engine/generated/codes.ts';
import { lab } from './lab.ts';

const bell = { mu: 0, sigma: 1 };
const span = { from: 0, to: 1, points: 2 };
const mu = { ...span, parameter: 'mu' };
const bytes = (count) => new Uint8Array(count);
const net = lab.classifier({ hidden: 2 });

function diverged() {
  const wild = lab.classifier({ hidden: 8 });
  for (let i = 0; i < 10; i++) wild.trainBatch(bytes(784).fill(255), Uint8Array.of(i), { learningRate: 1e30 });
  return wild;
}

function disposed() {
  const dataset = lab.dataset([1]);
  dataset.dispose();
  return dataset;
}

// biome-ignore format: one case to a line
const cases = [
  ['not-number', () => lab.pdf('normal', bell, Number.NaN), 'x must be a number, but it is NaN'],
  ['not-finite', () => lab.describe([1, Number.NaN]), 'data[1] must be a finite number, but it is NaN'],
  ['not-positive', () => lab.softmaxStep([1], [1], -1e-5), 'stepSize must be a finite number above 0, but it is -1e-05'],
  ['not-above-zero', () => lab.pdf('student-t', { nu: -0, ...bell }, 0), 'nu must be above 0, but it is -0'],
  ['negative', () => lab.pdf('poisson', { rate: -Infinity }, 0), 'rate must be 0 or more, but it is -Infinity'],
  ['not-between', () => lab.pdf('bernoulli', { p: 1.5 }, 0), 'p must be from 0 to 1, but it is 1.5'],
  ['not-inside', () => lab.quantile('normal', bell, 100), 'share must be above 0 and below 1, but it is 100'],
  ['not-whole', () => lab.coinConstants(0.1 + 0.2, 10), 'heads must be a whole number from 0 to 10, but it is 0.30000000000000004'],
  ['not-binary', () => lab.fitLogistic([1, 2], [0, 2]), 'y[1] must be 0 or 1, but it is 2'],
  ['not-divisor', () => lab.splitSamples([1, 2, 3], 2), 'size must be a divisor of the number of values, but it is 2'],
  ['not-at-most', () => lab.probability('normal', bell, 2, 0.1), 'low must be at most high (0.1), but it is 2'],
  ['not-below', () => lab.pdf('uniform', { low: 2, high: 1 }, 0), 'low must be less than high (1), but it is 2'],
  ['too-large', () => lab.describe([1e300]), 'data[0] must be at most 1e+290 in size, but it is 1e+300'],
  ['empty', () => lab.fit('normal', []), 'data is empty'],
  ['bad-length', () => lab.pdf('categorical', { p: Array(2000).fill(0.0005) }, 0), 'the length of p must be a whole number from 1 to 1000, but it is 2000'],
  ['different-lengths', () => lab.fitLinear([1, 2], [1]), 'the length of y must be 2, like that of x, but it is 1'],
  ['no-probabilities', () => lab.entropy([]), 'p is empty; it needs at least one probability'],
  ['bad-sum', () => lab.entropy([0.5, 0.25]), 'p must sum to 1, but it sums to 0.75'],
  ['bad-keep', () => lab.withProbability([0.5, 0.5], 0, 1, [2]), 'each of keep must be a whole number from 0 to 1, but it is 2'],
  ['too-few-outcomes', () => lab.withProbability([1], 0, 1), 'p needs at least two outcomes'],
  ['bad-weight', () => lab.describe([1], { weights: [-1] }), 'weights[0] must be a finite number, 0 or more, but it is -1'],
  ['zero-weights', () => lab.describe([1], { weights: [0] }), 'data is empty: every weight is 0'],
  ['weights-too-large', () => lab.describe([1], { weights: [1e16] }), 'the sum of weights must be at most 9007199254740991, but it is 1e+16'],
  ['no-pairs', () => lab.fitLinear([], []), 'x and y are empty'],
  ['bad-logit', () => lab.logSoftmax([0, Infinity]), 'logits[1] must be a finite number or -Infinity, but it is Infinity'],
  ['no-finite-logit', () => lab.logSoftmax([]), 'logits needs at least one finite number'],
  ['unknown-choice', () => lab.softmaxStages([1], 0, 'x'), 'recipe must be stable, naive, twice or no-log, but it is "x"'],
  ['unknown-family', () => lab.fit('gauss', [1]), /^unknown family "gauss"; the families are bernoulli, binomial, .*, normal-mixture$/],
  ['unknown-parameter', () => lab.pdf('normal', { mean: 0 }, 0), 'unknown parameter "mean"; this family has mu, sigma'],
  ['unknown-kind', () => lab.exercise('', 1), 'unknown kind of exercise ""'],
  ['missing-parameter', () => lab.pdf('normal', { mu: 0 }, 0), 'normal needs the parameter sigma'],
  ['needs-list', () => lab.pdf('categorical', { p: 1 }, 0), 'p is a list of probabilities, not one number'],
  ['needs-number', () => lab.pdf('bernoulli', { p: [1] }, 0), 'p must be one number, not a list'],
  ['needs-trials', () => lab.fit('binomial', [3]), 'a binomial fit needs the number of trials: pass { fixed: { n } }'],
  ['same-parameter', () => lab.likelihoodGrid('normal', bell, [1], mu, mu), 'x and y must be different parameters, but both are mu'],
  ['not-countable', () => lab.sampleCounts('normal', bell, { count: 1, seed: 1 }), 'sampleCounts needs a discrete model with at most 1000 outcomes'],
  ['outside-support', () => lab.fit('uniform', [1, 9], { fixed: { high: 5 } }), 'data[1] must be 5 or less for this uniform, but it is 9'],
  ['outside-support', () => lab.fit('exponential', [-1]), 'data[0] must be 0 or more for this exponential, but it is -1'],
  ['outside-open-support', () => lab.fit('gamma', [1, 0]), 'data[1] must be above 0 for this gamma, but it is 0'],
  ['outside-open-support', () => lab.fit('beta', [1]), 'data[0] must be above 0 and below 1 for this beta, but it is 1'],
  ['outside-discrete-support', () => lab.fit('bernoulli', [2]), 'data[0] must be a whole number from 0 to 1 for this bernoulli, but it is 2'],
  ['impossible-data', () => lab.fit('bernoulli', [1], { fixed: { p: 0 } }), 'the data is impossible with the fixed parameters'],
  ['extreme-units', () => lab.fit('gamma', [1e-305, 1.001e-305]), "the data's values are too large or too small for this family's parameters; change their units"],
  ['too-steep', () => lab.fitLinear([0, 1e-200], [0, 1e200]), 'the line is too steep for a double; change the units of x or y'],
  ['no-ratio', () => lab.logLikelihoodRatio('bernoulli', { p: 1 }, { p: 1 }, [0]), 'the log-likelihood is -Infinity under both models, so they have no ratio'],
  ['cannot-ascend', () => lab.ascend('categorical', { p: [1] }, [0], { stepSize: 1, steps: 1 }), 'gradient ascent cannot keep a list of probabilities summing to 1; use fit'],
  ['bad-image', () => net.predict(bytes(3)), 'the length of image must be 784, but it is 3'],
  ['bad-images', () => net.evaluate(bytes(3), bytes(2)), 'the length of images must be 1568, which is 784 for each label, but it is 3'],
  ['odd-stroke', () => lab.digitFromStrokes([[1]]), 'strokes[0] must hold pairs of x and y'],
  ['coordinate-too-large', () => lab.digitFromStrokes([[0, 2e9]]), 'a coordinate must be at most 1000000000 in size, but it is 2000000000'],
  ['bad-point-count', () => lab.digitFromStrokes([]), 'the number of points must be a whole number from 1 to 10000, but it is 0'],
  ['diverged', () => diverged().predict(bytes(784).fill(255)), 'training has diverged, so there is no prediction; start again with a lower learningRate'],
  ['text-too-short', () => lab.corpus('가능도'), 'text needs at least 100 letters, so that some can be held out, but it has 7'],
  ['text-too-long', () => lab.corpus('가'.repeat(700_000)), 'text may take at most 2097152 bytes as UTF-8'],
  ['not-compressed', () => lab.decompress(bytes(30)), 'file was not made by compress'],
  ['unknown-version', () => lab.decompress(lab.compress(bytes(1)).fill(2, 4)), 'file is of version 2, but this release reads only version 1'],
  ['damaged-file', () => lab.decompress(lab.compress(bytes(1)).slice(0, -1)), 'file is damaged or cut off'],
  ['wrong-type', () => lab.fit('normal', [1], { fixed: null }), 'fixed must be an object, but it is null'],
  ['too-long', () => lab.entropy(bytes(1e7 + 1)), 'p may hold at most 10000000 values, but it has 10000001'],
  ['unknown-option', () => lab.crossEntropy([1], [1], { units: 'bits' }), 'options has no "units"; it takes unit, delta'],
  ['disposed', () => lab.describe(disposed()), 'this dataset has been disposed'],
  ['dataset-weights', () => lab.describe(lab.dataset([1]), { weights: [1] }), 'a dataset has its own weights; give them to lab.dataset'],
];

for (const [code, call, message] of cases) {
  test(`${code}: ${message}`, () => assert.throws(call, { name: 'RangeError', code, message }));
}

test('those are all the codes that a call can give', () => {
  // The first is met only inside a profile, and the second would be a fault in an exercise.
  // memory.test.ts has the third.
  assert.deepEqual(
    CODES.filter((code) => !cases.some(([covered]) => covered === code)),
    ['single-outcome', 'indistinct-slips', 'out-of-memory'],
  );
});

test('an error carries its facts, and no others', () => {
  const factsOf = (call) => {
    try {
      return call();
    } catch (error) {
      assert.ok(error instanceof LabError && error instanceof RangeError);
      return { ...error };
    }
  };
  assert.deepEqual(
    [
      () => lab.fit('binomial', [3, 11], { fixed: { n: 10 } }),
      () => lab.entropyTerms([1], '비트'),
      () => lab.describe([1, '2']),
    ].map(factsOf),
    [
      { code: 'outside-discrete-support', argument: 'data', index: 1, value: 11, low: 0, high: 10, other: 'binomial' },
      { code: 'unknown-choice', argument: 'unit', value: '비트', choices: ['nats', 'bits'] },
      { code: 'wrong-type', argument: 'data', index: 1, value: '2', expected: 'number' },
    ],
  );
});
