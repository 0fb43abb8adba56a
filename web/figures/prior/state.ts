import type { Declaration, StateOf } from '../../state/declaration.ts';
import { abrupt, choice, count, number, optional, PROBABILITY, seed } from '../../state/fields.ts';
import { tooManyHeads } from '../../state/flips.ts';

export const MOST_TRIALS = 99_999;

const shape = optional(
  number(1, {
    min: Number.MIN_VALUE,
    max: 1e6,
    step: 0.1,
    wording: { en: 'a number above 0, up to 1,000,000', ko: '1,000,000 이하의 양수' },
  }),
);

export const fields = {
  /** The die is the loaded one of the `die` figure, with the same rolls. */
  object: choice('coin', 'die'),
  /** Imaginary counts for each side or face. 0 is a flat prior, and 1 is the coin’s Beta(2, 2). */
  strength: number(1, { min: 0, max: 100, step: 0.1 }),
  /** Where the coin’s prior is highest: the proportion of the imaginary flips that are heads. */
  peak: number(0.5, PROBABILITY),
  /** The α of the coin’s beta prior, in place of the one that `strength` and `peak` imply. */
  alpha: shape,
  /** Its β, likewise. */
  beta: shape,
  /** No more than `flips`. There are held-out flips only while the counts are the mystery coin’s. */
  heads: abrupt(count(3, MOST_TRIALS)),
  /** How many real flips there were. */
  flips: abrupt(count(3, MOST_TRIALS)),
  /** Chooses the mystery coin, as in the `coin` figure. This one starts with three heads. */
  seed: seed(264),
  /** How many real rolls there were. The first 18 have no four. */
  rolls: count(18, MOST_TRIALS),
};

export type State = StateOf<typeof fields>;

export const declaration: Declaration<State> = { fields, conflict: tooManyHeads };
