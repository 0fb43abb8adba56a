// The last sample's distances from a point that can be moved, above the mean of their squares.
import { svg } from 'lit-html';
import { handle, surface, type Track } from '../../controls/handle.ts';
import { xAxis, yAxis } from '../../plot/axes.ts';
import { cat } from '../../plot/glyphs/cat.ts';
import { label } from '../../plot/labels.ts';
import type { Cell } from '../../plot/layout.ts';
import { curve, diamond, dot, rule } from '../../plot/marks.ts';
import { type Domain, holds, panel, pinned } from '../../plot/panel.ts';
import { dots } from '../../plot/samples.ts';
import type { Numbers } from './measure.ts';
import type { Distances } from './measure-distances.ts';
import type { Context } from './parts.ts';
import { fields } from './state.ts';
import { TRUTH } from './truth.ts';
import { words } from './words.ts';

export function distancesPicture(
  { language, set, hold, shows, part }: Context,
  [upper, lower]: [Cell, Cell],
  { lastSample: cats, lastMean, readings }: Numbers,
  { centre, curve: squares, fromCentre, fromTruth, fromFit }: Distances,
): { marks: unknown[]; handles: unknown[] } {
  const w = words[language];
  const across = hold<Domain>('centres', [
    Math.min(centre, Math.min(...cats, TRUTH.mu) - 0.3),
    Math.max(centre, Math.max(...cats, TRUTH.mu) + 0.6),
  ]);
  const rows = panel(upper, across, [-0.5, cats.length - 0.5]);
  const highest = Math.max(...squares.y.filter((_, i) => holds(rows.x, squares.x[i] ?? 0)));
  const f = panel(lower, across, [0, highest]);
  const size = Math.min(34, rows.y(0) - rows.y(1) + 3);
  const limits = { min: Math.max(across[0], fields.centre.min), max: Math.min(across[1], fields.centre.max) };
  const x: Track = [
    { name: w.centre, role: 'model', value: centre, range: fields.centre, limits, set: (at) => set({ centre: at }) },
    f.x,
  ];
  const truth = { x: TRUTH.mu, role: 'truth' } as const;
  const marks = [
    yAxis(f, w.squaresAxis, { ticks: f.y.ticks(2) }),
    xAxis(f, w.weightAxis),
    [rows, f].map((each) => [
      part('truth', rule, each, { ...truth, look: 'bold' }),
      rule(each, { x: centre, role: 'model', look: 'dotted' }),
    ]),
    cats.map((weight, y) => rule(rows, { y, from: centre, to: weight, role: 'model', look: 'bold' })),
    size < 14
      ? dots(rows, { x: cats, y: cats.map((_, y) => y) })
      : svg`<g class="data">${cats.map((weight, y) => cat({ x: f.x(weight), y: rows.y(y) + 0.35 * size }, size))}</g>`,
    curve(f, { ...squares, role: 'data' }),
    part('truth', dot, f, { ...truth, y: fromTruth }),
    part('truth', label, rows, { ...truth, y: 'top', dx: 6, dy: 11, text: w.truth(readings.mu), look: 'term' }),
    shows('fit')
      ? part('truth', label, f, { ...truth, y: fromTruth, dy: -10, text: readings.fromTruth, place: 'left', gap: 8 })
      : '',
    part('fit', diamond, f, { x: lastMean, y: fromFit }),
    label(f, { x: 'right', y: 'title', text: readings.fromCentre, role: 'model', look: 'term', place: 'end' }),
  ];
  return {
    marks,
    handles: [surface({ ...f, top: rows.top }, { x }), handle({ at: pinned(f, centre, fromCentre), x })],
  };
}
