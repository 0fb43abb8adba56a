// One interval for each sample, stacked against the truth, and the ℓ that marks out the newest.
import { xAxis, yAxis } from '../../plot/axes.ts';
import { label } from '../../plot/labels.ts';
import type { Cell } from '../../plot/layout.ts';
import { band, curve, diamond, rule } from '../../plot/marks.ts';
import { type Domain, type Point, panel, pinned } from '../../plot/panel.ts';
import { type Stroke, strokes } from '../../plot/shapes.ts';
import { short } from '../../text/format.ts';
import type { Numbers } from './measure.ts';
import { MOST_STACKED } from './measure-intervals.ts';
import type { Context } from './parts.ts';
import { TRUTH } from './truth.ts';
import { words } from './words.ts';

const MEANS: Domain = [2.5, 5.5];
/** In pixels. Lines that are any closer run together. */
const LEAST_PITCH = 3.4;

const cross = ({ x, y }: Point): Stroke[] =>
  [-3, 3].map((dy) => [
    { x: x - 3, y: y - dy },
    { x: x + 3, y: y + dy },
  ]);

export function stack({ language, shows, part }: Context, cell: Cell, { intervals, readings }: Numbers): unknown[] {
  const w = words[language];
  const rows = [MOST_STACKED, 50, 25].find((count) => count * LEAST_PITCH <= cell.bottom - cell.top) ?? 10;
  const f = panel(cell, MEANS, [0, rows + 0.5]);
  const lines = intervals.latest.slice(0, rows).map(([low, high], i) => ({
    ends: [pinned(f, low, rows - i), pinned(f, high, rows - i)] as Stroke,
    // Which side of the truth it misses on, if it does.
    side: shows('truth') ? Number(low > TRUTH.mu) - Number(high < TRUTH.mu) : 0,
  }));
  const catches = lines.flatMap(({ ends, side }) => (side ? [] : [ends]));
  const misses = lines.flatMap(({ ends, side }) => {
    const { x, y } = ends[side > 0 ? 1 : 0];
    return side ? [ends, ...cross({ x: x + 7 * side, y })] : [];
  });
  const title = { x: 'left', y: 'title', dx: cell.start - cell.left } as const;
  return [
    part('truth', label, f, { ...title, dy: -12, text: w.caught(readings), role: 'best', look: 'term' }),
    label(f, { ...title, dy: 3, text: w.stacked(short(lines.length), shows('truth')), look: ['name', 'small'] }),
    xAxis(f, w.meanAxis),
    strokes(catches, 'best'),
    strokes(misses, 'bold wrong'),
    part('truth', rule, f, { x: TRUTH.mu, role: 'truth', look: 'bold' }),
  ];
}

export function cut({ language }: Context, cell: Cell, { intervals, lastMean, readings }: Numbers): unknown[] {
  const { log, top, drop, last } = intervals;
  const w = words[language];
  const f = panel(cell, MEANS, [top - 5, top + 0.5]);
  return [
    yAxis(f, w.logAxis, { ticks: f.y.ticks(2) }),
    xAxis(f, '', { ticks: [] }),
    band(f, { x: last, y: [-Infinity, top - drop], role: 'best', look: 'faint' }),
    curve(f, { x: log.x, y: log.logLikelihood, role: 'data' }),
    rule(f, { y: top - drop, from: last[0], to: last[1], role: 'best', look: 'bold' }),
    diamond(f, { x: lastMean, y: top }),
    label(f, { x: 'right', y: 'title', text: w.cut(readings), role: 'best', look: 'term', place: 'end' }),
  ];
}
