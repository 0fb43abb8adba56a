// Each kind of exercise, against a calculation that shares nothing with the core.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import cats from '../../web/data/cats.json' with { type: 'json' };
import { lab } from './lab.ts';

const { log, log2, log10, exp, sqrt, PI } = Math;
const SEEDS = Array.from({ length: 200 }, (_, i) => i);
const sum = (values, f = (x) => x) => values.reduce((total, x, i) => total + f(x, i), 0);
const mean = (values, f?) => sum(values, f) / values.length;
const bell = (x, mu, sigma) => exp(-((x - mu) ** 2) / (2 * sigma ** 2)) / (sigma * sqrt(2 * PI));
const cross = (p, q) => -sum(p, (share, i) => share * log(q[i]));
const coin = (p) => cross([p, 1 - p], [p, 1 - p]);
const softmax = (z) => z.map((each) => exp(each) / sum(z, exp));
const factorial = (n) => (n < 2 ? 1 : n * factorial(n - 1));
const squares = (values) => sum(values, (x) => (x - mean(values)) ** 2);
const area = (f, from, to) =>
  ((to - from) / 2000) * sum(Array(2000).fill(0), (_, i) => f(from + ((i + 0.5) * (to - from)) / 2000));
const inNats = (answer, slips = {}) => [answer, { bits: answer / log(2), ...slips }];
const pair = (n) => [
  [n.p1, n.p2],
  [n.q1, n.q2],
];
const halfLog = log(2 * PI) / 2;
const normalLoss = (residuals) => -mean(residuals, (r) => log(bell(r, 0, 1)));
/** The name of the lower of two values, or nothing if they are equal. */
function lower(named) {
  const [[first, a], [second, b]] = Object.entries(named);
  return Math.abs(a - b) < 1e-9 ? undefined : a < b ? first : second;
}

const sigmoid = (z) => 1 / (1 + exp(-z));
const rounded = (value) => Number(value.toFixed(3));
const slopeOf = (f, at) => (f(at + 1e-5) - f(at - 1e-5)) / 2e-5;
/** Where a function with one valley is lowest, by bisecting on its slope. */
function argmin(f, from, to) {
  const middle = (from + to) / 2;
  if (to - from < 1e-9) return middle;
  return slopeOf(f, middle) > 0 ? argmin(f, from, middle) : argmin(f, middle, to);
}
const binary = (y, q) => cross([y, 1 - y], [q, 1 - q]);
const squaredSlope = (q) => slopeOf((z) => (1 - sigmoid(z)) ** 2, log(q / (1 - q)));
const posterior = (prior, female, male) => (prior * female) / (prior * female + (1 - prior) * male);
/** The likelihoods of a weight, under bells fitted here to the real cats. */
const bySex = (weight) =>
  ['F', 'M'].map((sex) => {
    const own = cats.bodyKg.filter((_, i) => cats.sex[i] === sex);
    return bell(weight, mean(own), sqrt(squares(own) / own.length));
  });
