import type { Declaration, StateOf } from '../../state/declaration.ts';
import { choice, number, PROBABILITY, probabilities } from '../../state/fields.ts';

export const fields = {
  /** The probability of heads. */
  coin: number(0.5, PROBABILITY),
  die: probabilities(6),
  unit: choice('nats', 'bits'),
};

export type State = StateOf<typeof fields>;
export const declaration: Declaration<State> = { fields };
