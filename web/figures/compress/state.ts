import { corpus, text } from '../../figure-kit/texts/state.ts';
import type { Declaration, StateOf } from '../../state/declaration.ts';
import { abrupt, choice, count, flag, optional, probabilities, text as upTo } from '../../state/fields.ts';

export const LONGEST_WORD = 8;

export const fields = {
  /** One word’s intervals, the halvings that its code makes, or a whole file. */
  view: choice('word', 'code', 'file'),
  /** The word to code. */
  word: { ...upTo(LONGEST_WORD), initial: 'banana' },
  /** The probability of each different letter of the word, in Unicode’s order. Unless given, they are equal. */
  die: optional(probabilities(1, LONGEST_WORD)),
  /** How many of the word’s letters have been coded. */
  letters: count(LONGEST_WORD, LONGEST_WORD),
  /** The text to compress. */
  corpus,
  /** A short text of your own. */
  text,
  /** What is compressed: the text, the text’s compressed file, or 10,000 random bytes. */
  input: choice('text', 'twice', 'random'),
  /** How many bytes of context the model has. */
  context: abrupt(count(6, 6)),
  /** Whether it has been compressed. */
  compressed: flag(true),
};

export type State = StateOf<typeof fields>;

export const declaration: Declaration<State> = {
  fields,
  conflict: ({ word, die }) =>
    die && die.length !== new Set(word).size
      ? { en: 'die must have one value for each different letter.', ko: 'die 값은 글자 종류마다 하나씩이어야 합니다.' }
      : undefined,
};