/** The posterior from a question's likelihoods, which must be the real cats'. */
function weighed({ weight, female, male, ...quoted }, prior) {
  const exact = bySex(weight);
  assert.deepEqual([female, male], exact.map(rounded));
  // The figure works from all the digits.
  if (quoted.prior) assert.equal(quoted.posterior, rounded(posterior(quoted.prior, ...exact)));
  return posterior(prior, female, male);
}
const betaShape = (n) => (p) => p ** (n.alpha - 1 + n.heads) * (1 - p) ** (n.beta - 1 + n.flips - n.heads);
const betaPeak = (n) => argmin((p) => -log(betaShape(n)(p)), 0.001, 0.999);
const betaMean = (n) => area((p) => p * betaShape(n)(p), 0, 1) / area(betaShape(n), 0, 1);
const coinMap = (heads, flips, strength) => (heads + strength) / (flips + 2 * strength);
const confidence = (z, temperature) => Math.max(...softmax(z.map((each) => each / temperature)));
/** The slope that minimises −ℓ + (decay/2) a², with the intercept at its best for each slope. */
function mapSlope({ x, y }, decay) {
  const loss = (a, b) => sum(x, (each, i) => Math.log1p(exp((y[i] ? -1 : 1) * (a * each + b))));
  const bestAt = (a) => argmin((b) => loss(a, b), -60, 10);
  return argmin((a) => loss(a, bestAt(a)) + (decay / 2) * a ** 2, 0, 10);
}
const bitsOf = (p) => cross(p, p) / log(2);
/** The least mean length, over every way to give four faces the lengths of a tree. */
function bestMean(p) {
  const all = Array.from({ length: 81 }, (_, i) => [1, 3, 9, 27].map((place) => 1 + (Math.floor(i / place) % 3)));
  const trees = all.filter((lengths) => sum(lengths, (length) => 2 ** -length) <= 1);
  return Math.min(...trees.map((lengths) => sum(p, (share, i) => share * lengths[i])));
}
/** A question's Huffman tree must be one of the best, and its entropy right. */
function checkedTree({ p, lengths, least, entropy }) {
  near(
    sum(lengths, (length) => 2 ** -length),
    1,
  );
  near(
    sum(p, (share, i) => share * lengths[i]),
    bestMean(p),
  );
  near(least, bestMean(p));
  near(entropy, rounded(bitsOf(p)));
  return bestMean(p);
}
const writesFirst = ({ p1, p2, p3 }, temperature) => softmax([p1, p2, p3].map((p) => log(p) / temperature))[0];
const alice = [...readFileSync(new URL('../../web/data/alice.txt', import.meta.url), 'utf8')];
/** Bits per letter on Alice's two parts, by the context's length, with 0.02 added to every count. */
const aliceLosses = [0, 1, 2, 3, 4, 5, 6].map((length) => {
  const [cut, faces, counts] = [Math.floor(0.9 * alice.length), new Set(alice).size, new Map()];
  const keys = alice.map((letter, i) => {
    const context = alice.slice(Math.max(0, i - length), i).join('');
    return [`${context}|`, `${context}|${letter}|`];
  });
  for (const key of keys.slice(0, cut).flat()) counts.set(key, (counts.get(key) ?? 0) + 1);
  const surprise = ([context, pair]) =>
    log2(((counts.get(context) ?? 0) + 0.02 * faces) / ((counts.get(pair) ?? 0) + 0.02));
  return [keys.slice(0, cut), keys.slice(cut)].map((part) => rounded(mean(part, surprise)));
});

