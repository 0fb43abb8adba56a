// Finds the passages of the held-out text that the figure reads, each from the start of a sentence.
import type { OpenText } from '../../figure-kit/texts/open-text.ts';

export interface Passage {
  /** The text just before it, from which its first letters take their context. */
  start: string;
  text: string;
}

/** In characters. Passages come from this much of the held-out text. */
const SEARCHED = 6000;
/** In code units, and so more than any context or passage needs. */
const [BEFORE, AFTER] = [32, 400];
/** The end of one sentence, and the space before the next. */
const BREAK = /[.!?]['"’”)]*\s+|[。！？]\s*|\n\s*/g;
const SHORTEST = 40;

export function passagesOf({ corpus, facts }: OpenText): Passage[] {
  const skip = Math.max(0, facts.training.characters - BEFORE);
  const lead = corpus.excerpt('training', { skip, count: BEFORE });
  const text = corpus.excerpt('held-out', { count: SEARCHED });
  const starts = [...text.matchAll(BREAK)]
    .map((match) => match.index + match[0].length)
    .filter((at) => at + SHORTEST <= text.length);
  return (starts.length > 0 ? starts : [0]).map((at) => ({
    start: (lead + text.slice(0, at)).slice(-BEFORE),
    text: text.slice(at, at + AFTER),
  }));
}
