// The credible interval above the likelihood interval, on the axis of p.
import type { Interval } from '../../engine/index.ts';
import { label } from '../../plot/labels.ts';
import type { Cell } from '../../plot/layout.ts';
import { rule } from '../../plot/marks.ts';
import { panel } from '../../plot/panel.ts';
import { brief, pAxis } from './curves.ts';
import type { Coin } from './measure.ts';
import type { Context } from './parts.ts';
import { words } from './words.ts';

export function intervalBars(cell: Cell, context: Context, { posterior, interval }: Coin, withAxis: boolean): unknown {
  const w = words[context.language];
  // Upwards it is in pixels.
  const f = panel(cell, [0, 1], [0, cell.bottom - cell.top]);
  const bar = ([from, to]: Interval, y: number, role: 'best' | 'data', name: typeof w.band): unknown => [
    rule(f, { y, from, to, role, look: 'bold' }),
    [from, to].map((x) => rule(f, { x, from: y - 3, to: y + 3, role, look: 'bold' })),
    label(
      { ...f, left: f.start },
      { x: (from + to) / 2, y, dy: -8, text: name(brief(from), brief(to)), role, place: 'centred' },
    ),
  ];
  return [
    bar(posterior.interval, 37, 'best', w.credible),
    interval ? bar(interval, 9, 'data', w.band) : '',
    withAxis ? pAxis(f, context, true) : '',
  ];
}
