// The code, read a digit at a time. Each digit keeps a half, until the piece lies inside the word's interval.
import { typedLabel } from '../../figure-kit/texts/letters.ts';
import { labelAt } from '../../plot/labels.ts';
import { layOut } from '../../plot/layout.ts';
import { type Box, clamp, picture } from '../../plot/panel.ts';
import { scaleLinear } from '../../plot/scale.ts';
import { rectangle } from '../../plot/shapes.ts';
import { short } from '../../text/format.ts';
import { type Coding, type Interval, likelihoodOf } from './measure.ts';
import type { Context } from './parts.ts';
import { across, beside, codeCaption, leastFor, rowsIn, zoom } from './rows.ts';
import { words } from './words.ts';

/** The columns beside the rows, in pixels. */
const [BITS, WIDTH] = [28, 84];
/** A longer code shows its last rows. While the code is not on show, the first few give the idea. */
const [MOST_ROWS, FIRST_ROWS] = [12, 3];
const HALVES = [
  { from: 0, to: 0.5 },
  { from: 0.5, to: 1 },
];

/** As one in so many, while that is short. */
const widthText = ({ width, bits }: Interval): string =>
  width < 1e-6 || width === 1 ? likelihoodOf(bits) : `1/${short(1 / width, width < 0.01 ? 0 : 1)}`;

/** As much of the word's interval as lies in this piece. It always shows a sliver. */
function target(row: Box, piece: Interval, { low, high }: Interval): unknown {
  const x = scaleLinear([piece.low, piece.high], [row.left, row.right]);
  const left = clamp(x(low), row.left, row.right - 2);
  return rectangle({ ...row, left, right: clamp(x(high), left + 2, row.right) }, 'area half data');
}

function halves(row: Box, kept: number): unknown {
  const x = across(row);
  const size = Math.min(14, row.bottom - row.top - 1);
  return HALVES.map(({ from, to }, digit) => {
    const at = { x: x((from + to) / 2), y: (row.top + row.bottom) / 2 + 0.35 * size };
    const look = digit === kept ? 'best outlined' : 'muted';
    return [
      rectangle({ ...row, left: x(from) + 0.5, right: x(to) - 0.5 }, `area faint ${look}`, 2),
      typedLabel(at, String(digit), { anchor: 'middle', size }),
    ];
  });
}

export function halvingsPicture(context: Context, coding: Coding): unknown {
  const { language, width, shows } = context;
  const w = words[language];
  const { pieces, code, last } = coding;
  const slot = { above: 28, below: 22, left: BITS, right: shows('widths') ? WIDTH : 8 };
  const { cells, height } = layOut(context, { name: 'intervals', height: 252, least: leastFor(MOST_ROWS), ...slot });
  const cell = cells.intervals;
  if (!cell) return undefined;

  const shown = shows('code') ? pieces.slice(-MOST_ROWS) : pieces.slice(0, FIRST_ROWS);
  const rows = rowsIn(cell, shown.length);
  const drawn = shown.map((piece, i) => {
    const [row, next, count] = [rows[i] as Box, rows[i + 1], pieces.indexOf(piece)];
    const digit = Number(code[count]);
    const half = HALVES[digit];
    return [
      next && half ? zoom(row, next, half, 'best') : '',
      last.bits < Infinity ? target(row, piece, last) : '',
      next ? halves(row, digit) : rectangle(row, 'area faint outlined best', 2),
      beside(row, BITS - 8, { text: short(count), look: 'tick' }),
      shows('widths') ? beside(row, width - 2, { text: widthText(piece), role: 'best' }) : '',
    ];
  });
  const y = cell.top - 12;
  return picture(width, height, [
    labelAt(cell, { x: 0, y }, { text: w.bits, look: 'name' }),
    labelAt(cell, { x: width / 2, y }, { text: w.target(widthText(last)), role: 'data', place: 'middle' }),
    shows('widths') ? labelAt(cell, { x: width - 2, y }, { text: w.width, look: 'name', place: 'end' }) : '',
    drawn,
    shows('code') ? codeCaption(context, rows.at(-1) as Box, coding) : '',
  ]);
}
