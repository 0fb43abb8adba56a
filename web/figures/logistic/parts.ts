import type { ViewContext } from '../../figure-kit/figure.ts';
import type { State } from './state.ts';

export const parts = {
  /** The cats, or your own pairs, as dots at 0 and 1. */
  scatter: 'panel',
  /** The curve, with its handles. */
  model: 'layer',
  /** The stems from the dots to the model's curve. */
  residuals: 'layer',
  /** The proportions of males that `proportions` asks for. */
  proportions: 'layer',
  /** The probability that the model gives to each cat's sex, and their product, while there are four cats. */
  factors: 'layer',
  /** Each cat's loss, while there are four. */
  losses: 'layer',
  /** The model's mean loss, which is written above the plot when `formula` is not on show. */
  loss: 'layer',
  /** The proportion of the cats that the model gets right. */
  accuracy: 'layer',
  /** The best curve, which with `decay` is the MAP estimate. */
  best: 'layer',
  /** While ten cats are fitted, the proportions of males among the others, and the best curve's loss on them. */
  'held-out': 'layer',
  /** The cat that picks out one weight. */
  probe: 'layer',
  /** The model's q, and both losses, at the probe's weight. With `decay` and no `model`, the best curve's losses. */
  legend: 'text',
  /** q and −ℓ/n with these numbers. */
  formula: 'text',
  /** The slider for the slope. */
  slope: 'control',
  /** The slider for the midpoint, or with your own pairs for the curve's height. */
  midpoint: 'control',
  /** The slider for the probe. */
  weight: 'control',
  /** The slider for the prior's strength, once `decay` is given or the cats are `ten`. */
  decay: 'control',
  /** The button that goes to the best curve. */
  'best-fit': 'control',
  /** The choice of cats. */
  cats: 'control',
  /** What the numbers mean. */
  sentence: 'text',
  /** The table of estimates and intervals, for your own pairs. */
  estimates: 'text',
} as const;

export type Part = keyof typeof parts;
export type Context = ViewContext<State, Part>;

export const compact: Part[] = [
  'scatter',
  'model',
  'residuals',
  'loss',
  'best',
  'held-out',
  'slope',
  'midpoint',
  'decay',
];
