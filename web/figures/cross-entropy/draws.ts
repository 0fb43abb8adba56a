// The model's mean surprise as the rolls come in, against where it is heading.
import { thinned } from '../../figure-kit/running-mean.ts';
import { xAxis, yAxis } from '../../plot/axes.ts';
import { label } from '../../plot/labels.ts';
import type { Cell } from '../../plot/layout.ts';
import { curve, marker, rule } from '../../plot/marks.ts';
import { type Domain, holds, type Panel, panel } from '../../plot/panel.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { wordsFor } from './words.ts';

const level = (f: Panel, y: number, text: string): unknown[] => [
  label(f, { x: 'right', y: 'title', text, role: 'model', look: 'term', place: 'end' }),
  holds(f.y, y) ? rule(f, { y, role: 'model', look: 'dashed' }) : '',
];

export function drawsPanel(context: Context, numbers: Numbers, cell: Cell): unknown[] {
  const { state, hold, part } = context;
  const { running, crossEntropy, modelSurprise, readings } = numbers;
  const w = wordsFor(context);
  // A mean of surprises lies between the least and the greatest of them.
  const finite = modelSurprise.filter(Number.isFinite);
  const heights = hold<Domain>('heights', [Math.max(0, Math.min(...finite) - 0.1), Math.max(...finite) + 0.1]);
  const f = panel(cell, [0, Math.max(10, state.draws)], heights);
  return [
    yAxis(f, w.meanAxis(w.units[state.unit])),
    xAxis(f, w.drawsAxis),
    part('cross-entropy', level, f, crossEntropy, w.level(readings.crossEntropy)),
    curve(f, { ...thinned(running), role: 'data' }),
    state.draws > 0 ? marker(f, { x: state.draws, y: running.at(-1) ?? 0, role: 'data' }) : '',
  ];
}
