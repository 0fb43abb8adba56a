import type { ViewContext } from '../../figure-kit/figure.ts';
import type { State } from './state.ts';

export const parts = {
  /** The label, and each loss's name and numbers. */
  values: 'panel',
  /** The losses over the prediction q. */
  probability: 'panel',
  /** q over the logit z. */
  sigmoid: 'panel',
  /** The losses over the logit z. */
  logit: 'panel',
  /** q after each step of gradient descent. */
  race: 'panel',
  /** The cross-entropy, wherever the losses are drawn. Naming neither loss draws both. */
  'cross-entropy': 'layer',
  /** The squared error, wherever the losses are drawn. */
  square: 'layer',
  /** The ring on the prediction, and its losses. */
  prediction: 'layer',
  /** The tangents over the logit, and their slopes. */
  tangents: 'layer',
  /** Each step of the race, on the losses over the logit, until `race` shows it finished. */
  runners: 'layer',
  /** The lowest cross-entropy, and where it is. */
  minimum: 'layer',
  /** The cross-entropy of guessing among 2 classes and among 10, over q. */
  guessing: 'layer',
  /** Both slopes with these numbers. */
  formula: 'text',
  /** The slider for q. */
  q: 'control',
  /** The slider for z. */
  z: 'control',
  /** The slider for the label. */
  label: 'control',
  /** The slider for ε. */
  smoothing: 'control',
  /** The slider for the learning rate. */
  rate: 'control',
  /** The buttons that run the race. */
  run: 'control',
  /** The switch for a close-up of the low losses. */
  zoom: 'control',
  /** What the numbers mean. */
  sentence: 'text',
} as const;

export type Part = keyof typeof parts;
export type Context = ViewContext<State, Part>;

export const compact: Part[] = ['values', 'logit', 'cross-entropy', 'square', 'prediction', 'tangents', 'z'];
