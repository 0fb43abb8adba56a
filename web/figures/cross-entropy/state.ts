import type { Declaration, StateOf } from '../../state/declaration.ts';
import { choice, count, flag, probabilities, seed } from '../../state/fields.ts';

export const FACES = [0, 1, 2, 3];

export const fields = {
  truth: { ...probabilities(FACES.length), initial: [0.5, 0.25, 0.15, 0.1] },
  model: { ...probabilities(FACES.length), initial: [0.2, 0.2, 0.3, 0.3] },
  unit: choice('nats', 'bits'),
  view: choice('areas', 'draws'),
  draws: count(20, 10_000),
  seed: seed(1),
  /** Put the draws' shares in the truth's place. */
  observed: flag(false),
};

export type State = StateOf<typeof fields>;
export const declaration: Declaration<State> = { fields };
