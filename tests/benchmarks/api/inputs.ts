// Seeded inputs of any size, as the plain arrays that most programs pass.
import { lab } from '../../api/lab.ts';

/** A member of each family. */
export const MODELS = {
  bernoulli: { p: 0.37 },
  binomial: { n: 40, p: 0.22 },
  categorical: { p: [0.1, 0.25, 0.05, 0.3, 0.2, 0.1] },
  poisson: { rate: 6.3 },
  normal: { mu: 1.7, sigma: 2.9 },
  lognormal: { mu: 0.4, sigma: 0.8 },
  exponential: { rate: 0.6 },
  uniform: { low: -2, high: 11 },
  laplace: { mu: 3, scale: 1.4 },
  'student-t': { nu: 5, mu: -1, sigma: 2 },
  gamma: { shape: 2.6, rate: 0.7 },
  beta: { alpha: 2.2, beta: 4.1 },
  weibull: { shape: 1.8, scale: 12 },
  'normal-mixture': { weight: 0.35, mu1: -2, sigma1: 1, mu2: 4, sigma2: 1.6 },
};
export const bell = MODELS.normal;
export const line = { slope: 0.8, intercept: -1.1 };

export const draws = (family, count, seed = 1) => lab.sample(family, MODELS[family], { count, seed });
export const values = (n, seed = 1) => draws('normal', n, seed);
export const span = (points, from = 0.5, to = 6) => ({ from, to, points });
export const sweep = (parameter, points) => ({ ...span(points), parameter });

export function shares(n, seed = 1) {
  const sizes = draws('exponential', n, seed);
  const total = sizes.reduce((a, b) => a + b);
  return sizes.map((size) => size / total);
}

/** x, and y on the line with Laplace noise. */
export function pairs(n, seed = 1) {
  const noise = draws('laplace', n, seed + 100);
  const x = values(n, seed);
  return [x, x.map((at, i) => line.slope * at + noise[i])];
}

/** x, and whether y is high. */
export function outcomes(n) {
  const [x, y] = pairs(n);
  return [x, y.map((height) => Number(height > 4))];
}

/** Six logits for each label, with the label's own raised. */
export function examples(n) {
  const [labels, z] = [draws('categorical', n), values(6 * n, 2)];
  return [labels.map((label, i) => z.slice(6 * i, 6 * i + 6).map((each, k) => each + 3 * (k === label))), labels];
}

/** Images with a fifth of their pixels inked, as MNIST's have, and labels. */
export function digits(n) {
  const ink = lab.sample('bernoulli', { p: 0.2 }, { count: 784 * n, seed: 1 });
  return [new Uint8Array(ink).map((on) => 200 * on), new Uint8Array(draws('categorical', n))];
}
