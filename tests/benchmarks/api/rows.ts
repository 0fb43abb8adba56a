// One row or more for each public call: [call, sizes, arguments of size n, peers, options].
// A peer takes the call's arguments, and gives all or part of its answer. A row with no peer is only timed.
import cdf from '@stdlib/stats-base-dists-normal-cdf';
import logpdf from '@stdlib/stats-base-dists-normal-logpdf';
import pdf from '@stdlib/stats-base-dists-normal-pdf';
import quantile from '@stdlib/stats-base-dists-normal-quantile';
import jStat from 'jstat';
import Papa from 'papaparse';
import * as ss from 'simple-statistics';
import { readTable } from '../../../dist/index.js';
import { lab } from '../../api/lab.ts';
import { alice } from '../../texts.ts';
import { bell, digits, draws, examples, line, MODELS, outcomes, pairs, shares, span, sweep, values } from './inputs.ts';
import * as js from './loops.ts';

const { along, map, mean, sum, times } = js;
const { exp, log } = Math;
const ONE = [1];
const LIST = [100, 200_000];
const SEARCH = [100, 20_000];
const POINTS = [20, 2000];
const GRID = [10, 400];
const IMAGES = [1, 1000];
const TEXT = [1000, 100_000];

const corpus = lab.corpus(alice);
const file = (n) => lab.compress(bytes(n));
const bytes = (n) => new TextEncoder().encode(alice).slice(0, n);
/** What each call is made on. */
export const owners = {
  lab: { ...lab, readTable },
  classifier: lab.classifier(),
  corpus,
  counts: corpus.counts(),
  network: corpus.network({ steps: 1e7 }),
  compressor: lab.compressor(bytes(1e5)),
  decompressor: lab.decompressor(file(1)),
};
owners.compressor.finish();

const normal = (...rest) => ['normal', bell, ...rest];
const rival = { mu: 2, sigma: 3.3 };
const fixed = { binomial: { n: MODELS.binomial.n }, 'student-t': { nu: MODELS['student-t'].nu } };
const die = MODELS.categorical.p;
const cubic = [0.3, -1, 0.2, 0.05];
const coinGrid = lab.coinCurves(7, 10).x;
const smoothing = { context: 3, added: 0.02 };
const smoothed = (counts, strength) => {
  const total = sum(counts, (count) => count + strength);
  return map(counts, (count) => (count + strength) / total);
};
const densities = (x, mu = bell.mu) => map(x, pdf.factory(mu, bell.sigma));
/** Draws differ from one generator to the next, so only their means can agree, and only roughly. */
const roughly = (list = (answer) => answer) => ({ digest: (answer) => mean(list(answer)), tolerance: 0.4 });
/** A coder's work can be done only once, so each turn makes a new one. */
const afresh = (make, method) => ({
  run(input, ...rest) {
    const coder = lab[make](input);
    coder[method](...rest);
    return coder;
  },
});

