import type { ViewContext } from '../../figure-kit/figure.ts';
import type { State } from './state.ts';

export const parts = {
  /** A passage of the held-out text. A tap chooses the next letter. */
  passage: 'panel',
  /** The last few letters, one to a tile, and the next. */
  letters: 'panel',
  /** The held-out bits, divided among the letters. It is drawn where a character has several, as in Korean, and yields to `losses` when the height is limited. */
  units: 'panel',
  /** The die for this context: its likeliest faces, as bars. */
  die: 'panel',
  /** Bits per letter, against the context’s length. */
  losses: 'panel',
  /** The held-out perplexity, as a number of equally likely faces. */
  faces: 'panel',
  /** Marks the letters that the model looks at. */
  window: 'layer',
  /** Tints the passage by surprise, and prints each tile’s. */
  surprise: 'layer',
  /** The held-out loss. */
  'held-out': 'layer',
  /** The losses of contexts that are longer than the present one. */
  ahead: 'layer',
  /** The lowest held-out loss. */
  lowest: 'layer',
  /** The same bits, divided among the printed characters. */
  'per-character': 'layer',
  /** What the tint means. */
  legend: 'text',
  /** The next letter’s probability, from the counts. It is left out while that letter is hidden. */
  formula: 'text',
  /** Perplexity, from the loss in bits. */
  perplexity: 'text',
  /** Perplexity, from the loss in nats. */
  nats: 'text',
  /** The letters to guess among, while the next is hidden. */
  candidates: 'control',
  /** The slider for the context’s length. */
  context: 'control',
  /** The slider for the prior’s strength. */
  strength: 'control',
  /** The slider for the place in the passage. */
  at: 'control',
  /** The switch that hides the next letter, and the button for another passage. */
  guessing: 'control',
  /** The choice of a text. */
  corpus: 'control',
  /** What the numbers mean. */
  sentence: 'text',
} as const;

export type Part = keyof typeof parts;
export type Context = ViewContext<State, Part>;

export const compact: Part[] = ['losses', 'held-out', 'ahead', 'context', 'strength'];
