// What a JavaScript programmer would write where no library has the call: no checks, and no care for extreme values.
import jStat from 'jstat';
import * as ss from 'simple-statistics';

export function sum(list, term) {
  let total = 0;
  for (let i = 0; i < list.length; i++) total += term(list[i], i);
  return total;
}

export function map(list, term) {
  const all = new Array(list.length);
  for (let i = 0; i < list.length; i++) all[i] = term(list[i], i);
  return all;
}

export const mean = (list, term = (x) => x) => sum(list, term) / list.length;
export const times = (count, term) => map(new Array(count), (_, i) => term(i));
export const along = ({ from, to, points }) => times(points, (i) => from + ((to - from) * i) / (points - 1));
export const sorted = (list) => new Float64Array(list).sort();
export const sigmoid = (z) => 1 / (1 + Math.exp(-z));
export const height = (x, weights) => weights.reduceRight((total, w) => total * x + w, 0);
export const squaredError = (x, y, weights) => mean(x, (at, i) => (y[i] - height(at, weights)) ** 2);

export function tally(list, size, place = (x) => x) {
  const counts = new Array(size).fill(0);
  for (let i = 0; i < list.length; i++) counts[place(list[i])]++;
  return counts;
}

export function moments(x) {
  const mu = mean(x);
  return { mu, sigma: Math.sqrt(mean(x, (at) => (at - mu) ** 2)) };
}

/** The normal's ℓ, as a function of its parameters. */
export function normalLikelihood(x) {
  const data = moments(x);
  return (mu, sigma) =>
    -x.length * (Math.log(sigma * Math.sqrt(2 * Math.PI)) + (data.sigma ** 2 + (data.mu - mu) ** 2) / (2 * sigma ** 2));
}

export function logSoftmax(z) {
  let top = -Infinity;
  for (let k = 0; k < z.length; k++) if (z[k] > top) top = z[k];
  let total = 0;
  for (let k = 0; k < z.length; k++) total += Math.exp(z[k] - top);
  const shift = top + Math.log(total);
  const logs = new Array(z.length);
  for (let k = 0; k < z.length; k++) logs[k] = z[k] - shift;
  return logs;
}

export function softmaxLoss(z, target) {
  const logs = logSoftmax(z);
  return { loss: -sum(target, (p, k) => p * logs[k]), gradient: map(logs, (log, k) => Math.exp(log) - target[k]) };
}

export const temperatureLoss = (logits, labels, t) =>
  -mean(logits, (z, i) => logSoftmax(map(z, (a) => a / t))[labels[i]]);

/** Golden-section search. */
export function least(f, low, high) {
  const inner = (a, b) => b - (b - a) * 0.6180339887498949;
  let [at, lowest] = [inner(low, high), f(inner(low, high))];
  while (Math.abs(high - low) > 1e-7) {
    const next = inner(high, low);
    const value = f(next);
    if (value < lowest) [low, at, lowest] = [at, next, value];
    else [low, high] = [next, low];
  }
  return at;
}

/** Newton's method, where `step` gives the next point. */
export function settle(at, step) {
  for (let count = 0; count < 5000; count++) {
    const last = at;
    at = step(at);
    if (at.every((each, i) => Math.abs(each - last[i]) < 1e-9)) break;
  }
  return at;
}

export function logistic(x, y) {
  const [slope, intercept] = settle([0, 0], ([a, b]) => {
    let [ga, gb, haa, hab, hbb] = [0, 0, 0, 0, 0];
    for (let i = 0; i < x.length; i++) {
      const q = sigmoid(a * x[i] + b);
      const w = q * (1 - q);
      ga += (y[i] - q) * x[i];
      gb += y[i] - q;
      haa += w * x[i] * x[i];
      hab += w * x[i];
      hbb += w;
    }
    const det = haa * hbb - hab * hab;
    return [a + (hbb * ga - hab * gb) / det, b + (haa * gb - hab * ga) / det];
  });
  return { params: { slope, intercept } };
}

export function leastAbsolute(x, y) {
  const errorAt = (slope) => {
    const offsets = map(x, (at, i) => y[i] - slope * at);
    ss.quickselect(offsets, x.length >> 1);
    return mean(offsets, (each) => Math.abs(each - offsets[x.length >> 1]));
  };
  return { params: { scale: errorAt(least(errorAt, -10, 10)) } };
}

