// Programs that follow the docs/api.md of 0.1.0. They are what its users wrote, so they do not change with the API.
import { digits, HANDWRITING } from '../digits.ts';

const FAMILIES = {
  bernoulli: { p: 0.3 },
  binomial: { n: 40, p: 0.6 },
  categorical: { p: [0.5, 0.2, 0.3] },
  poisson: { rate: 3.5 },
  normal: { mu: 4, sigma: 0.5 },
  lognormal: { mu: 0.2, sigma: 0.7 },
  exponential: { rate: 2 },
  uniform: { low: -1, high: 3 },
  laplace: { mu: 1, scale: 2 },
  'student-t': { nu: 4, mu: 0, sigma: 1.5 },
  gamma: { shape: 2.5, rate: 0.5 },
  beta: { alpha: 2, beta: 5 },
  weibull: { shape: 1.5, scale: 2 },
  'normal-mixture': { weight: 0.4, mu1: 0, sigma1: 1, mu2: 6, sigma2: 1.5 },
};
const [X, Y, PASSED] = [
  [1, 2, 3, 4, 5, 6, 7],
  [2.1, 3.7, 6.4, 7.9, 10.6, 11.2, 19],
  [0, 0, 1, 0, 1, 1, 1],
];
const [BELL, LINE] = [FAMILIES.normal, { slope: 0.8, intercept: -2 }];
const SPAN = { from: 1, to: 5, points: 3 };
const [MU, SIGMA] = ['mu', 'sigma'].map((parameter) => ({ ...SPAN, parameter }));
const [TRUTH, MODEL, LOGITS] = [
  [0.5, 0.5, 0],
  [0.2, 0.7, 0.1],
  [2, -1, 0.5],
];

const forEach = (record, make) =>
  Object.fromEntries(Object.entries(record).map(([key, each]) => [key, make(key, each)]));

function refusal(call) {
  try {
    return call();
  } catch (error) {
    return { isRangeError: error instanceof RangeError, message: error.message };
  }
}

/** Their results must be the same to the last bit. */
export const SEEDED = {
  draws: (lab) =>
    forEach(FAMILIES, (family, params) => [
      ...lab.sample(family, params, { count: 3, seed: 7 }),
      ...lab.sample(family, params, { count: 2, seed: 2 ** 53 - 1, skip: 5000 }),
    ]),
  'counts and shuffles': (lab) => [
    lab.sampleCounts('categorical', FAMILIES.categorical, { count: 10_000, seed: 3, skip: 10 }),
    lab.sample('poisson', { rate: 5000 }, { count: 4, seed: 1 }),
    lab.sample('gamma', { shape: 0.2, rate: 1 }, { count: 4, seed: 1 }),
    lab.shuffled(10, 5),
  ],
  training: (lab) =>
    [128, 0].map((hidden) => {
      const net = lab.classifier({ hidden, seed: 3 });
      const [heldOut, [image]] = [digits(4000, 4200), digits(4000, 4001)];
      const losses = [
        net.trainEpoch(...digits(0, 500), { batchSize: 64, learningRate: 0.2 }),
        net.trainEpoch(...digits(0, 500)),
        net.trainBatch(...digits(500, 532), { learningRate: 0.1 }),
      ];
      const { mistakes, ...review } = net.review(...heldOut);
      const seen = {
        losses,
        order: net.shuffle(8),
        evaluated: net.evaluate(...heldOut),
        review,
        costliest: mistakes[0],
        predicted: net.predict(image),
        drawn: net.predict(lab.digitFromStrokes(HANDWRITING[7])),
        activations: net.activations(image).slice(0, 6),
        weights: net.weightsInto(2).slice(400, 404),
      };
      net.dispose();
      return seen;
    }),
};

