import type { ViewContext } from '../../figure-kit/figure.ts';
import type { State } from './state.ts';

export const parts = {
  /** The cats, or your own pairs, as dots. */
  scatter: 'panel',
  /** The cats' MSE or MAE against the slope. */
  'loss-curve': 'panel',
  /** The line with its handles, and its place on the loss curve. */
  model: 'layer',
  /** The line's equation, while there are four cats. */
  equation: 'layer',
  /** Each cat's residual as a line and a number, while there are four. */
  gaps: 'layer',
  /** The noise's density at each cat, and their product, while there are four. */
  heights: 'layer',
  /** The model's misses, as squares or lengths. */
  residuals: 'layer',
  /** The noise that stands along the model's line through the cats. */
  bells: 'layer',
  /** The model's MSE or MAE, as a number. */
  loss: 'layer',
  /** −ℓ/n, beside the loss curve. */
  nll: 'layer',
  /** The best line, and the loss curve's lowest point. */
  best: 'layer',
  /** The best line's slope, beside its name. */
  'best-slope': 'layer',
  /** All the hearts, in the margin. */
  histogram: 'layer',
  /** The handle on the one cat that can be moved. */
  ring: 'layer',
  /** −ℓ/n in terms of the error. */
  formula: 'text',
  /** The slider for the slope. */
  slope: 'control',
  /** The slider for the intercept, or with your own pairs for the line's height. */
  intercept: 'control',
  /** The slider for the ringed cat. */
  outlier: 'control',
  /** The button that goes to the best line. */
  'best-fit': 'control',
  /** Normal or Laplace. */
  noise: 'control',
  /** The button that brings back all the cats, while some are left out. */
  cats: 'control',
  /** What the numbers mean. */
  sentence: 'text',
  /** The table of estimates and intervals, for your own pairs. */
  estimates: 'text',
} as const;

export type Part = keyof typeof parts;
export type Context = ViewContext<State, Part>;

export const compact: Part[] = ['scatter', 'model', 'residuals', 'loss', 'best', 'slope', 'intercept'];
