// A text, with what the core holds for it.
import type { Corpus, CorpusFacts, Lab, LetterCounts } from '../../engine/index.ts';
import type { CorpusName } from './state.ts';

/** Without what depends only on the program that saved it. */
export const tidied = (text: string): string => text.replace(/^\ufeff+/, '').replace(/\r\n?/g, '\n');

function isMostlyHangul(text: string): boolean {
  const letters = text.slice(0, 20_000).normalize('NFD').match(/\p{L}/gu) ?? [];
  return 2 * letters.filter((letter) => /\p{Script=Hangul}/u.test(letter)).length > letters.length;
}

/** Whoever opens it disposes of it, and with it of `corpus` and `counts`. */
export class OpenText {
  readonly text: string;
  readonly corpus: Corpus;
  readonly facts: CorpusFacts;
  /** Whether "letter" has to be explained as a jamo. */
  readonly isJamo: boolean;
  #counts: LetterCounts | undefined;

  /** Throws the core's error if the text is too short or too long. */
  constructor(
    lab: Lab,
    readonly name: CorpusName,
    given: string,
  ) {
    this.text = tidied(given);
    this.corpus = lab.corpus(this.text);
    this.facts = this.corpus.describe();
    this.isJamo = isMostlyHangul(this.text);
  }

  get counts(): LetterCounts {
    this.#counts ??= this.corpus.counts();
    return this.#counts;
  }

  /** Not `dispose`, which a memo that had passed it on would call. */
  close(): void {
    this.#counts?.dispose();
    this.corpus.dispose();
  }
}

/** What `measure` is given of a job. At build time it is given no more. */
export interface WithText {
  text: OpenText | undefined;
}
