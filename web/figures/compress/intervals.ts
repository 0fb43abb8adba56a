// Arithmetic coding as on paper. Each row is the part that the row above kept, enlarged to the full width.
import { svg } from 'lit-html';
import type { Quantity } from '../../controls/quantity.ts';
import { edgeGrips, STRIP } from '../../figure-kit/edges.ts';
import { typedLabel, visible } from '../../figure-kit/texts/letters.ts';
import { labelAt } from '../../plot/labels.ts';
import { type Cell, layOut } from '../../plot/layout.ts';
import { type Box, panel, picture } from '../../plot/panel.ts';
import { scaleLinear } from '../../plot/scale.ts';
import { rectangle } from '../../plot/shapes.ts';
import { fixed } from '../../text/format.ts';
import { type Coding, decimalsFor, type Interval, likelihoodOf, printEnd } from './measure.ts';
import type { Context } from './parts.ts';
import { across, beside, codeCaption, leastFor, rowsIn, zoom } from './rows.ts';
import { words } from './words.ts';

/** The columns beside the rows, in pixels. */
const [END, WIDTH, BITS] = [62, 84, 44];
/** A narrower part has no room for its letter. */
const LETTERED = 13;
/** Past this many decimals an end does not fit its column. */
const MOST_DECIMALS = 7;

/** A row as the die cuts it, with the part that is kept in the data's colour. */
function cut(row: Box, { faces, cuts }: Coding, kept: number | undefined): unknown {
  const x = across(row);
  const size = Math.min(14, row.bottom - row.top - 1);
  return cuts.map(({ from, to }, k) => {
    const [left, right] = [x(from), x(to)];
    const role = k === kept ? 'data' : 'model';
    const at = { x: (left + right) / 2, y: (row.top + row.bottom) / 2 + 0.33 * size };
    return [
      rectangle(
        { ...row, left: left + 0.5, right: right - 0.5 },
        `area ${role} ${k === kept ? 'outlined' : 'faint'}`,
        2,
      ),
      right - left < LETTERED ? '' : typedLabel(at, visible(faces[k] ?? ''), { anchor: 'middle', size, role }),
    ];
  });
}

/** The stretch of the last interval whose numbers all begin with the code's digits. */
function codeMark(row: Box, { last, pieces }: Coding): unknown {
  const x = scaleLinear([last.low, last.high], [row.left, row.right]);
  const { low, high } = pieces.at(-1) as Interval;
  return rectangle({ ...row, left: x(low), right: x(high) }, 'area solid best', 2);
}

/** They stand on the row itself, in place of a strip under it. */
function grips(row: Box, { p }: Coding, edges: Quantity[]): unknown[] {
  return edgeGrips(panel({ ...row, bottom: (row.top + row.bottom - STRIP) / 2 }, [0, 1], [0, 1]), p, edges);
}

function ends(row: Box, { low, high, width }: Interval): unknown {
  if (decimalsFor(width) > MOST_DECIMALS) return '';
  return [
    beside(row, row.left - 6, { text: printEnd(low, width), look: 'tick' }),
    beside(row, row.right + 6, { text: printEnd(high, width), look: 'tick', place: 'start' }),
  ];
}

/** The word, with the letters that have been coded in the data's colour. */
function heading(cell: Cell, { faces, outcomes, intervals }: Coding): unknown {
  const pitch = Math.min(19, (cell.right - cell.left) / outcomes.length);
  return outcomes.map((k, i) => {
    const at = { x: (cell.left + cell.right) / 2 + (i - (outcomes.length - 1) / 2) * pitch, y: cell.top - 12 };
    const isCoded = i < intervals.length - 1;
    const letter = typedLabel(at, visible(faces[k] ?? ''), { anchor: 'middle', size: 16 });
    return svg`<g class=${isCoded ? 'data term' : 'muted'}>${letter}</g>`;
  });
}

export function intervalsPicture(context: Context, coding: Coding, edges: Quantity[]): unknown {
  const { language, width, wide, shows } = context;
  const w = words[language];
  const { outcomes, cuts, intervals, isWhole, last, code } = coding;
  const columns = (shows('widths') ? WIDTH : 0) + (shows('code') ? BITS : 0);
  // A phone has room for the ends or for the columns.
  const hasEnds = wide || columns === 0;
  const margin = hasEnds ? END : 8;
  const slot = { above: 28, below: shows('code') ? 22 : 6, left: margin, right: margin + columns };
  const least = leastFor(outcomes.length + 1);
  const { cells, height } = layOut(context, { name: 'intervals', height: 24 + 38 * outcomes.length, least, ...slot });
  const cell = cells.intervals;
  if (!cell) return undefined;

  const rows = rowsIn(cell, outcomes.length + 1);
  const [bitsAt, widthAt] = [width - 2, width - 2 - (shows('code') ? BITS : 0)];
  const title = (x: number, text: string): unknown =>
    labelAt(cell, { x, y: cell.top - 12 }, { text, look: 'name', place: 'end' });
  const drawn = rows.map((row, i) => {
    const [interval, next, kept] = [intervals[i], rows[i + 1], intervals[i + 1] && outcomes[i]];
    if (!interval) return rectangle(row, 'unreached', 2);
    const look = interval === last && isWhole ? 'term' : undefined;
    const isGone = interval.bits === Infinity;
    const isKept = next && kept !== undefined && intervals[i + 1]?.bits !== Infinity;
    const bar = next ? cut(row, coding, kept) : rectangle(row, 'area outlined data', 2);
    return [
      isKept ? zoom(row, next, cuts[kept] ?? { from: 0, to: 1 }, 'data') : '',
      isGone ? rectangle(row, 'unreached', 2) : bar,
      hasEnds ? ends(row, interval) : '',
      shows('widths') ? beside(row, widthAt, { text: likelihoodOf(interval.bits), role: 'data', look }) : '',
      shows('code') ? beside(row, bitsAt, { text: fixed(interval.bits, interval.bits < 100 ? 2 : 0), look }) : '',
    ];
  });
  const bottom = rows.at(-1) as Box;
  const hasCode = shows('code') && isWhole;
  const marks = [
    heading(cell, coding),
    shows('widths') ? title(widthAt, w.width) : '',
    shows('code') ? title(bitsAt, w.bits) : '',
    drawn,
    hasCode && (code || last.bits === 0) ? codeMark(bottom, coding) : '',
    hasCode ? codeCaption(context, bottom, coding) : '',
  ];
  return picture(width, height, marks, shows('grips') ? grips(rows[0] as Box, coding, edges) : []);
}