export const COMPUTED = {
  families: (lab) => lab.families(),
  distributions: (lab) =>
    forEach(FAMILIES, (family, params) => {
      const x = lab.quantile(family, params, 0.8);
      return [
        x,
        lab.logPdf(family, params, x),
        lab.pdf(family, params, x),
        lab.probability(family, params, x, Infinity),
      ];
    }),
  fits: (lab) =>
    forEach(FAMILIES, (family, params) => {
      const data = lab.sample(family, params, { count: 61, seed: 11 });
      return {
        fit: lab.fit(family, data, family === 'binomial' ? { fixed: { n: params.n } } : {}),
        logLikelihood: lab.logLikelihood(family, params, data),
        gradient: lab.gradient(family, params, data),
      };
    }),
  'fits at the edges': (lab) => [
    lab.fit('bernoulli', [1, 0], { weights: [7, 3] }),
    lab.fit('bernoulli', [1, 1, 1]),
    lab.fit('laplace', [1, 2, 4, 9]),
    lab.fit('normal', [4, 4]),
    lab.fit('normal', new Float64Array(Y), { fixed: { sigma: 3 } }),
  ],
  likelihoods: (lab) => [
    lab.logLikelihoodRatio('normal', BELL, { mu: 3, sigma: 2 }, X),
    lab.likelihoodTerms('normal', BELL, [3, 4.5]),
    lab.logLikelihood('bernoulli', { p: 0 }, [1]),
    lab.coinConstants(7, 10),
    lab.ascend('normal', { mu: 2, sigma: 3 }, X, { stepSize: 0.5, steps: 2 }),
  ],
  samples: (lab) => [
    lab.repeatSamples('normal', BELL, 3, { count: 2, seed: 5 }),
    lab.splitSamples([1, 2, 4, 8], 2),
    lab.withProbability([0.1, 0.2, 0.3, 0.4], 0, 0.4, [1]),
    lab.describe(Y, { weights: X }),
    lab.histogram(Y, { from: 3, to: 12, bins: 3 }),
  ],
  datasets(lab) {
    const data = lab.dataset([0.5, 2, 3.25, 9], { weights: [2, 1, 3, 1] });
    const seen = [
      lab.logLikelihood('gamma', { shape: 2, rate: 1 }, data),
      lab.firstOutside('beta', data),
      lab.quantiles('normal', BELL, data),
      lab.overview(data),
      lab.bars(data),
      lab.sketch(data),
    ];
    data.dispose();
    return seen;
  },
  ranking: (lab) => [
    lab.rank(lab.sample('gamma', FAMILIES.gamma, { count: 80, seed: 2 })),
    lab.rank([0, 1, 1, 2, 2, 2, 3, 5], { discrete: true, trials: 8 }),
  ],
  regression: (lab) => [
    ...['normal', 'laplace'].flatMap((noise) => [
      lab.fitLinear(X, Y, { noise }),
      lab.lineLosses(X, Y, LINE, { noise }),
      lab.slopeProfile(X, Y, SPAN, { noise }),
      lab.noiseCurve(noise, SPAN),
    ]),
    lab.fitLogistic(X, PASSED),
    lab.fitLogistic([1, 2], [0, 1]),
    lab.logisticLosses(X, PASSED, LINE),
    lab.sigmoid([0, 4], LINE),
  ],
  curves: (lab) => [
    lab.densityCurve('normal', BELL, SPAN),
    lab.densityGrid('normal', BELL, SPAN, MU),
    lab.likelihoodCurve('normal', BELL, X, SIGMA, { logScale: -10 }),
    lab.likelihoodGrid('normal', BELL, X, MU, SIGMA),
  ],
  losses: (lab) => [
    lab.entropy(MODEL),
    lab.entropyTerms(TRUTH, 'bits'),
    lab.crossEntropy(MODEL, TRUTH),
    lab.crossEntropy(MODEL, TRUTH, { unit: 'bits', delta: 1e-7 }),
    lab.klDivergence(TRUTH, MODEL),
    lab.runningSurprise(MODEL, [0, 2, 1]),
    lab.logSoftmax([1000, -Infinity, 999]),
    lab.softmaxCrossEntropy(LOGITS, TRUTH),
    lab.softmaxStep(LOGITS, TRUTH, 0.5),
    ...['stable', 'naive', 'twice', 'no-log'].map((recipe) => lab.softmaxStages(LOGITS, 2, recipe)),
  ],
  marking: (lab) =>
    ['coin-mle', 'variance-mle', 'drag-coin', 'coin-lines'].map((kind) => {
      const { answer, slips } = lab.exercise(kind, 3);
      return [answer, 0, ...Object.values(slips)].map((response) => refusal(() => lab.mark(kind, 3, response)));
    }),
  refusals: (lab) =>
    [
      () => lab.fit('normal', [1, Number.NaN]),
      () => lab.fit('normal', ['1', 2]),
      () => lab.fit('gamma', [1, -2]),
      () => lab.fit('binomial', [1, 2]),
      () => lab.pdf('normal', { mu: 0, sigma: 0 }, 1),
      () => lab.sample('normal', BELL, { count: 1.5, seed: 1 }),
      () => lab.entropy([0.5, 0.6]),
      () => lab.fitLinear([1, 2], [1]),
    ].map(refusal),
  tables: (_, { readTable }) =>
    Promise.all([
      readTable('name;weight\nTom;3,9\nAnn;\nZoe;5,1'),
      readTable(new TextEncoder().encode('day,share,price\nMon,45%,$5\nTue,NA,$7.5\nWed,5%,?'), { percent: 'points' }),
      readTable('1 2 3\n4 5 6', { list: true }),
    ]),
};

/** As JSON can hold it, with lists for typed arrays and text for infinities and NaN. */
export const plain = (result) =>
  JSON.parse(
    JSON.stringify(result, (_, value) => {
      if (ArrayBuffer.isView(value)) return [...value];
      return typeof value === 'number' && !Number.isFinite(value) ? String(value) : value;
    }),
  );
