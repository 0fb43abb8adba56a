import type { ViewContext } from '../../figure-kit/figure.ts';
import type { State } from './state.ts';

export const parts = {
  /** The real flips or rolls. */
  data: 'panel',
  /** The estimated probability of each face. For the coin, of each side, while `density` is not on show. */
  estimate: 'panel',
  /** The coin’s curves over p. */
  density: 'panel',
  /** The coin’s credible interval, beside its likelihood interval. */
  intervals: 'panel',
  /** The logs of the coin’s prior and likelihood, and their sum. */
  log: 'panel',
  /** The held-out flips or rolls, which are the next 1,000. */
  later: 'panel',
  /** The estimate’s loss on those, as a gauge. With `losses`, as a number. */
  loss: 'panel',
  /** That loss at every strength, as a curve. */
  losses: 'panel',
  /** The imaginary flips or rolls, beside the real ones. */
  imaginary: 'layer',
  /** The prior’s curve, with its handle. */
  prior: 'layer',
  /** The likelihood’s curve. */
  likelihood: 'layer',
  /** The posterior’s curve. */
  posterior: 'layer',
  /** The MLE’s mark, or the die’s wide bars. */
  mle: 'layer',
  /** The MAP estimate’s mark and name. */
  map: 'layer',
  /** The posterior mean’s mark. */
  mean: 'layer',
  /** The keys to the curves and bars. */
  legend: 'text',
  /** The posterior and the estimate, with these numbers. */
  formula: 'text',
  /** The slider for the prior’s strength. */
  strength: 'control',
  /** The buttons that flip or roll. */
  flip: 'control',
  /** The boxes for heads and flips. */
  counts: 'control',
  /** The boxes for α and β. */
  shape: 'control',
  /** The choice of coin or die. */
  object: 'control',
  /** What the numbers mean. */
  sentence: 'text',
} as const;

export type Part = keyof typeof parts;
export type Context = ViewContext<State, Part>;

export const compact: Part[] = [
  'data',
  'estimate',
  'density',
  'imaginary',
  'prior',
  'likelihood',
  'posterior',
  'mle',
  'map',
  'legend',
  'strength',
];
