// A mean length and the entropy, as rectangles on one scale: each is as wide as its face is probable.
import { cumsum, range } from 'd3-array';
import { STRIP } from '../../figure-kit/edges.ts';
import { xAxis, yAxis } from '../../plot/axes.ts';
import { die } from '../../plot/glyphs/die.ts';
import { label } from '../../plot/labels.ts';
import { type Cell, isLow } from '../../plot/layout.ts';
import { band, curve } from '../../plot/marks.ts';
import { type Panel, panel } from '../../plot/panel.ts';
import { horizontal } from '../../plot/shapes.ts';
import { fixed } from '../../text/format.ts';
import type { Role } from '../../text/markup.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { ROLES, whoseIn } from './showing.ts';
import { words } from './words.ts';

/** The axis reaches at least the first, and follows a rare face's surprise no further than the second. */
const [LOWEST, HIGHEST] = [3, 6];

/** The room under the rectangles, for the faces and any handles. A low picture has no room for the axis too. */
export const stripIn = ({ shows }: Context): number => (shows('edges') && shows('entropy') ? STRIP : 22);

export function areaPanel(context: Context, numbers: Numbers, cell: Cell): Panel & Cell {
  const { lengths } = numbers[whoseIn(context)];
  const heights = numbers.possible.flatMap((face) => [lengths[face] ?? 0, numbers.surprise[face] ?? 0]);
  const top = Math.min(HIGHEST, Math.ceil(Math.max(LOWEST, ...heights)));
  return panel(cell, [0, 1], [0, context.hold('tallest', top)]);
}

const spansOf = (p: number[], heights: number[]) =>
  [...cumsum(p)]
    .map((to, face) => ({ face, from: to - (p[face] ?? 0), to, height: heights[face] ?? 0 }))
    .filter(({ face }) => (p[face] ?? 0) > 0);

function rectangles(context: Context, f: Panel, heights: number[], role: Role, margin: number): unknown[] {
  const strip = stripIn(context);
  const spans = spansOf(context.state.die, heights);
  const tallest = spans.find(({ height }) => height > f.y.domain()[1]);
  return [
    spans.map(({ face, from, to, height }) => {
      const size = Math.min(18, f.x(to) - f.x(from) - margin);
      return [
        band(f, { x: [from, to], y: [0, height], role, look: 'outlined' }),
        size >= 11 ? die({ x: f.x((from + to) / 2), y: f.bottom + strip / 2 }, face, size) : '',
      ];
    }),
    tallest ? label(f, { x: tallest.to, y: 'top', dy: 6, text: '↑', role, look: 'term', place: 'middle' }) : '',
  ];
}

function axes(context: Context, f: Panel, name: string, total: string, role: Role): unknown[] {
  const top = f.y.domain()[1];
  const each = (f.bottom - f.top) / top;
  const ticks = each >= 12 ? range(top + 1) : [0, top];
  return [
    yAxis(f, name, { ticks }),
    label(f, { x: 'right', y: 'title', text: total, role, look: 'term', place: 'end' }),
    isLow(context.room)
      ? horizontal(f.bottom, f.left, f.right, 'axis')
      : xAxis(f, words[context.language].widthAxis, { drop: stripIn(context), ticks: [0, 0.5, 1] }),
  ];
}

export function lengthMarks(context: Context, numbers: Numbers, f: Panel): unknown[] {
  const [w, whose] = [words[context.language], whoseIn(context)];
  const { lengths, mean, finished } = numbers[whose];
  const steps = spansOf(context.state.die, numbers.surprise);
  const outline = {
    x: steps.flatMap(({ from, to }) => [from, to]),
    y: steps.flatMap(({ height }) => [height, height]),
  };
  return [
    axes(context, f, w.lengthAxis, `${finished ? w.mean : w.soFar} ${fixed(mean)}`, ROLES[whose]),
    rectangles(context, f, lengths, ROLES[whose], 1),
    context.shows('entropy') ? curve(f, { ...outline, role: 'truth', look: 'dashed' }) : '',
  ];
}

export function entropyMarks(context: Context, numbers: Numbers, f: Panel & Cell): unknown[] {
  const w = words[context.language];
  return [
    axes(context, f, f.end - f.start > 190 ? w.surpriseAxis : w.bits, `$H$ = ${numbers.readings.entropy}`, 'truth'),
    rectangles(context, f, numbers.surprise, 'truth', context.shows('edges') ? 13 : 1),
  ];
}