/** By the normal equations, which keep few digits at a high degree. */
export function polynomialFit(x, y, degree, decay = 0) {
  const [powers, right] = [new Array(2 * degree + 1).fill(0), new Array(degree + 1).fill(0)];
  for (let i = 0; i < x.length; i++) {
    for (let k = 0, power = 1; k <= 2 * degree; k++, power *= x[i]) {
      powers[k] += power;
      if (k <= degree) right[k] += power * y[i];
    }
  }
  const left = map(right, (_, j) => map(right, (_, k) => powers[j + k] + (j === k && j > 0 ? decay : 0)));
  return map(jStat.inv(left), (row) => sum(row, (entry, k) => entry * right[k]));
}

export function repeats(all, size) {
  const each = times(all.length / size, (i) => moments(all.slice(i * size, (i + 1) * size)));
  return { means: map(each, ({ mu }) => mu), variances: map(each, ({ sigma }) => sigma ** 2) };
}

/** With two queues, since the merged nodes come in rising order. */
export function huffman(p) {
  const [leaves, merged] = [[...sorted(p)], []];
  const take = () => (merged.length === 0 || leaves[0] <= merged[0] ? leaves : merged).shift();
  let meanLength = 0;
  while (leaves.length + merged.length > 1) meanLength += merged[merged.push(take() + take()) - 1];
  return { meanLength };
}

export const lineError = (x, y, slope, intercept) => mean(x, (at, i) => (y[i] - slope * at - intercept) ** 2);

export function leastSquares(x, y) {
  const { m, b } = ss.linearRegression(map(x, (at, i) => [at, y[i]]));
  return { params: { slope: m, intercept: b, sigma: Math.sqrt(lineError(x, y, m, b)) } };
}

/** `start`, and what each step makes of the last. */
function path(start, steps, step) {
  const all = [start];
  for (let i = 0; i < steps; i++) all.push(step(all[i], i));
  return all;
}

export function ascend(_, start, x, { stepSize, steps }) {
  const data = moments(x);
  const step = ({ params: { mu, sigma } }) => ({
    params: {
      mu: mu + (stepSize * (data.mu - mu)) / sigma ** 2,
      sigma: sigma + stepSize * ((data.sigma ** 2 + (data.mu - mu) ** 2) / sigma ** 3 - 1 / sigma),
    },
  });
  return { path: path({ params: start }, steps, step) };
}

export function descendLogit(start, y, { steps }) {
  const down = (slope) => path(start, steps, (z) => z - slope(sigmoid(z)));
  return { crossEntropy: down((q) => q - y), squaredError: down((q) => 2 * (q - y) * q * (1 - q)) };
}

export function narrowInterval(p, seen) {
  const starts = [0, ...jStat.cumsum(p)];
  const step = ({ low, width, bits }, i) => ({
    low: low + width * starts[seen[i]],
    width: width * p[seen[i]],
    bits: bits - Math.log2(p[seen[i]]),
  });
  return { steps: path({ low: 0, width: 1, bits: 0 }, seen.length, step).slice(1) };
}

export function runningSurprise(model, seen) {
  const logs = map(model, Math.log);
  let total = 0;
  return map(seen, (k, i) => {
    total -= logs[k];
    return total / (i + 1);
  });
}

export function logisticLosses(x, y, { slope, intercept }) {
  const losses = map(x, (at, i) => Math.log1p(Math.exp((1 - 2 * y[i]) * (slope * at + intercept))));
  return { losses, loss: mean(losses) };
}

export function binaryLosses(logits, y) {
  const q = map(logits, sigmoid);
  return {
    q,
    crossEntropy: map(q, (p) => -y * Math.log(p) - (1 - y) * Math.log(1 - p)),
    crossEntropySlope: map(q, (p) => p - y),
    squaredError: map(q, (p) => (p - y) ** 2),
    squaredErrorSlope: map(q, (p) => 2 * (p - y) * p * (1 - p)),
  };
}

export function validationCurve(x, y, heldOutX, heldOutY, { degrees, decays }) {
  const fits = degrees.flatMap((degree) => decays.map((decay) => polynomialFit(x, y, degree, decay)));
  return {
    training: fits.map((w) => squaredError(x, y, w)),
    heldOut: fits.map((w) => squaredError(heldOutX, heldOutY, w)),
  };
}

export function likelihoodCurve(_, { sigma }, data, mus) {
  const at = normalLikelihood(data);
  const logLikelihood = map(along(mus), (mu) => at(mu, sigma));
  return { logLikelihood, likelihood: map(logLikelihood, Math.exp) };
}

