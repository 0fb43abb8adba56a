// The bells, one above another on one axis, each under its own arithmetic.
import { bellMark, peakHandle } from '../../figure-kit/bell-marks.ts';
import { X_AXIS, xAxis, Y_NAME, yAxis } from '../../plot/axes.ts';
import { cached } from '../../plot/cached.ts';
import { label, labelAt } from '../../plot/labels.ts';
import { type Cell, down, layOut } from '../../plot/layout.ts';
import { rule } from '../../plot/marks.ts';
import { type Panel, panel, picture } from '../../plot/panel.ts';
import { diamond } from '../../plot/shapes.ts';
import { short } from '../../text/format.ts';
import { comb, pointHandles, rug, STRIP, sittingCats, stemLabels, stems } from './data.ts';
import type { Row } from './measure.ts';
import { type Context, partOf } from './parts.ts';
import type { Quantities } from './quantities.ts';
import { sums, type Wanted } from './sums.ts';
import { words } from './words.ts';

/** The top of the density axis and its one tick, for ever narrower bells. */
const HEIGHTS = [
  [0.15, 0.1],
  [0.3, 0.2],
  [0.6, 0.5],
  [1.2, 1],
  [2.2, 2],
] as const;
const LINE = 16;

/** The bell's letter, its sums and the leader's mark, in the `above` pixels over its panel. */
function heading(f: Panel & Cell, above: number, row: Row, wanted: Wanted, underflow: string): unknown[] {
  // A wide system font needs the spare room, and a line that has underflowed comes nearest the edge.
  const lines = sums(row, wanted, f.end - f.left - (row.product === 0 ? 12 : 0), underflow);
  const dy = LINE - above;
  // The mark goes under the letter if there is a second line, and beside it if not.
  const [letter, mark] = lines.length > 1 ? [10, { x: 10, y: f.top + dy + 12 }] : [5, { x: 19, y: f.top + dy - 4 }];
  return [
    labelAt(
      f,
      { x: letter, y: f.top + dy + 1 },
      { text: row.name, role: 'model', look: ['term', 'large'], place: 'middle' },
    ),
    wanted.leads ? diamond(mark) : '',
    lines.map((text, k) => label(f, { x: 'left', y: 'top', dy: dy + LINE * k, text })),
  ];
}

export function plot(context: Context, data: number[], rows: Row[], leaders: Row[], quantities: Quantities): unknown {
  const { state, set, language, width, wide, room, hold, shows, part } = context;
  const { range } = quantities;
  const w = words[language];
  const own = state.sample === 'own';
  const stillCats = own && state.cats && !shows('data');
  const lit = own && !stillCats && (shows('data') || shows('heights')) ? quantities.lit : undefined;
  const peak = rows[0]?.bell.peak ?? 0;
  const [tallest, tick] = hold('heights', HEIGHTS.find(([top]) => peak < top) ?? HEIGHTS[4]);

  // A lone bell over cats is not yet in a contest. It needs no letter, and takes the room of all three.
  const alone = state.cats && rows.length === 1;
  const [product, log] = [shows('product'), shows('log')];
  const brief = product && log && room !== undefined && room < 86 + 80 * rows.length;
  const [title, clearance, between, under] =
    room === undefined ? [Y_NAME, 14, 10, 6] : [14, state.cats ? 12 : 8, 4, -2];
  const above = (product && log && !brief ? 2 : 1) * LINE + clearance;
  const drop = shows('data') || stillCats ? (own || room === undefined ? STRIP : 18) : 0;
  const slot = { height: (alone ? 3 : 1) * (wide ? 72 : 50), between, below: drop + X_AXIS + under, right: 12 };
  const { cells, height } = layOut(
    context,
    down(...rows.map((row, i) => ({ ...slot, name: partOf(row), above: above + (i === 0 ? title : 0) }))),
  );
  const panels = rows.flatMap((row) => {
    const cell = cells[partOf(row)];
    return cell ? { row, f: panel(cell, [range.min, range.max], [0, tallest]), mean: quantities.mean(row) } : [];
  });
  const last = panels.at(-1)?.f;
  if (!last) return undefined;

  const marks = [
    labelAt(
      last,
      { x: 0, y: Math.min(13, title - 3) },
      { text: state.cats ? w.tailDensityAxis : w.densityAxis, look: 'name' },
    ),
    panels.map(({ row, f, mean }) => [
      yAxis(f, '', { ticks: alone && tick > 1 ? [0, 1, tick] : [0, tick] }),
      rule(f, { y: 0, look: 'axis' }),
      cached(
        heading,
        f,
        above,
        alone ? { ...row, name: '' } : row,
        { product, log, brief, lit, leads: leaders.includes(row) },
        w.underflow,
      ),
      bellMark(f, row.bell, mean),
      part('heights', own ? stems : comb, f, data, row.densities, lit),
      stillCats && alone && product ? part('heights', stemLabels, f, data, row.densities) : '',
      label(f, {
        x: row.mu,
        y: peak,
        dy: -3,
        text: `$μ$ = ${short(row.mu)}`,
        role: 'model',
        place: 'right',
        gap: wide ? 42 : 26,
      }),
    ]),
    own ? '' : part('data', rug, last, data, drop),
    stillCats ? sittingCats(last, data) : '',
    xAxis(last, state.cats ? w.tailAxis : w.valueAxis, { drop }),
  ];
  const points = state.points.map((_, i) => quantities.point(i));
  return picture(width, height, marks, [
    panels.map(({ row, f, mean }) => peakHandle(f, row.bell, mean)),
    own ? part('data', pointHandles, last, points, quantities.lit, state.cats, (i) => set({ selected: i + 1 })) : '',
  ]);
}
