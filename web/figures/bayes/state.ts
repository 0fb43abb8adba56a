import type { Declaration, StateOf } from '../../state/declaration.ts';
import { flag, number, PROBABILITY } from '../../state/fields.ts';

export const fields = {
  /** The cat’s weight, in kg. */
  weight: number(2.5, { min: 1, max: 4.5, step: 0.05 }),
  /** The proportion of females. That of the real cats is 47/144. */
  prior: number(47 / 144, PROBABILITY),
  /** Plot the posterior at every weight. */
  curve: flag(false),
};

export type State = StateOf<typeof fields>;
export const declaration: Declaration<State> = { fields };