export function posteriorCurves(prior, mu, sigma, span) {
  const x = along(span);
  const likelihoods = prior.map((_, k) => map(x, (at) => jStat.normal.pdf(at, mu[k], sigma[k])));
  const joints = prior.map((p, k) => map(likelihoods[k], (each) => p * each));
  const evidence = map(x, (_, i) => sum(joints, (joint) => joint[i]));
  const classOf = (joint, k) => ({
    likelihood: likelihoods[k],
    joint,
    posterior: map(joint, (each, i) => each / evidence[i]),
  });
  return { evidence, classes: joints.map(classOf) };
}

export function entropyTerms(p) {
  const surprise = map(p, (each) => -Math.log(each));
  const area = map(p, (each, k) => each * surprise[k]);
  return { surprise, area, entropy: sum(area, (each) => each) };
}

const digamma = (x) => (jStat.gammaln(x + 1e-4) - jStat.gammaln(x - 1e-4)) / 2e-4;

/** Each family's estimate. `fit` also gives ℓ and the intervals, which these do not. */
export const ESTIMATES = {
  bernoulli: (x) => ({ p: mean(x) }),
  binomial: (x, { fixed }) => ({ p: mean(x) / fixed.n }),
  categorical: (x) => ({ p: map(tally(x, ss.max(x) + 1), (count) => count / x.length) }),
  poisson: (x) => ({ rate: mean(x) }),
  normal: moments,
  lognormal: (x) => moments(map(x, Math.log)),
  exponential: (x) => ({ rate: 1 / mean(x) }),
  uniform: (x) => ({ low: ss.min(x), high: ss.max(x) }),
  laplace(x) {
    const mu = ss.median(x);
    return { mu, scale: mean(x, (at) => Math.abs(at - mu)) };
  },
  gamma(x) {
    const [centre, log] = [mean(x), mean(x, Math.log)];
    const shape = least((k) => jStat.gammaln(k) - k * (Math.log(k / centre) + log - 1), 0.01, 100);
    return { shape, rate: shape / centre };
  },
  beta(x) {
    const [logs, rests] = [mean(x, Math.log), mean(x, (at) => Math.log1p(-at))];
    const best = (own, log, other) => (own * (digamma(own + other) - digamma(own))) / -log;
    const [alpha, beta] = settle([1, 1], ([a, b]) => [best(a, logs, b), best(b, rests, a)]);
    return { alpha, beta };
  },
  weibull(x) {
    const logs = map(x, Math.log);
    const centre = mean(logs);
    const [shape] = settle([1], ([k]) => {
      const powers = map(logs, (log) => Math.exp(k * log));
      const [total, first, second] = [(w) => w, (w, i) => w * logs[i], (w, i) => w * logs[i] ** 2].map((term) =>
        sum(powers, term),
      );
      return [k + (1 / k + centre - first / total) / (1 / k ** 2 + second / total - (first / total) ** 2)];
    });
    return { shape, scale: mean(logs, (log) => Math.exp(shape * log)) ** (1 / shape) };
  },
  /** By EM, with ν held. */
  'student-t'(x, { fixed: { nu } }) {
    const [mu, sigma] = settle(Object.values(moments(x)), ([m, s]) => {
      const w = map(x, (at) => (nu + 1) / (nu + ((at - m) / s) ** 2));
      return [
        sum(x, (at, i) => w[i] * at) / sum(w, (each) => each),
        Math.sqrt(mean(x, (at, i) => w[i] * (at - m) ** 2)),
      ];
    });
    return { mu, sigma };
  },
  /** By EM, from one start. */
  'normal-mixture'(x) {
    const { mu, sigma } = moments(x);
    const [weight, mu1, sigma1, mu2, sigma2] = settle(
      [0.5, mu - sigma, sigma, mu + sigma, sigma],
      ([w, a, s, b, t]) => {
        const first = map(x, (at) =>
          sigmoid(Math.log((w * t) / (1 - w) / s) + (((at - b) / t) ** 2 - ((at - a) / s) ** 2) / 2),
        );
        const bellOf = (share) => {
          const total = sum(first, share);
          const centre = sum(x, (at, i) => share(first[i]) * at) / total;
          return [centre, Math.sqrt(sum(x, (at, i) => share(first[i]) * (at - centre) ** 2) / total)];
        };
        return [mean(first), ...bellOf((r) => r), ...bellOf((r) => 1 - r)];
      },
    );
    return { weight, mu1, sigma1, mu2, sigma2 };
  },
};
