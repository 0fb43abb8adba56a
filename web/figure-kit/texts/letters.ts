// Letters as a reader can see them.
import { svg } from 'lit-html';
import type { FaceName } from '../../engine/index.ts';
import type { Point } from '../../plot/panel.ts';
import type { Language } from '../../text/language.ts';
import type { Role } from '../../text/markup.ts';
import { textWords } from './words.ts';

/** The system's fonts, since the shipped ones are cut down. It is an attribute, so that a still needs no styles. */
export const TYPEWRITER =
  "ui-monospace, Menlo, Consolas, monospace, 'Apple SD Gothic Neo', 'Malgun Gothic', 'Noto Sans CJK KR'";

const SIGNS: Record<string, string> = { ' ': '␣', '\n': '↵', '\r\n': '↵', '\t': '⇥' };

/** Unicode decomposes each jamo that is written alone to an initial or a vowel, so finals go by their order. */
const FINALS =
  '\u3131\u3132\u3133\u3134\u3135\u3136\u3137\u3139\u313a\u313b\u313c\u313d\u313e\u313f\u3140\u3141\u3142\u3144\u3145\u3146\u3147\u3148\u314a\u314b\u314c\u314d\u314e';
const ALONE = new Map([
  ...Array.from({ length: 51 }, (_, i) => String.fromCharCode(0x3131 + i)).map(
    (alone) => [alone.normalize('NFKD'), alone] as const,
  ),
  ...[...FINALS].map((alone, i) => [String.fromCharCode(0x11a8 + i), alone] as const),
]);

/** A jamo outside a syllable stands alone, a mark with no letter gets a ring, and what has no shape gets a dot. */
export const shaped = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/[\u1100-\u11ff]/g, (jamo) => ALONE.get(jamo) ?? jamo)
    .replace(/^(?=\p{M})/u, '◌')
    .replace(/[\p{Cc}\p{Surrogate}\p{Bidi_Control}\u2028\u2029\ufffe\uffff]|^\p{Cf}+$/gu, '·');

export const visible = (text: string): string =>
  shaped(text.replace(/\r\n|[ \n\t]/g, (blank) => SIGNS[blank] ?? blank));

/** What to print for a face, any word that has to go with that, and what to say. */
export function faceName({ label, kind }: FaceName, language: Language) {
  const { notes } = textWords[language];
  if (kind === 'rare') return { glyph: '…', note: notes.rare, spoken: notes.rare };
  const glyph = visible(label);
  const blank = { ' ': notes.space, '\n': notes.newLine, '\t': notes.tab }[label];
  const note = blank ?? (kind === 'final' ? notes.final : '');
  return { glyph, note, spoken: blank ?? `${note} ${glyph}`.trim() };
}

interface TypedStyle {
  anchor?: 'start' | 'middle' | 'end';
  size?: number;
  role?: Role | undefined;
}

/** Someone's text in a picture. Nothing in it is markup. */
export const typedLabel = ({ x, y }: Point, text: string, { anchor = 'start', size = 15, role }: TypedStyle = {}) =>
  svg`<text class="inert ${role}" x=${x} y=${y} text-anchor=${anchor} fill="currentColor" font-family=${TYPEWRITER}
    font-size=${size}>${shaped(text.replace(/\s/g, '\u00a0'))}</text>`;
