import type { ViewContext } from '../../figure-kit/figure.ts';
import type { State } from './state.ts';

export const parts = {
  /** The cats, stacked by weight. */
  cats: 'panel',
  /** ℓ over μ and σ, as a contour map. */
  map: 'panel',
  /** ℓ along μ. */
  'mu-slice': 'panel',
  /** ℓ along σ. */
  'sigma-slice': 'panel',
  /** The loss, −ℓ/n, at each step of the climb. */
  loss: 'panel',
  /** The bell over the cats, with a handle for its mean. */
  bell: 'layer',
  /** σ as a length on the bell, with its handle. */
  spread: 'layer',
  /** The map’s peak, marked and named. */
  mle: 'layer',
  /** The arrow that points uphill. */
  gradient: 'layer',
  /** The steps that the climb has taken. */
  trail: 'layer',
  /** The key to the bricks. */
  legend: 'text',
  /** ℓ with these numbers. */
  formula: 'text',
  /** The slider for μ. */
  mu: 'control',
  /** The slider for σ. */
  sigma: 'control',
  /** The slider for the step size. */
  rate: 'control',
  /** The buttons that run, step and rewind the climb. */
  climb: 'control',
  /** What the numbers mean. */
  sentence: 'text',
} as const;

export type Part = keyof typeof parts;
export type Context = ViewContext<State, Part>;

export const compact: Part[] = ['cats', 'map', 'bell', 'spread', 'mle', 'gradient', 'trail', 'climb'];
