import { digitField } from '../../figure-kit/classes.ts';
import type { Declaration, StateOf } from '../../state/declaration.ts';
import { choice, numbers } from '../../state/fields.ts';

export const fields = {
  /** To begin with, logits whose softmax is model A of the three classifiers. */
  logits: numbers([0, 0, 0.69, 1.1, -5, 0, 1.79, 0.69, 1.39, -5], { min: -1000, max: 1000, step: 0.1 }),
  /** The true digit. */
  label: digitField(1),
  /** How the loss is worked out: correctly, or by one of three mistakes. */
  recipe: choice('stable', 'naive', 'twice', 'no-log'),
  /** The logit that the slider moves. */
  digit: digitField(1),
  /** Which logits can be dragged: all, only that of `digit`, or none. */
  grips: choice('all', 'one', 'none'),
};

export type State = StateOf<typeof fields>;
export const declaration: Declaration<State> = { fields };