/** The answer, and what each slip gives. */
const COMPUTED = {
  'strip-probability': (n) => [n.height * (n.to - n.from), { height: n.height }],
  'bell-peak': (n) => [bell(0, 0, n.sigma), { capped: 1, variance: bell(0, 0, n.sigma ** 2) }],
  'one-cat': ({ mu, sigma }) => [
    bell(5, mu, sigma),
    {
      sigma: bell(0, 0, sigma) * exp(-((5 - mu) ** 2) / (2 * sigma)),
      constant: bell(5, mu, sigma) / bell(0, 0, sigma),
    },
  ],
  'sum-of-logs': ({ a, b, c }) =>
    inNats(log(a * b * c), { 'log-of-sum': log(a + b + c), log10: log10(a * b * c), sign: -log(a * b * c) }),
  'coin-log-likelihood'({ heads, flips, p }) {
    const ways = factorial(flips) / factorial(heads) / factorial(flips - heads);
    const one = p ** heads * (1 - p) ** (flips - heads);
    return inNats(log(ways * one), { multiplied: ways * log(one), 'left-out': log(one), 'no-log': ways * one });
  },
  'coin-mle': ({ heads, tails }) => [
    heads / (heads + tails),
    { tails: tails / (heads + tails), odds: heads / tails, fair: 0.5 },
  ],
  'die-share': ({ counts, face }) => [
    counts[face - 1] / sum(counts),
    { fair: 1 / 6, odds: counts[face - 1] / sum(counts.toSpliced(face - 1, 1)) },
  ],
  'die-log-likelihood'({ sixes, ones, p6, p1 }) {
    const answer = log(p6 ** sixes * p1 ** ones);
    return inNats(answer, { once: log(p6) + log(p1), sign: -answer });
  },
  'variance-mle': ({ values: x }) => [
    squares(x) / x.length,
    { 'n-1': squares(x) / (x.length - 1), deviation: sqrt(squares(x) / x.length), undivided: squares(x) },
  ],
  'gradient-step'({ mean: centre, mu, sigma, rate }) {
    const step = (rate * (centre - mu)) / sigma ** 2;
    return [mu + step, { downhill: mu - step, sigma: mu + (rate * (centre - mu)) / sigma }];
  },
  'expected-variance': ({ n, sigma }) => [
    sigma ** 2 - sigma ** 2 / n,
    { unbiased: sigma ** 2, sigma: sigma - sigma / n, inverted: (sigma ** 2 * n) / (n - 1) },
  ],
  'entropy-value'({ p1, p2, p3 }) {
    const p = [p1, p2, p3];
    return inNats(cross(p, p), { sign: -cross(p, p), unweighted: -mean(p, log) });
  },
  'kl-value'(n) {
    const [p, q] = pair(n);
    return inNats(cross(p, q) - cross(p, p), { reversed: cross(q, p) - cross(q, q), cross: cross(p, q) });
  },
  'perfect-model': (n) => inNats(coin(n.p1), { zero: 0 }),
  'cross-entropy-value'(n) {
    const [p, q] = pair(n);
    return inNats(cross(p, q), { swapped: cross(q, p), kl: cross(p, q) - cross(p, p) });
  },
  'mse-loss'({ residuals }) {
    const loss = normalLoss(residuals);
    return [loss, { half: mean(residuals, (r) => r * r) + halfLog, constant: loss - halfLog, sum: 3 * loss }];
  },
  'binary-loss'({ logit, label }) {
    const q = softmax([0, logit]);
    return inNats(-log(q[label]), { 'other-class': -log(q[1 - label]), sign: log(q[label]) });
  },
  'one-hot-loss': ({ q, label }) => [
    -log(q[label]),
    { largest: -log(Math.max(...q)), bits: -log2(q[label]), complement: 1 - q[label] },
  ],
  'softmax-loss': ({ z, label }) =>
    inNats(-log(softmax(z)[label]), { twice: -log(softmax(softmax(z))[label]), probability: softmax(z)[label] }),
  'nll-input': ({ q, label }) => [-q[label], { 'takes-log': -log(q[label]), sign: q[label] }],
  'softmax-gradient'({ z, label }) {
    const loss = (shift) => -log(softmax(z.with(label, z[label] + shift))[label]);
    const slope = (loss(1e-5) - loss(-1e-5)) / 2e-5;
    return [slope, { sign: -slope, 'no-label': softmax(z)[label] }];
  },
  'loss-to-likelihood': ({ loss }) => [exp(-loss), { complement: 1 - loss, 'base-two': 2 ** -loss }],
  calibration: (n) => [n.right / n.count, { confidence: n.confidence }],
  'smoothed-target'({ classes, smoothing }) {
    const wrong = smoothing / classes;
    const loss = (q) => -(1 - smoothing) * log(q) - wrong * (log(q) + (classes - 1) * log((1 - q) / (classes - 1)));
    return [argmin(loss, 0.001, 0.999), { certain: 1, 'no-part': 1 - smoothing, 'wrong-class': wrong }];
  },
  'base-rate-loss'({ percent }) {
    const loss = (q) => binary(percent / 100, q);
    return inNats(loss(argmin(loss, 0.001, 0.999)), { guessing: loss(0.5), 'one-label': -log(percent / 100) });
  },
  'posterior-value'(n) {
    const answer = weighed(n, n.prior);
    return [answer, { 'no-prior': weighed(n, 0.5), area: n.prior * n.female, male: 1 - answer, 'no-data': n.prior }];
  },
  'tie-prior'(n) {
    const answer = argmin((prior) => (weighed(n, prior) - 0.5) ** 2, 0.001, 0.999);
    return [answer, { swapped: 1 - answer, even: 0.5, ratio: answer / (1 - answer) }];
  },
  'coin-map': (n) => [
    betaPeak(n),
    { mean: betaMean(n), 'no-prior': n.heads / n.flips, 'no-data': betaPeak({ ...n, heads: 0, flips: 0 }) },
  ],
  'next-flip': (n) => [betaMean(n), { mode: betaPeak(n), 'no-prior': n.heads / n.flips }],
  'decay-from-prior'({ tau }) {
    // The penalty on a weight of τ is what the prior's log loses there.
    const decay = (2 * log(bell(0, 0, tau) / bell(tau, 0, tau))) / tau ** 2;
    return [decay, { unsquared: 1 / tau, inverted: tau ** 2, half: decay / 2 }];
  },
  'mean-decay': ({ decay, n }) => [decay / n, { unchanged: decay, multiplied: decay * n, doubled: (2 * decay) / n }],
  'tempered-softmax': ({ z, temperature }) => [
    confidence(z, temperature),
    {
      multiplied: confidence(z, 1 / temperature),
      unchanged: confidence(z, 1),
      afterwards: confidence(z, 1) / temperature,
    },
  ],
  'best-temperature'({ gap, right }) {
    const best = argmin((temperature) => binary(right / 20, sigmoid(gap / temperature)), 0.5, 20);
    return [best, { multiplied: 1 / best, afterwards: (20 * sigmoid(gap)) / right }];
  },
  'counts-to-smoothing'({ classes, count }) {
    const total = 1 + classes * count;
    return [1 - 1 / total, { unscaled: total - 1, 'one-class': count / total }];
  },
  'unseen-face': ({ rolls, strength }) => [
    strength / (rolls + 6 * strength),
    { zero: 0, 'one-face': strength / (rolls + strength), 'real-only': strength / rolls },
  ],
  'tree-length'({ p }) {
    // The chance that each of the three questions has to be asked.
    const asked = 1 + (1 - p[0]) + (1 - p[0] - p[1]);
    return [asked, { unweighted: mean([1, 2, 3, 3]), entropy: bitsOf(p), 'last-asked': asked + p[3] }];
  },
  'huffman-length'(n) {
    assert.deepEqual([n.rarest, n.next], n.p.toSorted((a, b) => a - b).slice(0, 2));
    return [checkedTree(n), { entropy: bitsOf(n.p), even: 2 }];
  },
  'added-counts': ({ faces, strength, seen, followed }) => [
    (followed + strength) / (seen + faces * strength),
    {
      mle: followed / seen,
      'one-face': (followed + strength) / (seen + strength),
      'below-only': followed / (seen + faces * strength),
    },
  ],
  'perplexity-value'({ first, second, third, bits }) {
    const total = first * second * third;
    const loss = log2(total) / 3;
    near(bits, log2(total));
    return [Math.cbrt(total), { loss, 'base-e': exp(loss), total, 'plain-mean': mean([first, second, third]) }];
  },
  'sampling-temperature': (n) => [
    writesFirst(n, n.temperature),
    { unchanged: n.p1, inverted: writesFirst(n, 1 / n.temperature), unscaled: n.p1 ** (1 / n.temperature) },
  ],
  'nats-to-bits': ({ nats }) => [
    log2(exp(nats)),
    { unchanged: nats, multiplied: nats * log(2), perplexity: exp(nats) },
  ],
  'file-size'({ letters, loss, bits }) {
    const bytes = (letters * loss) / 8;
    near(bits, 8 * bytes);
    return [bytes / 1000, { kilobits: bits / 1000, bytes, saved: (letters - bytes) / 1000 }];
  },
  'interval-bits'(n) {
    const bits = -sum([...'banana'], (letter) => log2(n[letter]));
    return [bits, { width: 2 ** -bits, nats: bits * log(2), once: -log2(n.a * n.b * n.n), mean: bits / 6 }];
  },
  'exponential-mle': ({ values }) => [1 / mean(values), { mean: mean(values), undivided: 1 / sum(values) }],
  'aic-value': (n) => [4 - 2 * n.log, { sign: 4 + 2 * n.log, 'one-parameter': 2 - 2 * n.log, undoubled: 2 - n.log }],
};

