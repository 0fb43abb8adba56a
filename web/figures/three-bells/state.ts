import type { Declaration, StateOf } from '../../state/declaration.ts';
import { abrupt, choice, flag, number, numbers, seed } from '../../state/fields.ts';

export const VALUES = { min: 8, max: 32, step: 0.5 };
export const MOST_POINTS = 8;

export const fields = {
  /** The data. */
  points: numbers([17, 20, 23], VALUES, 1, MOST_POINTS),
  /** The means of bells A, B and C. */
  means: numbers([17, 20, 24], VALUES),
  /** Their standard deviation. */
  sigma: number(3, { min: 0.2, max: 6, step: 0.1 }),
  /** The learner's own points, or a sample of this size. In `state` it is a string. */
  sample: choice('own', '100', '1000'),
  /** The sample’s seed. */
  seed: seed(1),
  /** The point whose term is lit, counted from 1. */
  selected: abrupt(number(1, { min: 1, max: MOST_POINTS, step: 1, whole: true })),
  /** The points are tail lengths, and each is drawn as a cat. Without the part `data`, the cats hold still. */
  cats: flag(false),
};

export type State = StateOf<typeof fields>;
export const declaration: Declaration<State> = { fields };
