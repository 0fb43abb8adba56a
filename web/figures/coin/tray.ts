// The flips themselves, above the curves.

import { tossed } from '../../figure-kit/tossed.ts';
import { labelAt, type Text } from '../../plot/labels.ts';
import type { Box } from '../../plot/panel.ts';
import { rectangle } from '../../plot/shapes.ts';
import { short } from '../../text/format.ts';
import type { Language } from '../../text/language.ts';
import { MOST_SHOWN } from './coins.ts';
import { words } from './words.ts';

export const TRAY = 32;
const PITCH = 25;

export interface Flips {
  heads: number;
  flips: number;
  /** The mystery coin's last flips, in order. */
  latest: number[] | undefined;
  outcome: 'heads' | 'same';
  seed: number;
}

export const facesOf = ({ heads, flips, latest }: Flips): number[] =>
  latest ?? Array.from({ length: flips }, (_, i) => (i < heads ? 1 : 0));

/** Each coin while they fit; after that, the two counts as a bar, and the mystery coin's last few flips. */
export function tray(box: Box, given: Flips, language: Language): unknown {
  const { heads, flips, latest, outcome, seed } = given;
  const w = words[language];
  const text = (x: number, y: number, label: Text): unknown => labelAt(box, { x, y }, label);
  if (flips === 0) return text(0, 17, { text: w.noFlips, look: 'muted' });

  const at = (left: number, i: number) => ({ x: left + 11 + i * PITCH, y: 13 });
  if (flips <= Math.min(MOST_SHOWN, box.right / PITCH)) {
    const faces = facesOf(given);
    // The newest has a place of its own in the drawing, so that it alone spins at each flip.
    return [
      faces.slice(0, -1).map((face, i) => tossed(at(0, i), face, language, { key: seed, delay: 25 * i })),
      tossed(at(0, flips - 1), faces.at(-1) ?? 0, language, { key: `${seed} ${flips}` }),
    ];
  }

  const last = latest?.slice(-3);
  const right = box.right - (last ? last.length * PITCH + 22 : 0);
  const names = w.outcome[outcome];
  const bar = { left: 0, right, top: 17, bottom: 24 };
  return [
    text(0, 11, { text: `${names.many} ${short(heads)}`, role: 'data', look: 'term' }),
    text(right, 11, { text: `${names.other} ${short(flips - heads)}`, role: 'data', place: 'end' }),
    rectangle(bar, 'area data', 2),
    rectangle({ ...bar, right: (right * heads) / flips }, 'area solid data', 2),
    last ? text(right + 6, 17, { text: '⋯', look: 'muted' }) : '',
    last?.map((face, i) =>
      tossed(at(right + 22, i), face, language, { key: `${seed} ${flips}`, delay: 60 * i, atFirst: true }),
    ),
  ];
}
