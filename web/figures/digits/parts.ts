import type { ViewContext } from '../../figure-kit/figure.ts';
import type { State } from './state.ts';

export const parts = {
  /** The loss against steps. */
  loss: 'panel',
  /** The accuracy against steps. */
  accuracy: 'panel',
  /** The look inside the network that `view` asks for. */
  inside: 'panel',
  /** The curves for the training digits. */
  training: 'layer',
  /** The loss of guessing. */
  guessing: 'layer',
  /** The run before the model or the rate was changed. */
  previous: 'layer',
  /** With any decay, the same run without it. */
  baseline: 'layer',
  /** In the temperature’s view, the T that fits best. */
  best: 'layer',
  /** In the temperature’s view, the results on the other half of the held-out digits. */
  judged: 'layer',
  /** Which curve is which. */
  legend: 'text',
  /** The training loss, as a likelihood. */
  formula: 'text',
  /** The tabs for the look inside. */
  view: 'control',
  /** Train, Step, Restart and the switch for full speed. */
  train: 'control',
  /** The choice of model, and of digit. */
  model: 'control',
  /** The slider for the learning rate. */
  rate: 'control',
  /** The slider for the weight decay. */
  decay: 'control',
  /** The slider for the temperature. */
  temperature: 'control',
  /** The button that takes MNIST’s own files. */
  files: 'control',
  /** How training is going. */
  sentence: 'text',
} as const;

export type Part = keyof typeof parts;
export type Context = ViewContext<State, Part>;

export const compact: Part[] = ['loss', 'accuracy', 'training', 'guessing', 'train', 'rate'];
