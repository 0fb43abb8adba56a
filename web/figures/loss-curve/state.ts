import type { Declaration, StateOf } from '../../state/declaration.ts';
import { count, number, PROBABILITY } from '../../state/fields.ts';

export const fields = {
  /** The model’s score z, whose sigmoid is the prediction q. The race starts here. */
  logit: number(-5, { min: -6, max: 6, step: 0.1 }),
  /** The label y. Between 0 and 1 it is a soft label, or the base rate of many hard ones. */
  label: number(1, PROBABILITY),
  /** Label smoothing’s ε. The losses use (1 − ε) y + ε/2 in place of y. */
  smoothing: number(0, PROBABILITY),
  /** How many steps of gradient descent the race has taken. */
  steps: count(150, 150),
  /** Their learning rate. */
  rate: number(1, { min: 0.1, max: 5, step: 0.1 }),
  /** The highest loss on the axes. */
  top: number(6, { min: 1, max: 6, step: 1 }),
};

export type State = StateOf<typeof fields>;
export const declaration: Declaration<State> = { fields };
