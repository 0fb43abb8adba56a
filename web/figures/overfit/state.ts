import type { Declaration, StateOf } from '../../state/declaration.ts';
import { abrupt, choice, count, numbers, optional, seed, strength } from '../../state/fields.ts';

export const fields = {
  /** The polynomial’s highest power. */
  degree: count(9, 12),
  /** The prior’s strength λ: the fit maximises ℓ − (λ/2) Σw², with noise of σ = 1 and the constant left free. */
  decay: strength(1e-6, 100),
  /** What the loss is plotted against. */
  against: choice('decay', 'degree'),
  /** Picks the ten training points and the held-out ones. */
  seed: seed(18),
  /** The ten points’ heights, from left to right, in place of those that the seed gives. */
  y: optional(abrupt(numbers([], { min: -10, max: 10, step: 0.1 }, 10))),
};

export type State = StateOf<typeof fields>;
export const declaration: Declaration<State> = { fields };
