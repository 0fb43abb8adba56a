import type { ViewContext } from '../../figure-kit/figure.ts';
import { showing } from '../../figure-kit/parts.ts';
import type { State } from './state.ts';

export const parts = {
  /** The held-out loss against steps. */
  loss: 'panel',
  /** What the network writes. */
  writing: 'panel',
  /** The last roll: its context, its die, and the letter that came up. */
  die: 'panel',
  /** A sentence, coloured by the network’s surprise. */
  score: 'panel',
  /** The loss of guessing. */
  guessing: 'layer',
  /** The lowest held-out loss that counts reach, with any context and added count. */
  counts: 'layer',
  /** The sentence’s bits and perplexity for each word. */
  words: 'layer',
  /** The key to the sentence’s colours. */
  legend: 'text',
  /** The held-out loss, and its perplexity. */
  formula: 'text',
  /** The choice of text. */
  corpus: 'control',
  /** Train, To the end and Rewind. */
  train: 'control',
  /** The tabs that show either the writing or the score, each with its controls. */
  view: 'control',
  /** The box for the start of the writing. */
  start: 'control',
  /** Roll one, Write and Erase. */
  roll: 'control',
  /** The slider for the temperature. */
  temperature: 'control',
  /** The box for the sentence to score. */
  phrase: 'control',
  /** What the numbers mean. */
  sentence: 'text',
} as const;

export type Part = keyof typeof parts;
export type Context = ViewContext<State, Part>;

export const compact: Part[] = ['loss', 'writing', 'guessing', 'counts', 'train'];

const ON_TAB: Record<State['view'], Part[]> = {
  write: ['writing', 'die', 'start', 'roll', 'temperature'],
  score: ['score', 'legend', 'phrase'],
};

/** With the tabs on show, what belongs to the closed one is not. */
export function onOpenTab(context: Context): Context {
  if (!context.shows('view')) return context;
  const closed = ON_TAB[context.state.view === 'write' ? 'score' : 'write'];
  const names = (Object.keys(parts) as Part[]).filter((name) => context.shows(name) && !closed.includes(name));
  return { ...context, ...showing(names) };
}
