import type { Localised } from '../text/language.ts';

/** The conflict of any figure that counts a coin's heads. */
export const tooManyHeads = ({ heads, flips }: { heads: number; flips: number }): Localised | undefined =>
  heads > flips
    ? {
        en: `heads (${heads}) must not exceed flips (${flips}).`,
        ko: `heads 값(${heads})은 flips 값(${flips})보다 클 수 없습니다.`,
      }
    : undefined;
