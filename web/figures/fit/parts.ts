import type { ViewContext } from '../../figure-kit/figure.ts';
import type { State } from './state.ts';

export const parts = {
  /** The data, as bars. */
  data: 'panel',
  /** The second panel: the likelihood, the Q-Q plot or the ranking, as `view` says. */
  view: 'panel',
  /** The model's curve, over the bars. */
  model: 'layer',
  /** The MLE's curve and mark, while `solved` is on. */
  mle: 'layer',
  /** The interval, on a likelihood curve. */
  interval: 'layer',
  /** On a close-up of a likelihood curve, with `solved`: how far the model's ℓ is below the top. */
  drop: 'layer',
  /** On that close-up, one standard error on each side of the MLE. */
  error: 'layer',
  /** On that close-up, the parabola that the standard error stands for. */
  parabola: 'layer',
  /** Each value, under the bars, while there are at most 100. */
  values: 'layer',
  /** The choice of data. */
  preset: 'control',
  /** The choice of family. */
  family: 'control',
  /** The button for the learner's own data, and all that it opens. */
  import: 'control',
  /** The tabs of the second panel. */
  tabs: 'control',
  /** The choice of parameters for the likelihood's axes, where there is one. */
  axes: 'control',
  /** The sliders. The compact layout has only the one that `across` names. */
  parameters: 'control',
  /** The button that finds the MLE. */
  solve: 'control',
  /** The switch for a close-up. */
  zoom: 'control',
  /** The box for the binomial's trials. */
  n: 'control',
  /** The switches that hold parameters. */
  fixed: 'control',
  /** ℓ with these numbers. */
  formula: 'text',
  /** What the fit's status means. */
  sentence: 'text',
  /** The MLE's formula with these numbers, where it has one. */
  solution: 'text',
  /** The table of estimates, errors and intervals. */
  estimates: 'text',
  /** Lines that repeat the fit in SciPy and R. */
  code: 'text',
  /** What the published data shows. */
  remark: 'text',
} as const;

export type Part = keyof typeof parts;
export type Context = ViewContext<State, Part>;

export const compact: Part[] = ['data', 'view', 'model', 'mle', 'interval', 'values', 'parameters', 'solve'];