/** The right option, and the numbers that its solution quotes. */
const PREDICTED = {
  'likelihood-meaning': (n) => ['data', { ratio: Number((bell(5, n.near, 0.5) / bell(5, n.far, 0.5)).toFixed(1)) }],
  'positive-log'({ points, sigma }) {
    const logs = points.map((x) => log(bell(x, 20, sigma)));
    return [logs.every((each) => each > 0) && 'positive', { log: sum(logs) }];
  },
  'coin-area'({ heads, tails }) {
    const under = area((p) => p ** heads * (1 - p) ** tails, 0, 1);
    return [under < 1 && 'less', { area: under }];
  },
  'bias-and-size': (n) => [
    n.after > n.before ? 'rises' : 'falls',
    { was: 0.25 - 0.25 / n.before, is: 0.25 - 0.25 / n.after },
  ],
  'rare-outcome': (n) => [coin(n.after) < coin(n.before) && 'falls', { was: coin(n.before), is: coin(n.after) }],
  'mse-assumption': ({ x, y }) => ['fine', { slope: sum(x, (each, i) => each * y[i]) / sum(x, (each) => each * each) }],
  'regression-entropy': ({ residuals }) => ['same', { loss: normalLoss(residuals) }],
  'accuracy-and-loss': ({ a, b }) => [
    a[0] === Math.max(...a) && b[0] < Math.max(...b) && b[0] > a[0] && 'b',
    { lossA: -log(a[0]), lossB: -log(b[0]) },
  ],
  'likelier-mean'({ low, high }) {
    const [atLow, atHigh] = [bell(5, low, 0.5), bell(5, high, 0.5)];
    return [lower({ low: -atLow, high: -atHigh }), { atLow, atHigh }];
  },
  'log-sign'({ points, sigma }) {
    const logs = points.map((x) => log(bell(x, 20, sigma)));
    const sign = logs.every((each) => each > 0) ? 'positive' : logs.every((each) => each < 0) && 'negative';
    return [sign, { log: sum(logs), peak: bell(0, 0, sigma) }];
  },
  'likelihood-total'({ heads, tails, candidates }) {
    const ways = factorial(heads + tails) / factorial(heads) / factorial(tails);
    const total = sum(candidates, (p) => ways * p ** heads * (1 - p) ** tails);
    return [lower({ less: total, more: 1 }), { ways, total }];
  },
  'bent-coin': ({ before, after }) => [
    after < before && (lower({ falls: coin(after), rises: coin(before) }) ?? 'stays'),
    { was: coin(before), is: coin(after) },
  ],
  'likelier-noise'({ x, y, slope, residuals }) {
    for (const [i, r] of residuals.entries()) near(r, y[i] - slope * x[i]);
    const losses = { normal: normalLoss(residuals), laplace: mean(residuals, Math.abs) + log(2) };
    // The solution says that an outlier decides it.
    assert.equal(lower(losses) === 'laplace', Math.max(...residuals.map(Math.abs)) > 2);
    return [lower(losses), losses];
  },
  'better-line'({ first, second, y, slope, intercept }) {
    const best = lower({ first: normalLoss(first), second: normalLoss(second) });
    assert.deepEqual(
      y.map((each, i) => each - slope * (i + 1) - intercept),
      { first, second }[best],
    );
    return [best, { firstLoss: normalLoss(first), secondLoss: normalLoss(second) }];
  },
  'lower-loss': ({ a, b }) => [
    a[0] > Math.max(a[1], a[2]) && b[0] < b[1] && (lower({ a: -log(a[0]), b: -log(b[0]) }) ?? 'same'),
    { lossA: -log(a[0]), lossB: -log(b[0]) },
  ],
  'longer-step': ({ low, high }) => [
    lower({ low: squaredSlope(low), high: squaredSlope(high) }),
    { lowSlope: rounded(squaredSlope(low)), highSlope: rounded(squaredSlope(high)) },
  ],
  'more-probable'(n) {
    // The slips say that the likelihood favours a female, and the prior a male.
    assert.ok(n.female > n.male && n.prior < 0.5);
    const female = weighed(n, n.prior);
    return [
      lower({ male: female, female: 1 - female }),
      { posterior: rounded(female), maleArea: (1 - n.prior) * n.male },
    ];
  },
  'prior-or-data'({ heads, flips, strength }) {
    const map = coinMap(heads, flips, strength);
    const nearer = lower({ prior: Math.abs(map - 0.5), data: Math.abs(map - heads / flips) });
    return [Number.isInteger(heads) && (nearer ?? 'halfway'), { map: rounded(map), mle: heads / flips }];
  },
  'next-decay'({ training, heldOut }) {
    const cases = { raise: training < 1 && heldOut > 5, lower: training > 5 && heldOut > 5, keep: heldOut < 1.2 };
    return [Object.keys(cases).find((option) => cases[option]), {}];
  },
  'map-prefers'({ decay, large, small, close, loose }) {
    const logPrior = (weights) => sum(weights, (w) => log(bell(w, 0, decay ** -0.5) / bell(0, 0, decay ** -0.5)));
    const [totalA, totalB] = [close - logPrior(large), loose - logPrior(small)];
    return [close < loose && logPrior(large) < logPrior(small) && lower({ a: totalA, b: totalB }), { totalA, totalB }];
  },
  'turn-temperature'({ z, temperature }) {
    const [was, is] = [confidence(z, 1), confidence(z, temperature)];
    return [lower({ less: is, more: was }), { was: rounded(was), is: rounded(is), top: z.indexOf(Math.max(...z)) }];
  },
  'best-tree': (n) => [lower({ fewer: checkedTree(n), more: bitsOf(n.p) }) ?? 'equal', {}],
  'better-context'({ shorter, longer }) {
    const [[trainingA, heldOutA], [trainingB, heldOutB]] = [aliceLosses[shorter], aliceLosses[longer]];
    const misleads = longer > shorter && trainingB < trainingA;
    return [misleads && lower({ a: heldOutA, b: heldOutB }), { trainingA, heldOutA, trainingB, heldOutB }];
  },
  'lower-perplexity'({ bits, nats }) {
    const [a, b] = [2 ** bits, exp(nats)].map((value) => Number(value.toFixed(1)));
    // A slip says that B's number is the smaller.
    return [nats < bits && (lower({ a, b }) ?? 'same'), { perplexityA: a, perplexityB: b }];
  },
  'letters-or-tokens': ({ loss, length, tokenLoss }) => [
    loss < tokenLoss && (lower({ a: loss * length, b: tokenLoss }) ?? 'same'),
    { each: tokenLoss / length },
  ],
  'honest-claim': ({ p, rolls, claim }) => [
    lower({ below: 8 * claim, above: rolls * bitsOf(p) }),
    { entropy: rounded(bitsOf(p)), limit: (rolls * rounded(bitsOf(p))) / 8 },
  ],
  'choose-strength'({ flips, later }) {
    const [weak, strong] = [1, 20].map((strength) => binary(later / 100, coinMap(flips, flips, strength)));
    // The slips say which kind of coin it is.
    assert.equal(weak < strong, later > 70);
    return [lower({ weak, strong }), { weakLoss: rounded(weak), strongLoss: rounded(strong) }];
  },
};

