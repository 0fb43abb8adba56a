// The climb as a training curve: the loss at each step.
import { xAxis, yAxis } from '../../plot/axes.ts';
import { label } from '../../plot/labels.ts';
import type { Cell } from '../../plot/layout.ts';
import { curve, marker, rule } from '../../plot/marks.ts';
import { panel } from '../../plot/panel.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { fields } from './state.ts';
import { words } from './words.ts';

/** The axis grows in a few jumps, so that it does not creep during a run. */
const LENGTHS = [30, 100];

export function lossPanel({ language, shows }: Context, { losses, bestLoss, readings }: Numbers, cell: Cell) {
  const w = words[language];
  const last = losses.length - 1;
  const f = panel(cell, [0, LENGTHS.find((length) => last <= length) ?? fields.steps.max], [0.6, 1.4]);
  return {
    marks: [
      yAxis(f, w.lossAxis, { ticks: f.bottom - f.top > 80 ? [0.6, 0.8, 1, 1.2, 1.4] : [0.6, 1, 1.4] }),
      xAxis(f, w.stepAxis),
      shows('mle') ? rule(f, { y: bestLoss, role: 'best', look: 'dashed' }) : '',
      curve(f, { x: losses.map((_, step) => step), y: losses, role: 'model' }),
      marker(f, { x: last, y: losses[last] ?? 0, role: 'model' }),
      label(f, { x: 'right', y: 'title', text: readings.loss, role: 'model', look: 'term', place: 'end' }),
    ],
    handles: '',
  };
}
