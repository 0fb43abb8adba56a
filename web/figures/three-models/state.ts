import type { Declaration, StateOf } from '../../state/declaration.ts';
import { choice, flag, number, probabilities } from '../../state/fields.ts';
import { DIGIT, DIGITS } from '../classes.ts';

export const MODELS = ['a', 'b', 'c'] as const;
const model = (initial: number[]) => ({ ...probabilities(DIGITS.length), initial });

export const fields = {
  a: model([0.05, 0.05, 0.1, 0.15, 0, 0.05, 0.3, 0.1, 0.2, 0]),
  b: model([0.1, 0.1, 0.2, 0, 0.1, 0.2, 0.1, 0.1, 0, 0.1]),
  c: model([0.1, 0.6, 0.2, 0.05, 0, 0, 0.05, 0, 0, 0]),
  label: number(1, DIGIT),
  /** Put δ = 1e-7 inside the log. */
  delta: flag(false),
  /** The bar that the slider moves: which model's, and which digit's. */
  model: choice(...MODELS),
  digit: number(1, DIGIT),
};

export type State = StateOf<typeof fields>;
export const declaration: Declaration<State> = { fields };