/** What the handle's position gives. */
const DRAGGED = {
  'drag-range': (n, to) => area((x) => bell(x, 4, n.sigma), n.from, to),
  'drag-likelihood': (n, mu) => bell(5, mu, n.sigma),
  'drag-coin': (n, p) => n.heads * log(p) + n.tails * log(1 - p),
  'drag-entropy': (_, p) => coin(p),
  'drag-sigmoid': (n, midpoint) => 1 / (1 + exp(-n.slope * (n.weight - midpoint))),
  'drag-logit': (n, z) => slopeOf((at) => binary(n.label, sigmoid(at)), z),
  'drag-prior': (n, prior) => posterior(prior, ...bySex(n.weight)),
  'drag-strength': (n, strength) => coinMap(n.heads, n.flips, strength),
  'drag-decay': (n, decay) => (decay > 0 ? mapSlope(n, decay) : Infinity),
};

/** The true and the false value of each line that an unlucky draw could make equal. */
const LINES = {
  'product-lines': (n) => [
    [n.a * n.b, n.a + n.b],
    [n.log, log(n.a) * log(n.b)],
    [log(n.a) + log(n.b), n.minusLog],
  ],
  'coin-lines': (n) => [
    [n.heads, n.tails],
    [n.heads / n.flips, n.heads / n.tails],
  ],
  'normal-lines': (n) => [
    [n.n, 1],
    [squares(n.values) / n.n, n.squares / n.fewer],
  ],
  'kl-lines'(n) {
    const [p, q] = pair(n);
    return [
      [cross(p, q), cross(q, p)],
      [cross(p, q) - cross(p, p), cross(q, p) - cross(q, q)],
    ];
  },
  'regression-lines': (n) => [
    [n.mse, sum(n.residuals, (r) => r * r)],
    [n.loss, n.mse + halfLog],
  ],
  'slope-lines': ({ q }) => [
    [squaredSlope(q), -2 * (1 - q)],
    [squaredSlope(q), q - 1],
  ],
  'bayes-lines': (n) => [
    [weighed(n, n.prior), n.female],
    [n.malePrior, n.prior],
    [n.area + n.maleArea, n.female + n.male],
    [n.area + n.maleArea, 1],
  ],
  'map-lines': (n) => [[betaMean(n), n.mode]],
  'decay-lines': (n) => [
    [n.tau ** 2, n.tau],
    [n.decay, n.tau ** 2 / n.sigma ** 2],
  ],
  'temperature-lines': (n) => [[confidence(n.z, n.temperature), confidence(n.z, 1)]],
  'code-lines'(n) {
    near(n.surprise, rounded(-log2(n.p4)));
    assert.ok(checkedTree(n) >= n.entropy && n.lengths[0] === 1);
    return [[n.surprise, n.nats]];
  },
  'sampling-lines'(n) {
    assert.deepEqual([n.surprise, n.is], [-log2(n.p2), writesFirst(n, 0.5)].map(rounded));
    assert.ok(n.p1 > Math.max(n.p2, n.p3));
    return [
      [n.surprise, n.least],
      [n.is, n.flatter],
    ];
  },
  'interval-lines'(n) {
    near(n.width, n.a * n.b);
    near(n.bits, rounded(-log2(n.a * n.b)));
    return [
      [n.width, n.sum],
      [n.width, cross(n.p, n.p)],
      [n.bits, n.nats],
    ];
  },
  'cure-lines': (n) => [[coinMap(n.flips, n.flips, n.strength), 1]],
};

