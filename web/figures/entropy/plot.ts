// The coin and the die, on the same scale of surprise.
import type { Quantity } from '../../controls/quantity.ts';
import { edgeGrips, STRIP } from '../../figure-kit/edges.ts';
import { X_AXIS, xAxis, Y_NAME, yAxis } from '../../plot/axes.ts';
import { label } from '../../plot/labels.ts';
import { across, type Cell, down, isLow, layOut } from '../../plot/layout.ts';
import { curve, rule } from '../../plot/marks.ts';
import { type Panel, panel, picture } from '../../plot/panel.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { heights, rectangles } from './rectangles.ts';
import { wordsFor } from './words.ts';

export const NAMES = ['coin', 'die'] as const;
type Name = (typeof NAMES)[number];

const average = (f: Panel, y: number): unknown[] => [
  rule(f, { y, look: 'dashed' }),
  label(f, { x: 'right', y, dx: 3, dy: 4, text: '$H$' }),
];

/** `lift` raises the heading to a line of its own. */
function marks(context: Context, numbers: Numbers, name: Name, f: Panel & Cell, lift: number): unknown[] {
  const { state, shows, part } = context;
  const [w, outcomes] = [wordsFor(context), numbers[name]];
  const text = w.names[name] + (shows('entropy') ? `: $H$ = ${numbers.readings[name]}` : '');
  return [
    yAxis(f, w.surpriseAxis(w.units[state.unit]), { ticks: f.y.ticks(f.bottom - f.top > 75 ? 4 : 2) }),
    label(f, { x: 'right', y: 'title', dy: -lift, text, look: ['term', 'large'], place: 'end' }),
    xAxis(f, f.last ? w.widthAxis : '', { drop: STRIP }),
    name === 'coin' ? part('curve', curve, f, { ...numbers.curve, role: 'truth', look: ['thin', 'pale'] }) : '',
    part(name, rectangles, f, outcomes, name === 'coin' ? [w.headsLetter, w.tailsLetter] : []),
    part('surprise', heights, f, outcomes, shows('average')),
    part('average', average, f, outcomes.entropy),
  ];
}

export function plot(context: Context, numbers: Numbers, edges: Record<Name, Quantity[]>): unknown {
  const { width, wide, room, shows } = context;
  const both = NAMES.every(shows);
  // A compact figure is too low for one above the other.
  const squeezed = !wide && isLow(room) && both;
  const lift = squeezed ? 16 : 0;
  const slot = {
    height: !wide ? 104 : both ? 250 : 160,
    left: 20,
    right: 16,
    above: Y_NAME + lift,
    below: STRIP + X_AXIS,
  };
  const { cells, height } = layOut(
    context,
    (wide || squeezed ? across : down)(
      { name: 'coin', ...slot, between: STRIP + 26 },
      { name: 'die', ...slot, share: squeezed ? 1.5 : 1 },
    ),
  );
  const panels = NAMES.map((name) => [name, cells[name] && panel(cells[name], [0, 1], [0, numbers.tallest])] as const);
  return picture(
    width,
    height,
    panels.map(([name, f]) => f && marks(context, numbers, name, f, lift)),
    panels.map(([name, f]) => f && edgeGrips(f, numbers[name].p, edges[name])),
  );
}
