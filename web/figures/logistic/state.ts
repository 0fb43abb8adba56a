import { pairConflict, pairFields } from '../../figure-kit/pairs/state.ts';
import type { Declaration, StateOf } from '../../state/declaration.ts';
import { choice, number, optional } from '../../state/fields.ts';

export const fields = {
  /** The sigmoid’s slope, per kg. */
  slope: number(2, { min: 1, max: 40, step: 0.1 }),
  /** The weight at which the curve crosses one half. The intercept is −slope × midpoint. */
  midpoint: number(3, { min: 2, max: 3.2, step: 0.01 }),
  /** The weight whose cats are looked at closely. */
  weight: number(2.6, { min: 2, max: 3.9, step: 0.1 }),
  /** All the cats, only the light females and heavy males, just four, or a random ten with the rest held out. */
  cats: choice('all', 'separable', 'four', 'ten'),
  /** The strength λ of a normal prior on the slope, for the cats or your own pairs. The best curve then maximises ℓ − (λ/2) slope². Give 0 for its slider with no prior yet. Under 1e-12 counts as 0. */
  decay: optional({
    ...number(0, { min: 0, max: 1e6, step: 0.001 }),
    tidy: (decay: number | null) => (decay && decay < 1e-12 ? 0 : decay),
  }),
  /** Mark the proportion of males at no weight, at `weight`, or at every weight. */
  proportions: choice('none', 'one', 'all'),
  ...pairFields,
  /** For texts that write the truth as q: the curve’s probability is then p. The outcome is y either way. */
  'truth-letter': choice('p', 'q'),
};

export type State = StateOf<typeof fields>;
export const declaration: Declaration<State> = {
  fields,
  conflict: (state) =>
    pairConflict(state) ??
    (state.y?.some((y) => y !== 0 && y !== 1)
      ? { en: 'y must hold only 0 and 1.', ko: 'y 값은 0과 1로만 이루어져야 합니다.' }
      : undefined),
};
