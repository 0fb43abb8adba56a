// Gradient descent on each loss: as footprints on the losses, and as q against the number of steps.
import { range } from 'd3-array';
import { xAxis, yAxis } from '../../plot/axes.ts';
import { type Label, labels } from '../../plot/labels.ts';
import { classOf } from '../../plot/look.ts';
import { curve, dot } from '../../plot/marks.ts';
import { clipped, holds, type Panel } from '../../plot/panel.ts';
import { points, strokes } from '../../plot/shapes.ts';
import { lossesOnShow } from './losses.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { words } from './words.ts';

export function runners(f: Panel, context: Context, { race }: Numbers): unknown {
  const { steps } = context.state;
  return lossesOnShow(context).map(({ name, ink }) => {
    const { z, loss } = race[name];
    const [x = 0, y = 0] = [z[steps], loss[steps]];
    const footprints = points(f, z.slice(0, steps), loss).map((at): [typeof at, typeof at] => [at, at]);
    return [
      clipped({ ...f, bottom: f.bottom + 3 }, strokes(footprints, `footprints ${classOf(ink)}`)),
      holds(f.x, x) && holds(f.y, y) ? dot(f, { x, y, radius: 6.5, ...ink }) : '',
    ];
  });
}

export function racePanel(f: Panel, context: Context, { race }: Numbers): unknown {
  const { state, language } = context;
  const w = words[language];
  const losses = lossesOnShow(context);
  const turned = losses.filter(({ name }) => race[name].turn > 0 && race[name].turn <= state.steps);
  return [
    yAxis(f, w.qAxis, { ticks: [0, 0.5, 1] }),
    xAxis(f, w.stepsAxis),
    losses.map(({ name, ink, line }) => [
      curve(f, { x: range(state.steps + 1), y: race[name].q, ...line }),
      dot(f, { x: state.steps, y: race[name].q[state.steps] ?? 0, ...ink }),
    ]),
    labels(
      f,
      turned.map(({ name, ink }): Label => {
        const { turn } = race[name];
        return { x: turn, y: 0.5, text: w.stepCount(turn), ...ink, look: 'term', place: 'right' };
      }),
    ),
  ];
}
