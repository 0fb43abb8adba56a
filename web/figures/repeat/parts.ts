import type { ViewContext } from '../../figure-kit/figure.ts';
import type { State } from './state.ts';

export const parts = {
  /** The cats of the last sample. */
  sample: 'panel',
  /** Where the estimates of μ fell. */
  means: 'panel',
  /** Where the estimates of σ² fell. */
  variances: 'panel',
  /** Each sample's interval for μ, with σ known, and how many catch the truth. */
  intervals: 'panel',
  /** Above the intervals, the last sample's ℓ and the level that marks out its interval. */
  cut: 'layer',
  /** In place of the bells while there is a `centre`: each cat's distance from it, and the mean of their squares. */
  distances: 'layer',
  /** The bell that is fitted to the last sample. */
  fit: 'layer',
  /** The true bell, and the true μ and σ². */
  truth: 'layer',
  /** The average of the estimates. */
  average: 'layer',
  /** What the estimate of σ² averages in the long run. */
  formula: 'text',
  /** The slider for n. */
  size: 'control',
  /** The slider for z. */
  z: 'control',
  /** The buttons that draw samples. */
  draw: 'control',
  /** The button that starts over. */
  restart: 'control',
  /** The box for how many samples. */
  samples: 'control',
  /** The switch that divides by n − 1. */
  unbiased: 'control',
  /** What the numbers mean. */
  sentence: 'text',
} as const;

export type Part = keyof typeof parts;
export type Context = ViewContext<State, Part>;

export const compact: Part[] = ['means', 'variances', 'truth', 'average', 'size', 'draw'];