const near = (actual, expected) =>
  assert.ok(actual === expected || Math.abs(actual - expected) < 1e-6, `${actual} is not ${expected}`);

const CHECKS = {
  compute(name, { numbers, answer, slips, tolerance }, mark) {
    const [right, wrong] = COMPUTED[name](numbers);
    near(answer, right);
    assert.equal(mark(Number(right.toFixed(3))).verdict, 'right');
    assert.notEqual(mark(right + 2 * tolerance).verdict, 'right');
    assert.deepEqual(Object.keys(slips).sort(), Object.keys(wrong).sort());
    for (const [slip, value] of Object.entries(wrong)) {
      near(slips[slip], value);
      const { verdict, slip: named } = mark(Number(value.toFixed(2)));
      assert.deepEqual([verdict, named], ['wrong', slip]);
    }
  },
  predict(name, { numbers, options }, mark) {
    const [right, quoted] = PREDICTED[name](numbers);
    assert.ok(options.includes(right));
    for (const [key, value] of Object.entries(quoted)) near(numbers[key], value);
    for (const [i, option] of options.entries()) {
      const { verdict, slip } = mark(i);
      assert.deepEqual([verdict, slip], option === right ? ['right', ''] : ['wrong', option]);
    }
  },
  drag(name, { numbers, answer, tolerance }, mark) {
    assert.ok(Math.abs(DRAGGED[name](numbers, answer) - numbers.goal) <= 0.000501);
    for (const position of [answer, numbers.start, (answer + numbers.start) / 2]) {
      const reading = DRAGGED[name](numbers, position);
      near(mark(position).reading, reading);
      assert.equal(mark(position).verdict, Math.abs(reading - numbers.goal) <= tolerance ? 'right' : 'wrong');
    }
    assert.equal(mark(numbers.start).verdict, 'wrong');
  },
  line(name, { numbers, answer }, mark) {
    for (const [right, wrong] of LINES[name](numbers))
      assert.ok(Math.abs(right - wrong) > 1e-3, `${right} is ${wrong}`);
    assert.deepEqual(
      [0, 1, 2, 3].filter((i) => mark(i).verdict === 'right'),
      [answer],
    );
  },
};

