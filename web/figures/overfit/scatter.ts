// The points, and the polynomial through them.
import { svg } from 'lit-html';
import { handle, reachAmong } from '../../controls/handle.ts';
import type { Quantity } from '../../controls/quantity.ts';
import { xAxis, yAxis } from '../../plot/axes.ts';
import { label } from '../../plot/labels.ts';
import type { Cell } from '../../plot/layout.ts';
import { curve, dot } from '../../plot/marks.ts';
import { type Panel, panel, pinned } from '../../plot/panel.ts';
import { stems } from '../../plot/samples.ts';
import { points, tenths } from '../../plot/shapes.ts';
import { ACROSS, type Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import type { Points } from './points.ts';
import { fields } from './state.ts';
import { words } from './words.ts';

export const scatterPanel = (cell: Cell): Panel => panel(cell, [-1, 1], [fields.y.min, fields.y.max]);

/** Hollow, so that colour is not all that tells them from the training points. */
function rings(f: Panel, { x, y }: Points): unknown {
  const outlines = points(f, x, y).map((at) => `M${tenths(at.x - 2)} ${tenths(at.y)}a2 2 0 1 0 4 0a2 2 0 1 0 -4 0`);
  return svg`<path class="rings truth" d=${outlines.join('')} />`;
}

export function scatter({ language, shows, part }: Context, numbers: Numbers, f: Panel): unknown[] {
  const { training, readings } = numbers;
  const w = words[language];
  const scores = w.scores(readings, shows('held-out'));
  const isSmall = f.bottom - f.top < 90;
  return [
    yAxis(f, '$y$', { ticks: isSmall ? [-10, 0, 10] : [-10, -5, 0, 5, 10] }),
    xAxis(f, '', { ticks: [-1, -0.5, 0, 0.5, 1] }),
    label(f, { x: 'right', y: 'bottom', dx: 5, dy: 2, text: '$x$', look: 'name' }),
    label(f, { x: 'right', y: 'title', text: scores, place: 'end' }),
    part('held-out', rings, f, numbers.heldOut),
    part('truth', curve, f, { x: ACROSS, y: numbers.truth, role: 'truth', look: ['dashed', 'thin'] }),
    part('residuals', stems, f, { ...training, to: numbers.predictions, role: 'data' }),
    numbers.rivals.map((y) => curve(f, { x: ACROSS, y, role: 'best', look: ['thin', 'pale'] })),
    curve(f, { x: ACROSS, y: numbers.curve, role: 'best' }),
    training.x.map((x, i) => dot(f, { x, y: training.y[i] ?? 0, role: 'data', radius: isSmall ? 4 : 5 })),
  ];
}

/** Ten full rings with their arrows would hide the curve. */
const SMALL_KNOB = svg`<circle class="halo" r="9" /><circle class="knob filled" r="3.25" />`;

export function pointHandles({ language, set }: Context, { training }: Numbers, f: Panel): unknown[] {
  const pixels = training.x.map(f.x);
  return training.y.map((value, i) => {
    const height: Quantity = {
      name: words[language].point(i + 1),
      role: 'data',
      value,
      range: fields.y,
      set: (moved) => set(({ y }) => ({ y: (y ?? training.y).map((each, k) => (k === i ? moved : each)) })),
    };
    const at = pinned(f, training.x[i] ?? 0, value);
    return handle({ at, y: [height, f.y], shape: SMALL_KNOB, reach: reachAmong(pixels, i) });
  });
}
