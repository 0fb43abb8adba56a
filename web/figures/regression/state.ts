import { pairConflict, pairFields } from '../../figure-kit/pairs/state.ts';
import type { Declaration, StateOf } from '../../state/declaration.ts';
import { choice, number } from '../../state/fields.ts';

export const fields = {
  /** The line’s slope, in g per kg. */
  slope: number(2, { min: 0, max: 8, step: 0.05 }),
  /** Its intercept, in g. */
  intercept: number(6, { min: -20, max: 20, step: 0.1 }),
  /** The noise about the line. */
  noise: choice('normal', 'laplace'),
  /** The heart of one 3.9 kg cat, in grams. It really weighed 14.4. */
  outlier: number(14.4, { min: 3, max: 22, step: 0.2 }),
  /** All the cats, only the lightest and heaviest, or just four. */
  cats: choice('all', 'ends', 'four'),
  ...pairFields,
};

export type State = StateOf<typeof fields>;
export const declaration: Declaration<State> = { fields, conflict: pairConflict };
