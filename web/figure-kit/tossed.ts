import { svg } from 'lit-html';
import { coin } from '../plot/glyphs/coin.ts';
import { movesOn } from '../plot/motion.ts';
import type { Point } from '../plot/panel.ts';
import type { Language } from '../text/language.ts';
import { common } from './words.ts';

/** Up, over twice, and down. */
const spin = (rise: number): Keyframe[] =>
  [0, 0.55, 0.9, 1, 0.9, 0.55, 0].map((height, i) => ({
    transform: `translateY(${-rise * height}px) scaleY(${i % 2 === 1 ? 0.08 : 1})`,
  }));

export interface Toss {
  /** It spins whenever this changes. */
  key: unknown;
  delay?: number;
  size?: number;
  /** Whether it spins as it first appears too. */
  atFirst?: boolean;
}

export function tossed({ x, y }: Point, face: number, language: Language, toss: Toss): unknown {
  const { key, delay = 0, size = 22, atFirst = false } = toss;
  const letter = common[language][face === 1 ? 'headsLetter' : 'tailsLetter'];
  return svg`<g class="data" transform="translate(${x} ${y})"><g ${movesOn(key, spin(size / 4), { duration: 480, delay, atFirst })}>
    ${coin({ x: 0, y: 0 }, face === 1, letter, size)}</g></g>`;
}
