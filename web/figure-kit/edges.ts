// The edges between rectangles whose widths are probabilities, and the handles that move them.
import { cumsum } from 'd3-array';
import { svg } from 'lit-html';
import { handle, reachAmong } from '../controls/handle.ts';
import type { Quantity } from '../controls/quantity.ts';
import type { Panel } from '../plot/panel.ts';
import { scaleLinear } from '../plot/scale.ts';

/** The strip under the rectangles, for the drawings and the handles between them. */
export const STRIP = 30;

const GRIP = svg`<rect class="halo" x="-9" y="-14" width="18" height="28" rx="9" />
  <rect class="knob filled" x="-2" y="-9" width="4" height="18" rx="2" />`;

/** An edge trades probability between the two outcomes that it separates. */
export function edgesOf(outcomes: Quantity[], set: (p: number[]) => void): Quantity[] {
  const p = outcomes.map(({ value }) => value);
  return outcomes.slice(0, -1).map((outcome, k) => {
    const both = Math.min(1, outcome.value + (p[k + 1] ?? 0));
    return { ...outcome, limits: { max: both }, set: (next) => set(p.toSpliced(k, 2, next, both - next)) };
  });
}

/** One on each edge, for the probability of the outcome on its left. */
export function edgeGrips(f: Panel, p: number[], edges: Quantity[]): unknown[] {
  const ends = [...cumsum(p)].map((to) => f.x(to));
  return edges.map((edge, k) => {
    const start = ends[k - 1] ?? f.left;
    return handle({
      at: { x: ends[k] ?? f.right, y: f.bottom + STRIP / 2 },
      x: [edge, scaleLinear([0, 1], [start, start + f.right - f.left])],
      reach: { ...reachAmong(ends.slice(0, edges.length), k), top: -30 },
      shape: GRIP,
    });
  });
}