for (const { name, sort } of lab.exerciseKinds()) {
  test(`${name} is marked rightly for 200 seeds, and varies`, () => {
    const exercises = SEEDS.map((seed) => lab.exercise(name, seed));
    for (const [seed, exercise] of exercises.entries()) {
      assert.ok(Object.values(exercise.numbers).flat().every(Number.isFinite));
      CHECKS[sort](name, exercise, (response) => lab.mark(name, seed, response));
    }
    assert.ok(new Set(exercises.map((each) => JSON.stringify(each))).size >= 8);
    assert.ok(new Set(exercises.map(({ answer }) => answer)).size >= 3);
    assert.deepEqual(lab.exercise(name, 7), exercises[7]);
  });
}

test('no prediction in use can be passed by giving the same answer each time', () => {
  const predictions = lab.exerciseKinds().filter(({ sort, successor }) => sort === 'predict' && !successor);
  assert.equal(predictions.length, 20);
  for (const { name } of predictions) {
    const answers = SEEDS.map((seed) => lab.exercise(name, seed)).map(({ options, answer }) => options[answer]);
    for (const option of new Set(answers))
      assert.ok(answers.filter((each) => each === option).length <= 0.6 * SEEDS.length, `${name}: ${option}`);
  }
});

test('each of the misconceptions is caught by name', () => {
  const caught = {
    'likelihood is the probability of θ': ['likelier-mean', 'parameter'],
    'the likelier θ is nearer the truth': ['likelier-mean', 'truth'],
    'likelihood sums to 1': ['likelihood-total', 'one'],
    'a density is at most 1': ['bell-peak', 'capped'],
    'a positive ℓ is a bug': ['log-sign', 'bug'],
    'the coefficient multiplies ℓ': ['coin-log-likelihood', 'multiplied'],
    'an MLE is unbiased': ['variance-mle', 'n-1'],
    'MSE needs a normal y': ['likelier-noise', 'not-normal'],
    'cross-entropy is for classes only': ['better-line', 'classes'],
    'rare means high entropy': ['bent-coin', 'rises'],
    'a perfect model has no cross-entropy': ['perfect-model', 'zero'],
    'KL is symmetric': ['kl-value', 'reversed'],
    'CrossEntropyLoss takes probabilities': ['softmax-loss', 'twice'],
    'NLLLoss takes the log': ['nll-input', 'takes-log'],
    'more accuracy is less loss': ['lower-loss', 'a'],
    'a softmax is calibrated': ['calibration', 'confidence'],
    'squared error pushes a mistake just as well': ['longer-step', 'low'],
    'the likelier hypothesis is the more probable': ['more-probable', 'female'],
    'the prior can be left out': ['posterior-value', 'no-prior'],
    'MAP is the posterior’s mean': ['coin-map', 'mean'],
    'a prior decides after much data': ['prior-or-data', 'prior'],
    'weight decay has nothing to do with probability': ['map-prefers', 'unrelated'],
    'λ is 1/τ': ['decay-from-prior', 'unsquared'],
    'a lower training loss is a better model': ['next-decay', 'lower'],
    'temperature changes the answer': ['turn-temperature', 'other'],
    'a longer context is a better model': ['better-context', 'training'],
    'perplexity depends on the base': ['lower-perplexity', 'base'],
    'some tree beats the entropy': ['best-tree', 'fewer'],
    'some compressor beats the entropy': ['honest-claim', 'clever'],
    'temperature multiplies': ['tempered-softmax', 'multiplied'],
  };
  for (const [belief, [kind, slip]] of Object.entries(caught)) {
    const seed = SEEDS.find((each) => slip in lab.exercise(kind, each).slips);
    assert.equal(lab.mark(kind, seed, lab.exercise(kind, seed).slips[slip]).slip, slip, belief);
  }
});

test('a bad kind, seed or response is refused by name', () => {
  assert.throws(() => lab.exercise('riddle', 1), /unknown kind of exercise "riddle"/);
  assert.throws(() => lab.exercise('coin-mle', 0.5), /seed/);
  assert.throws(() => lab.mark('coin-mle', 1, Number.NaN), /response/);
});
