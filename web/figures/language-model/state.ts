import { corpus, text } from '../../figure-kit/texts/state.ts';
import type { Declaration, StateOf } from '../../state/declaration.ts';
import { abrupt, choice, count, flag, number, optional, seed, text as typed } from '../../state/fields.ts';

export const [LONGEST_START, LONGEST_PHRASE] = [40, 100];

/** The network on screen is what `steps` steps of training give, so the first four fields repeat a run. */
export const fields = {
  /** The text to learn from. */
  corpus,
  /** Your own text, for `corpus="own"`. */
  text,
  /** The seed of the weights and the batches. */
  seed: seed(1),
  /** Batches trained on. A run may be shorter, and 50000 is always its end. */
  steps: abrupt(count(0, 50_000)),
  /** The chart closes in on the counts’ best. */
  zoom: flag(false),
  /** Which tab is open, if the tabs are on show. */
  view: choice('write', 'score'),
  /** The text that it writes on from. */
  start: typed(LONGEST_START),
  /** How many letters it has written. */
  rolls: count(200, 1000),
  /** The seed of those rolls. */
  luck: seed(1),
  /** Divides the logits before each roll. At 0 the likeliest letter is taken. No loss is changed. */
  temperature: number(1, { min: 0, max: 3, step: 0.05 }),
  /** The sentence to score. Without one, it is a piece of the held-out text. */
  phrase: typed(LONGEST_PHRASE),
  /** The character of it whose surprise is given, counted from 0. Without one, the costliest. */
  chosen: abrupt(optional(count(0, LONGEST_PHRASE))),
};

export type State = StateOf<typeof fields>;
export const declaration: Declaration<State> = { fields };
