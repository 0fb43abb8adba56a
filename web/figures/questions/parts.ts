import type { ViewContext } from '../../figure-kit/figure.ts';
import type { State } from './state.ts';

export const parts = {
  /** A hidden face, the questions asked about it, and the faces to pick from. */
  game: 'panel',
  /** Your tree of questions. */
  tree: 'panel',
  /** Huffman's tree. Of these three panels, `view` chooses one. */
  huffman: 'panel',
  /** The tree's mean length, as rectangles. */
  areas: 'panel',
  /** The entropy, as rectangles on the same scale, and as a line in `areas`. */
  entropy: 'panel',
  /** Both trees' mean number of questions, on the same rolls, against the entropy. */
  race: 'panel',
  /** The first rolls' code words, with no gaps. */
  message: 'panel',
  /** The answers as 1s and 0s, and each face's code word. */
  bits: 'layer',
  /** The rolls that the message stands for. */
  decoded: 'layer',
  /** The handles between the entropy's rectangles, which load the die. */
  edges: 'layer',
  /** The mean length as a sum of areas. */
  formula: 'text',
  /** The choice of your tree, Huffman's, or the hidden face. */
  view: 'control',
  /** The button that asks about the picked faces, and for a tree those that take questions back. */
  ask: 'control',
  /** The button that hides another roll. */
  again: 'control',
  /** The buttons that build Huffman's tree, a join at a time. */
  join: 'control',
  /** The buttons that roll for the race. */
  roll: 'control',
  /** The choice of a ready-made die. */
  dice: 'control',
  /** The boxes for all six faces. */
  faces: 'control',
  /** What the numbers mean. */
  sentence: 'text',
} as const;

export type Part = keyof typeof parts;
export type Context = ViewContext<State, Part>;

export const compact: Part[] = ['tree', 'areas', 'entropy', 'bits', 'ask'];
