import type { ViewContext } from '../../figure-kit/figure.ts';
import type { State } from './state.ts';

export const parts = {
  /** The ten training points, the fitted polynomial and its training MSE. */
  fit: 'panel',
  /** The MSE against the degree or the prior's strength. */
  losses: 'panel',
  /** Each weight but the constant, as a bar. A narrow figure with all four panels leaves this one out. */
  weights: 'panel',
  /** The prior's bell with its handle, over the weights. */
  prior: 'panel',
  /** The fit's misses. */
  residuals: 'layer',
  /** The held-out points and their MSE. */
  'held-out': 'layer',
  /** The curve that the points came from. */
  truth: 'layer',
  /** A handle on each training point. */
  handles: 'layer',
  /** The rest of the loss curves, to the right of the present fit. */
  ahead: 'layer',
  /** The lowest held-out MSE. */
  lowest: 'layer',
  /** The prior's standard deviation τ, as a number. */
  spread: 'layer',
  /** One weight's penalty, which is minus the log of the bell but for a constant. */
  penalty: 'layer',
  /** What each mark is. */
  legend: 'text',
  /** The squared error and the penalty, whose sum the fit minimises. */
  formula: 'text',
  /** The slider for the degree. */
  degree: 'control',
  /** The slider for the prior's strength. */
  decay: 'control',
  /** The choice of what the loss is plotted against. */
  against: 'control',
  /** The button that draws new points. */
  'new-points': 'control',
  /** What the numbers mean. */
  sentence: 'text',
} as const;

export type Part = keyof typeof parts;
export type Context = ViewContext<State, Part>;

export const compact: Part[] = ['fit', 'held-out', 'degree', 'decay'];