// biome-ignore format: one row to a line
export const rows = [
  ['families', ONE, () => []],
  ['logPdf', ONE, () => normal(0.4), { stdlib: (_, p, x) => logpdf(x, p.mu, p.sigma) }],
  ['pdf', ONE, () => normal(0.4), { stdlib: (_, p, x) => pdf(x, p.mu, p.sigma), jStat: (_, p, x) => jStat.normal.pdf(x, p.mu, p.sigma) }],
  ['probability', ONE, () => normal(0.4, 3), { stdlib: (_, p, a, b) => cdf(b, p.mu, p.sigma) - cdf(a, p.mu, p.sigma), jStat: (_, p, a, b) => jStat.normal.cdf(b, p.mu, p.sigma) - jStat.normal.cdf(a, p.mu, p.sigma) }],
  ['quantile', ONE, () => normal(0.83), { stdlib: (_, p, share) => quantile(share, p.mu, p.sigma), jStat: (_, p, share) => jStat.normal.inv(share, p.mu, p.sigma) }],
  ['sample normal', [1000, 200_000], (count) => normal({ count, seed: 3 }), { jStat: (_, p, { count }) => times(count, () => jStat.normal.sample(p.mu, p.sigma)) }, roughly()],
  ['sample gamma', LIST, (count) => ['gamma', MODELS.gamma, { count, seed: 3 }], { jStat: (_, p, { count }) => times(count, () => jStat.gamma.sample(p.shape, 1 / p.rate)) }, roughly()],
  ['sample poisson', LIST, (count) => ['poisson', MODELS.poisson, { count, seed: 3 }], { jStat: (_, p, { count }) => times(count, () => jStat.poisson.sample(p.rate)) }, roughly()],
  ['sampleCounts', [1000, 200_000], (count) => ['bernoulli', MODELS.bernoulli, { count, seed: 3 }], { loop: (_, { p }, { count }) => js.tally(new Uint8Array(count), 2, () => Number(Math.random() < p)) }, roughly((counts) => counts.slice(1))],
  ['repeatSamples', [100, 20_000], (count) => normal(10, { count, seed: 3 }), { jStat: (_, p, size, { count }) => js.repeats(times(size * count, () => jStat.normal.sample(p.mu, p.sigma)), size) }, roughly(({ variances }) => variances)],
  ['splitSamples', LIST, (n) => [values(n), 10], { loop: js.repeats }],
  ['withProbability', LIST, (n) => [shares(n), 2, 0.3], { loop: (p, index, value) => map(p, (each, k) => (k === index ? value : (each * (1 - value)) / (1 - p[index]))) }],

  ['logLikelihood normal', LIST, (n) => normal(values(n)), { stdlib: (_, p, x) => sum(x, logpdf.factory(p.mu, p.sigma)), loop: (_, p, x) => js.normalLikelihood(x)(p.mu, p.sigma) }],
  ['logLikelihood normal, typed array', LIST, (n) => normal(Float64Array.from(values(n))), { stdlib: (_, p, x) => sum(x, logpdf.factory(p.mu, p.sigma)), loop: (_, p, x) => js.normalLikelihood(x)(p.mu, p.sigma) }],
  ['logLikelihood poisson', LIST, (n) => ['poisson', MODELS.poisson, draws('poisson', n)], { jStat: (_, p, x) => sum(x, (k) => k * log(p.rate) - p.rate - jStat.factorialln(k)) }],
  ['logLikelihood student-t', LIST, (n) => ['student-t', MODELS['student-t'], values(n)], { loop: (_, p, x) => x.length * log(jStat.studentt.pdf(0, p.nu) / p.sigma) - ((p.nu + 1) / 2) * sum(x, (at) => Math.log1p(((at - p.mu) / p.sigma) ** 2 / p.nu)) }],
  ['logLikelihoodRatio', LIST, (n) => normal(rival, values(n)), { loop: (_, p, q, x, at = js.normalLikelihood(x)) => at(p.mu, p.sigma) - at(q.mu, q.sigma) }],
  ['gradient', LIST, (n) => normal(values(n)), { loop: (_, p, x) => ({ mu: sum(x, (at) => at - p.mu) / p.sigma ** 2, sigma: sum(x, (at) => (at - p.mu) ** 2) / p.sigma ** 3 - x.length / p.sigma }) }],
  ['likelihoodTerms', LIST, (n) => normal(values(n)), { stdlib: (_, p, x) => ({ logDensities: map(x, logpdf.factory(p.mu, p.sigma)), densities: densities(x) }) }],
  ['coinConstants', ONE, () => [37, 100], { jStat: (m, n) => ({ logCoefficient: jStat.combinationln(n, m), logArea: jStat.betaln(m + 1, n - m + 1) }) }],
  ...Object.entries(js.ESTIMATES).map(([family, estimate]) => [`fit ${family}`, lab.families().find(({ name }) => name === family).searches ? SEARCH : LIST, (n) => [family, draws(family, n), { fixed: fixed[family] }], { loop: (_, x, options) => ({ params: estimate(x, options) }) }]),
  ['ascend', LIST, (n) => normal(values(n), { stepSize: 0.1, steps: 20 }), { loop: js.ascend }],

  ['dataset', LIST, (n) => [values(n)], { loop: (x) => ({ size: new Float64Array(x).length }) }],
  ['rank', SEARCH, (n) => [draws('gamma', n)]],
  ['defaultFamily', LIST, (n) => [draws('poisson', n)], { loop: (x) => (x.every(Number.isInteger) && ss.min(x) === 0 && ss.max(x) <= 20 ? 'poisson' : 'normal') }],
  ['firstOutside', LIST, (n) => ['poisson', draws('poisson', n)], { loop: (_, x) => x.findIndex((k) => k < 0 || !Number.isInteger(k)) }],
  ['quantiles', LIST, (n) => normal(values(n)), { stdlib: (_, p, x) => ({ data: [js.sorted(x)[0]], model: times(Math.min(x.length, 150), (i) => quantile((i + 0.5) / x.length, p.mu, p.sigma)).slice(0, 1) }) }],
  ['overview', LIST, (n) => [draws('gamma', n)], { loop: (x, all = js.sorted(x)) => ({ median: ss.medianSorted(all), distinct: ss.uniqueCountSorted(all), deviation: js.moments(x).sigma, logSum: sum(x, log) }) }],
  ['bars', LIST, (n) => [values(n)]],
  ['sketch', LIST, (n) => [values(n)]],
  ['describe', LIST, (n) => [values(n)], { jStat: (x) => ({ mean: jStat.mean(x), variance: jStat.variance(x) }), 'simple-statistics': (x) => ({ mean: ss.mean(x), variance: ss.variance(x) }) }],
  ['histogram', LIST, (n) => [values(n), { from: -20, to: 20, bins: 40 }], { loop: (x, { from, to, bins }) => ({ counts: js.tally(x, bins, (at) => Math.floor(((at - from) * bins) / (to - from))) }) }],
  ['readTable', SEARCH, (n) => [`x,y\n${pairs(n)[0].map((x, i) => `${x.toFixed(3)},${i % 7}`).join('\n')}`], { 'Papa Parse': (text) => ({ columns: [{ values: Papa.parse(text, { header: true, dynamicTyping: true }).data.map(({ x }) => x) }] }) }],

  ['fitLinear normal', LIST, pairs, { 'simple-statistics': js.leastSquares }],
  ['fitLinear laplace', [100, 100_000], (n) => [...pairs(n), { noise: 'laplace' }], { loop: js.leastAbsolute }],
  ['fitLogistic', SEARCH, outcomes, { loop: js.logistic }],
  ['lineLosses', LIST, (n) => [...pairs(n), line], { loop: (x, y, { slope, intercept }) => ({ predictions: map(x, (at) => slope * at + intercept), error: js.lineError(x, y, slope, intercept) }) }],
  ['slopeProfile', SEARCH, (n) => [...pairs(n), span(20)], { loop: (x, y, slopes) => ({ error: map(along(slopes), (a) => js.lineError(x, y, a, mean(x, (at, i) => y[i] - a * at))) }) }],
  ['noiseCurve', POINTS, (n) => ['normal', span(n)], { stdlib: (_, x) => ({ density: map(along(x), pdf.factory(0, 1)) }) }],
  ['logisticLosses', LIST, (n) => [...outcomes(n), line], { loop: js.logisticLosses }],
  ['penalisedLoss', LIST, (n) => [0.6, 50, values(n), { decay: 0.1 }], { loop: (loss, count, weights, { decay }) => ({ total: loss + (decay / 2 / count) * sum(weights, (w) => w * w) }) }],
  ['sigmoid', LIST, (n) => [values(n), line], { loop: (x, { slope, intercept }) => map(x, (at) => js.sigmoid(slope * at + intercept)) }],
  ['logit', ONE, () => [0.83], { 'simple-statistics': ss.logit }],
  ['smoothLabel', ONE, () => [1, 0.1], { loop: (y, e) => (1 - e) * y + e / 2 }],
  ['binaryLosses', LIST, (n) => [values(n), 0.9], { loop: js.binaryLosses }],
  ['descendLogit', [100, 10_000], (steps) => [-4, 1, { steps }], { loop: js.descendLogit }],

  ['bayes', LIST, (n) => [shares(n), values(n, 2)], { loop: (prior, logs) => ({ posterior: smoothed(map(prior, (p, h) => p * exp(logs[h])), 0) }) }],
  ['posteriorCurves', POINTS, (n) => [[0.3, 0.7], [1, 3], [bell.sigma, bell.sigma], span(n)], { loop: js.posteriorCurves }],
  ['coinPosterior', ONE, () => [37, 100], { jStat: (m, n) => ({ interval: map([0.025, 0.975], (share) => jStat.beta.inv(share, m + 1, n - m + 1)) }) }],
  ['coinPrior', ONE, () => [3], { loop: (strength) => ({ alpha: strength + 1, beta: strength + 1 }) }],
  ['coinCurves', ONE, () => [7, 10], { jStat: (m, n, x = coinGrid) => ({ prior: map(x, (p) => jStat.beta.pdf(p, 1, 1)), scaledLikelihood: map(x, (p) => jStat.beta.pdf(p, m + 1, n - m + 1)), posterior: map(x, (p) => jStat.beta.pdf(p, m + 1, n - m + 1)) }) }],
  ['smoothedProportions', LIST, (n) => [draws('poisson', n), 0.5], { loop: smoothed }],
  ['smoothingLosses', SEARCH, (n) => [draws('poisson', n), draws('poisson', n, 2), along(span(10))], { loop: (counts, heldOut, strengths) => map(strengths, (s) => -sum(smoothed(counts, s), (p, k) => heldOut[k] * log(p)) / sum(heldOut, (count) => count)) }],
  ['fitPolynomial', SEARCH, (n) => [...pairs(n), { degree: 3 }], { loop: (x, y, { degree }) => ({ weights: js.polynomialFit(x, y, degree) }) }],
  ['polynomial', LIST, (n) => [values(n), cubic], { loop: (x, weights) => map(x, (at) => js.height(at, weights)) }],
  ['polynomialLosses', LIST, (n) => [...pairs(n), cubic], { loop: (x, y, weights) => ({ error: js.squaredError(x, y, weights) }) }],
  ['validationCurve', [20, 2000], (n) => [...pairs(n), ...pairs(n, 2), { degrees: [1, 2, 3, 4], decays: [0.1] }], { loop: js.validationCurve }],
  ['priorSpread', ONE, () => [0.3], { loop: (decay) => 1 / Math.sqrt(decay) }],

  ['densityCurve', POINTS, (n) => normal(span(n)), { stdlib: (_, _p, x) => ({ density: densities(along(x)) }) }],
  ['densityGrid', GRID, (n) => normal(span(n), sweep('mu', n)), { stdlib: (_, _p, x, y) => ({ values: [].concat(...map(along(y), (mu) => densities(along(x), mu))) }) }],
  ['likelihoodCurve', LIST, (n) => normal(values(n), sweep('mu', 200)), { loop: js.likelihoodCurve }],
  ['likelihoodGrid', GRID, (n) => normal(values(100), sweep('mu', n), sweep('sigma', n)), { loop: (_, _p, data, x, y, at = js.normalLikelihood(data), mus = along(x)) => ({ values: [].concat(...map(along(y), (sigma) => map(mus, (mu) => at(mu, sigma)))) }) }],

  ['entropy', LIST, (n) => [shares(n)], { loop: (p) => -sum(p, (each) => each * log(each)) }],
  ['entropyTerms', LIST, (n) => [shares(n)], { loop: js.entropyTerms }],
  ['crossEntropy', LIST, (n) => [shares(n), shares(n, 2)], { loop: (p, q) => -sum(p, (each, k) => each * log(q[k])) }],
  ['klDivergence', LIST, (n) => [shares(n), shares(n, 2)], { loop: (p, q) => sum(p, (each, k) => each * log(each / q[k])) }],
  ['runningSurprise', LIST, (n) => [die, draws('categorical', n)], { loop: js.runningSurprise }],
  ['logSoftmax', LIST, (n) => [values(n)], { loop: js.logSoftmax }],
  ['softmaxCrossEntropy', LIST, (n) => [values(n), shares(n, 2)], { loop: js.softmaxLoss }],
  ['softmaxStep', LIST, (n) => [values(n), shares(n, 2), 0.5], { loop: (z, target, step) => map(js.softmaxLoss(z, target).gradient, (slope, k) => z[k] - step * slope) }],
  ['softmaxStages', LIST, (n) => [values(n), 2], { loop: (z, label, scores = js.logSoftmax(z)) => ({ scores, probabilities: map(scores, exp), loss: -scores[label] }) }],
  ['temperatureLosses', SEARCH, (n) => [...examples(n), [0.5, 1, 2]], { loop: (z, labels, all) => map(all, (t) => js.temperatureLoss(z, labels, t)) }],
  ['fitTemperature', [100, 5000], examples, { loop: (z, labels) => ({ temperature: js.least((t) => js.temperatureLoss(z, labels, t), 0.1, 20) }) }],
  ['huffman', [6, 1000], (n) => [shares(n)], { loop: js.huffman }],
  ['meanLength', LIST, (n) => [shares(n), draws('poisson', n)], { loop: (p, lengths) => sum(p, (each, k) => each * lengths[k]) }],
  ['narrowInterval', [10, 10_000], (n) => [die, draws('categorical', n)], { loop: js.narrowInterval }],

  // These have no peer. The `training` and `language` benchmarks compare the two networks with TensorFlow.js.
  ['classifier', [16, 1024], (hidden) => [{ hidden }]],
  ...['trainEpoch', 'trainBatch', 'evaluate', 'review'].map((call) => [`classifier.${call}`, IMAGES, digits]),
  ...['predict', 'activations'].map((call) => [`classifier.${call}`, ONE, () => [digits(1)[0]]]),
  ['classifier.logits', IMAGES, (n) => [digits(n)[0]]],
  ['classifier.shuffle', LIST, (n) => [n]],
  ['classifier.weightsInto', ONE, () => [3]],
  ['digitFromStrokes', [10, 1000], (n) => [[values(2 * n)]]],
  ['corpus', TEXT, (n) => [alice.slice(0, n)]],
  ...['corpus.describe', 'corpus.counts', 'corpus.network', 'counts.best', 'exerciseKinds'].map((call) => [call, ONE, () => []]),
  ['corpus.excerpt', TEXT, (count) => ['training', { count }]],
  ['perToken', ONE, () => [29.1, 5], { loop: (bits, tokens) => ({ bitsPerToken: bits / tokens, perplexity: 2 ** (bits / tokens) }) }],
  ['counts.losses', ONE, () => [smoothing]],
  ['counts.after', ONE, () => ['Alice', { context: 3 }]],
  ...Object.entries({ counts: smoothing, network: {} }).flatMap(([model, options]) => [
    [`${model}.predict`, ONE, () => ['Alice', options]],
    [`${model}.score`, [20, 2000], (n) => [alice.slice(0, n), options]],
    [`${model}.sample`, [20, 2000], (count) => ['Alice', { ...options, count, seed: 1 }]],
  ]),
  ['network.train', [1, 100], (steps) => [steps]],
  ['network.evaluate', [100, 10_000], (letters) => ['training', { letters }], {}, { run: (...args) => owners.network.train(1) && owners.network.evaluate(...args) }],
  ...['compress', 'compressor'].map((call) => [call, TEXT, (n) => [bytes(n)]]),
  ...['decompress', 'decompressor'].map((call) => [call, TEXT, (n) => [file(n)]]),
  ...Object.entries({ compressor: bytes, decompressor: file }).flatMap(([coder, input]) => [
    [`${coder}.advance`, [100, 10_000], (n) => [input(n), n], {}, afresh(coder, 'advance')],
    [`${coder}.finish`, [100, 10_000], (n) => [input(n)], {}, afresh(coder, 'finish')],
  ]),
  ['compressor.surprises', [100, 10_000], (count) => [{ count }]],
  ['exercise', ONE, () => [lab.exerciseKinds()[0].name, 7]],
  ['mark', ONE, () => [lab.exerciseKinds()[0].name, 7, 1]],
  ['shuffled', [10, 1000], (count) => [count, 7], { 'simple-statistics': (count) => ss.shuffleInPlace(times(count, (i) => i)) }, { digest: js.sorted }],
];
