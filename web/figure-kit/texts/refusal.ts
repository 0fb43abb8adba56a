// Why a text cannot be used.
import type { LabError } from '../../engine/index.ts';
import { short } from '../../text/format.ts';
import type { Localised } from '../../text/language.ts';
import { type TextWords, textWords } from './words.ts';

export const worded = (say: (w: TextWords) => string): Localised => ({ en: say(textWords.en), ko: say(textWords.ko) });

export class Refusal extends Error {
  constructor(readonly reason: Localised) {
    super(reason.en);
  }
}

/** Any error that is not about the text is thrown again. */
export function reasonFor(error: unknown): Localised {
  if (error instanceof Refusal) return error.reason;
  const { code, value, low } = error as Partial<LabError>;
  if (code === 'text-too-long') return worded((w) => w.tooLong);
  if (code === 'text-too-short') return worded((w) => w.tooShort(short(Number(value)), short(Number(low))));
  throw error;
}
