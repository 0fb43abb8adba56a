// Turns a text into the letters that a language model sees. cpp/bindings/language.cpp composes them again.
import { refuse } from './error.ts';

/** 2 MB, as UTF-8. */
const MAX_BYTES = 2_097_152;

/** A flag, a line end, a syllable's jamo or any one letter; then the marks, skin tones and emoji joined to it. */
const CHARACTER =
  /(?:\p{RI}{2}|\r\n|[\u1100-\u115f][\u1160-\u11a7][\u11a8-\u11ff]?|.)(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d\p{Extended_Pictographic}?){0,30}/suy;

/** Sorting a run of marks takes quadratic time, so Unicode's stream-safe form breaks one after 30. */
const LONG_RUN = /(?:(?!\u034f)\p{M}){30}(?!\u034f)(?=\p{M})/gu;

/** The bytes of the decomposed text's code points, and for each of those whether it starts a character. */
export function spell(name: string, text: string): [points: Uint8Array, starts: Uint8Array] {
  // No string has fewer bytes than its length, so a far longer one need not be encoded.
  if (text.length > MAX_BYTES || new TextEncoder().encode(text).length > MAX_BYTES)
    refuse({ code: 'text-too-long', argument: name, high: MAX_BYTES });
  const decomposed = text
    .replace(/\p{Surrogate}/gu, '\ufffd')
    .replace(LONG_RUN, '$&\u034f')
    .normalize('NFD');

  const points = new Uint32Array(decomposed.length);
  const starts = new Uint8Array(decomposed.length);
  let count = 0;
  let at = 0;
  // The search that fails at the end leaves the pattern ready for the next text.
  while (CHARACTER.test(decomposed)) {
    starts[count] = 1;
    while (at < CHARACTER.lastIndex) {
      const point = decomposed.codePointAt(at) ?? 0;
      points[count++] = point;
      at += point > 0xffff ? 2 : 1;
    }
  }
  return [new Uint8Array(points.buffer, 0, 4 * count), starts.subarray(0, count)];
}
