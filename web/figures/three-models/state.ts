import { DIGITS, digitField } from '../../figure-kit/classes.ts';
import type { Declaration, StateOf } from '../../state/declaration.ts';
import { choice, flag, number, probabilities } from '../../state/fields.ts';

export const MODELS = ['a', 'b', 'c'] as const;
const model = (initial: number[]) => ({ ...probabilities(DIGITS.length), initial });

export const fields = {
  /** Model A’s probabilities of the digits 0 to 9. */
  a: model([0.05, 0.05, 0.1, 0.15, 0, 0.05, 0.3, 0.1, 0.2, 0]),
  /** Model B’s. */
  b: model([0.1, 0.1, 0.2, 0, 0.1, 0.2, 0.1, 0.1, 0, 0.1]),
  /** Model C’s. */
  c: model([0.1, 0.6, 0.2, 0.05, 0, 0, 0.05, 0, 0, 0]),
  /** The true digit. */
  label: digitField(1),
  /** Put δ = 1e-7 inside the log. */
  delta: flag(false),
  /** The model whose bar the slider moves. */
  model: choice(...MODELS),
  /** The digit of that bar. */
  digit: digitField(1),
  /** Which bars have a handle: all, only that one, or none. */
  handles: choice('all', 'one', 'none'),
  /** Makes the label soft, by moving this much of its probability to the digit 7, or from a 7 to the digit 1. */
  soft: number(0, { min: 0, max: 0.5, step: 0.01 }),
};

export type State = StateOf<typeof fields>;
export const declaration: Declaration<State> = { fields };
