// The hidden face, and the questions that have been asked about it.
import { svg } from 'lit-html';
import { die } from '../../plot/glyphs/die.ts';
import { labelAt, type Text, widthOf } from '../../plot/labels.ts';
import type { Cell } from '../../plot/layout.ts';
import { movesOn } from '../../plot/motion.ts';
import { clamp } from '../../plot/panel.ts';
import { rectangle } from '../../plot/shapes.ts';
import { type Asking, promptFor } from './asking.ts';
import { faceMarks, type Row } from './faces.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { words } from './words.ts';

/** Six faces take at most five questions. */
const MOST_TURNS = 5;
const [WIDEST, LEAST_LINE, MOST_LINE] = [330, 17, 28];

const COVERED = svg`<g class="die covered"><rect x="-22" y="-22" width="44" height="44" rx="10" />
  <text y="8" text-anchor="middle">?</text></g>`;
const TUMBLE = { transform: ['rotate(-180deg) scale(0.6)', 'none'] };

export function gameMarks(context: Context, numbers: Numbers, cell: Cell, row: Row, asking: Asking): unknown[] {
  const { state, language, shows } = context;
  const [w, { hidden, turns, left, found }] = [words[language], numbers.game];
  const spare = Math.max(0, cell.end - cell.start - WIDEST) / 2;
  const [start, end] = [cell.start + spare, cell.end - spare];

  const write = (x: number, y: number, text: Text): unknown =>
    labelAt(cell, { x, y }, { ...text, look: [text.look ?? [], 'bare' as const].flat() });
  const next: Text = found
    ? { text: w.itIs(hidden), role: 'data', look: ['term', 'large'] }
    : promptFor(context, asking, 'large');
  const fits = turns.every(({ faces }) => widthOf(w.question(faces) + w.no, 14) < end - start - 108);
  const look = fits ? 'large' : 'small';
  const lines = [
    ...turns.map(({ faces, yes }) => (y: number) => [
      write(start + 68, y, { text: w.question(faces), look }),
      write(end - 32, y, { text: yes ? w.yes : w.no, role: 'data', look, place: 'end' }),
      shows('bits') ? write(end - 20, y, { text: yes ? '1' : '0', role: 'data', look: ['term', 'large'] }) : '',
    ]),
    (y: number) => write(start + 68, y, next),
  ];
  // Where it is low, the oldest lines make way.
  const height = cell.bottom - cell.top - 6;
  const line = clamp((height - 12) / (MOST_TURNS + 1), LEAST_LINE, MOST_LINE);
  const kept = lines.slice(-Math.max(1, Math.floor((height - 6) / line)));
  const middle = cell.top + height / 2;
  const half = Math.min(height, line * (MOST_TURNS + 1) + 12) / 2;
  return [
    rectangle({ left: start, right: end, top: middle - half, bottom: middle + half }, 'tile', 12),
    svg`<g class="data" transform="translate(${start + 35} ${middle}) scale(${Math.min(1, height / 52)})">
      <g ${movesOn(`${state.seed} ${found}`, TUMBLE, { duration: 400, easing: 'ease-out' })}>
        ${found ? die({ x: 0, y: 0 }, hidden, 48) : COVERED}</g></g>`,
    kept.map((draw, i) => draw(middle + 4 + line * (i - (kept.length - 1) / 2))),
    faceMarks(cell, row, numbers.chances, left, asking.picked),
  ];
}
