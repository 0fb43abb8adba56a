import type { Declaration, StateOf } from '../../state/declaration.ts';
import { flag, number, optional, seed } from '../../state/fields.ts';

export const fields = {
  /** n, the cats in each sample. */
  size: number(5, { min: 2, max: 50, step: 1, whole: true }),
  /** How many samples. */
  samples: number(2000, { min: 1, max: 10_000, step: 1, whole: true }),
  /** The samples’ seed. */
  seed: seed(1),
  /** Divide by n − 1. */
  unbiased: flag(false),
  /** How far each interval reaches from its estimate, in units of σ/√n. */
  z: number(1.96, { min: 0.5, max: 3, step: 0.02 }),
  /** A point from which to measure the last sample. */
  centre: optional(number(4, { min: 2, max: 6, step: 0.01 })),
};

export type State = StateOf<typeof fields>;
export const declaration: Declaration<State> = { fields };
