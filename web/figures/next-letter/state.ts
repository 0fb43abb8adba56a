import { corpus, text } from '../../figure-kit/texts/state.ts';
import type { Declaration, StateOf } from '../../state/declaration.ts';
import { abrupt, count, flag, strength, text as upTo } from '../../state/fields.ts';

export const fields = {
  /** The text that is counted. Its last tenth is held out. */
  corpus,
  /** Your own text, for `corpus="own"`. */
  text,
  /** How many letters the model looks back. */
  context: count(3, 7),
  /** Imaginary counts for each face of each die. 0 is the MLE. */
  strength: { ...strength(0.001, 10), initial: 0.02 },
  /** The sentence of the held-out text at which the passage starts. After the last comes the first again. */
  passage: abrupt(count(0, 999)),
  /** How many of the passage’s letters come before the next letter. */
  at: abrupt(count(33, 299)),
  /** Hides the next letter and all that follows, so that it can be guessed. */
  guessing: flag(false),
  /** What was guessed for the letters just before the next, a letter each. */
  guesses: upTo(600),
};

export type State = StateOf<typeof fields>;
export const declaration: Declaration<State> = { fields };
