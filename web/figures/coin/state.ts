import type { Declaration, StateOf } from '../../state/declaration.ts';
import { abrupt, count, flag, number, numbers, optional, PROBABILITY, seed } from '../../state/fields.ts';
import { tooManyHeads } from '../../state/flips.ts';

export const MOST_FLIPS = 1_000_000;

export const fields = {
  /** No more than `flips`. A published experiment is recognised by its counts. */
  heads: count(7, MOST_FLIPS),
  /** How many flips there were. */
  flips: count(10, MOST_FLIPS),
  /** The model’s probability of heads. */
  p: number(0.5, PROBABILITY),
  /** Chooses the mystery coin. This one's first ten flips hold seven heads. */
  seed: seed(274),
  /** Show the true p, while the counts are the mystery coin’s. */
  reveal: flag(false),
  /** A close-up of the peak. */
  zoom: flag(false),
  /** Include C(n, m) in the likelihood. */
  coefficient: flag(false),
  /** A guess at p, to be marked beside the MLE. */
  guess: abrupt(optional(number(0.5, PROBABILITY))),
  /** The ends of the stretch of p over which the curves are drawn. Moving p adds to it. */
  traced: numbers([0, 1], PROBABILITY),
};

export type State = StateOf<typeof fields>;

export const declaration: Declaration<State> = {
  fields,
  history: ['guess'],
  conflict: tooManyHeads,
};

export const tracedWith = (traced: number[], ...ps: number[]): [number, number] => [
  Math.min(...traced, ...ps),
  Math.max(...traced, ...ps),
];
