import type { ViewContext } from '../../figure-kit/figure.ts';
import type { State } from './state.ts';

export const parts = {
  /** The latest rolls, as dice that tumble. With no `faces`, a table of them. */
  rolls: 'panel',
  /** The six faces, under an axis of probability. */
  faces: 'panel',
  /** The slope of ℓ in each face’s probability. */
  slopes: 'panel',
  /** ℓ, as a gauge. */
  log: 'panel',
  /** The proportion of rolls that showed each face. */
  observed: 'layer',
  /** The model’s bars, with their handles. */
  model: 'layer',
  /** The height of each of the model’s bars, as a number. */
  values: 'layer',
  /** How often each face came up, beside it. */
  tally: 'layer',
  /** The fair die’s mark on the gauge. */
  fair: 'layer',
  /** The best model’s mark on the gauge. */
  best: 'layer',
  /** The key to the bars. */
  legend: 'text',
  /** ℓ with these numbers. */
  formula: 'text',
  /** The boxes for how often each face came up. */
  counts: 'control',
  /** The boxes for the model’s probabilities. */
  p: 'control',
  /** The choice of die. */
  die: 'control',
  /** The buttons that roll. */
  roll: 'control',
  /** The button that clears the rolls. */
  clear: 'control',
  /** The button that makes the model fair. */
  'make-fair': 'control',
  /** The button that matches the model to the data. */
  match: 'control',
  /** What the numbers mean. */
  sentence: 'text',
} as const;

export type Part = keyof typeof parts;
export type Context = ViewContext<State, Part>;

export const compact: Part[] = ['rolls', 'faces', 'log', 'observed', 'model', 'fair', 'best', 'legend', 'roll'];
