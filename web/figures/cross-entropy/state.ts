import type { Declaration, StateOf } from '../../state/declaration.ts';
import { choice, count, flag, probabilities, seed } from '../../state/fields.ts';

export const FACES = [0, 1, 2, 3];

export const fields = {
  /** The true die, p. */
  truth: { ...probabilities(FACES.length), initial: [0.5, 0.25, 0.15, 0.1] },
  /** The model, q. */
  model: { ...probabilities(FACES.length), initial: [0.2, 0.2, 0.3, 0.3] },
  /** The unit of surprise. */
  unit: choice('nats', 'bits'),
  /** Cross-entropy as areas, or as a running mean over draws. */
  view: choice('areas', 'draws'),
  /** Rolls of the true die. */
  draws: count(20, 10_000),
  /** The rolls’ seed. */
  seed: seed(1),
  /** Put the rolls' proportions in the truth's place. */
  observed: flag(false),
  /** What can be dragged: all the bars, only the model's, the tops of its rectangles, or nothing. */
  grips: choice('bars', 'model', 'heights', 'none'),
};

export type State = StateOf<typeof fields>;
export const declaration: Declaration<State> = { fields };
