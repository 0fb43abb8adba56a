// The die: its estimates as bars, over each face's real and imaginary counts.
import { svg } from 'lit-html';
import { yAxis } from '../../plot/axes.ts';
import { columnPanel, columnWidth } from '../../plot/columns.ts';
import { die } from '../../plot/glyphs/die.ts';
import { label, widthOf } from '../../plot/labels.ts';
import type { Cell } from '../../plot/layout.ts';
import { rule } from '../../plot/marks.ts';
import { bars } from '../../plot/samples.ts';
import { briefChance, short } from '../../text/format.ts';
import { type Entry, key } from './key.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { words } from './words.ts';

const MLE = { role: 'data', look: 'outlined' } as const;
const MAP = { role: 'best', look: 'solid' } as const;

export function faceBars(cell: Cell, context: Context, { counts, mle, map, later }: Numbers): unknown {
  const { language, hold, shows } = context;
  const w = words[language];
  const observed = shows('mle') ? mle : undefined;
  const heldOut = shows('later') ? later?.proportions : undefined;
  // The MAP lies between the MLE and a fair die, so the axis holds still while the strength changes.
  const top = hold('faces', Math.max(...(mle ?? [0])) <= 0.5 ? 0.62 : 1.24);
  const f = columnPanel(cell, counts.length, [0, top]);

  const entries: Entry[] = [{ text: shows('map') ? 'MAP' : w.estimate, filled: true, ...MAP }];
  if (observed) entries.unshift({ text: 'MLE', filled: true, ...MLE });
  if (heldOut) entries.push({ text: w.heldOut, role: 'truth' });
  // In one row along the top, since a number just over a bar could be taken for the MLE's or the held-out one.
  const value = (p: number, x: number): unknown =>
    label(f, { x, y: 'top', dy: 7, text: briefChance(p), role: 'best', look: ['term', 'small'], place: 'middle' });
  return [
    yAxis(f, w.probabilityAxis, { ticks: top < 1 ? [0, 0.25, 0.5] : [0, 0.5, 1] }),
    shows('legend') ? key(f, f.top - 11, entries) : '',
    observed ? bars(f, { values: observed, width: 0.7, ...MLE }) : '',
    map
      ? [bars(f, { values: map, width: 0.3, ...MAP }), map.map(value)]
      : label(f, { x: 'middle', y: top / 2, text: w.noEstimate, look: 'muted', place: 'middle' }),
    heldOut?.map((y, x) => rule(f, { y, from: x - 0.42, to: x + 0.42, role: 'truth', look: 'bold' })),
    rule(f, { y: 0, look: 'axis' }),
    shows('data') ? '' : counts.map((_, k) => die({ x: f.x(k), y: f.bottom + 16 }, k)),
  ];
}

export function faceCounts(cell: Cell, { language, shows }: Context, { counts, strength, readings }: Numbers): unknown {
  const w = words[language];
  const f = columnPanel(cell, counts.length, [0, 1]);
  const hasGhosts = shows('imaginary') && strength > 0;
  const [y, shift] = [f.top + 14, hasGhosts ? 10 : 0];
  const under = { y: 'top', look: 'small', place: 'middle' } as const;
  const caption = `{data|${w.realRolls(readings)}}${shows('imaginary') ? ` + {model|${w.imaginaryRolls}}` : ''}`;
  const sumOf = (count: number): string => `{data|${short(count)}} + {model|${short(strength, 2)}}`;
  // Long sums would run together, and the slider has the strength too.
  const hasSums = shows('imaginary') && counts.every((count) => widthOf(sumOf(count), 11) <= columnWidth(f));
  return [
    counts.map((count, x) => [
      svg`<g class="data">${die({ x: f.x(x) - shift, y }, x, 19)}</g>`,
      hasGhosts ? svg`<g class="ghost model">${die({ x: f.x(x) + shift, y }, x, 19)}</g>` : '',
      label(f, {
        ...under,
        x,
        dy: 39,
        ...(hasSums ? { text: sumOf(count) } : { text: short(count), role: 'data' as const }),
        widest: columnWidth(f) - 4,
      }),
    ]),
    label(f, { ...under, x: 'middle', dy: 55, text: caption }),
  ];
}
