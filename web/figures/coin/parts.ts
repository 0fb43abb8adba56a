import type { ViewContext } from '../../figure-kit/figure.ts';
import type { State } from './state.ts';

export const parts = {
  /** The flips, as coins or as a bar. */
  flips: 'panel',
  /** L(p). */
  likelihood: 'panel',
  /** ℓ(p). */
  log: 'panel',
  /** Each flip's factor, and their product, while `flips` is the only panel. */
  factors: 'layer',
  /** The mark on `guess`, if there is one. */
  guess: 'layer',
  /** The MLE's line, mark and name. */
  mle: 'layer',
  /** The likelihood interval, and the level that sets it. */
  interval: 'layer',
  /** The tangent to ℓ, and its slope. */
  tangent: 'layer',
  /** The mystery coin's true p, while `reveal` is on. */
  truth: 'layer',
  /** The area under L, shaded. */
  area: 'layer',
  /** The interval's ends, and the area's size. */
  legend: 'text',
  /** L and ℓ with these numbers. If only one is plotted, just that. */
  formula: 'text',
  /** The slider for p. */
  p: 'control',
  /** The buttons that flip. */
  flip: 'control',
  /** The boxes for heads and flips. */
  counts: 'control',
  /** The choice of coin. */
  coin: 'control',
  /** The switch for a close-up. */
  zoom: 'control',
  /** The switch for C(n, m). */
  coefficient: 'control',
  /** The switch that shows the truth. */
  reveal: 'control',
  /** What the numbers mean. */
  sentence: 'text',
} as const;

export type Part = keyof typeof parts;
export type Context = ViewContext<State, Part>;

export const compact: Part[] = ['flips', 'likelihood', 'mle', 'p', 'flip'];
