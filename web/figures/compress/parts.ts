import type { ViewContext } from '../../figure-kit/figure.ts';
import type { State } from './state.ts';

export const parts = {
  /** In the word view: the interval after each letter, enlarged to the full width. In the code view: after each digit. */
  intervals: 'panel',
  /** Each interval’s width. */
  widths: 'layer',
  /** Each interval’s bits, and the binary digits that name the last. Without it, the code view stops at two digits. */
  code: 'layer',
  /** The handles that load the die. */
  grips: 'layer',
  /** In the file view: the sizes of the original and of the compressed file. */
  sizes: 'panel',
  /** The model’s total surprise, and the file’s 18 further bytes. */
  surprise: 'layer',
  /** The size that the browser’s gzip gives. */
  gzip: 'layer',
  /** In the file view: the text’s start and end, coloured by the bits that each character took. */
  passages: 'panel',
  /** The key to those colours. */
  legend: 'text',
  /** The tabs for the word, its code and the file. */
  view: 'control',
  /** The buttons that code a letter, and take one back. */
  letters: 'control',
  /** The box for the word, and the button for its best die. */
  word: 'control',
  /** A number box for each letter’s probability. */
  die: 'control',
  /** The choice of a text, or of any file. */
  corpus: 'control',
  /** The choice between the text, its file and random bytes. */
  input: 'control',
  /** The slider for the context. */
  context: 'control',
  /** The button that compresses, or cancels. */
  compress: 'control',
  /** The buttons that save the file, and open one. */
  files: 'control',
  /** The likelihood, and its bits. */
  formula: 'text',
  /** What the numbers mean. */
  sentence: 'text',
} as const;

export type Part = keyof typeof parts;
export type Context = ViewContext<State, Part>;

export const compact: Part[] = [
  'intervals',
  'widths',
  'code',
  'grips',
  'letters',
  'sizes',
  'surprise',
  'gzip',
  'context',
  'compress',
];
