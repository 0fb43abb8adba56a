// The fields of the figures that model a text.
import { choice, text as textField } from '../../state/fields.ts';

/** A longer text of the learner's own is kept by the job, and no link carries it. */
export const LONGEST_IN_STATE = 2000;

export const corpus = choice('alice', 'korean', 'own');
export const text = textField(LONGEST_IN_STATE);

export type CorpusName = typeof corpus.initial;

export interface TextState {
  corpus: CorpusName;
  text: string;
}

export const TEXT_CHUNKS = ['alice', 'korean', 'decoding'];
