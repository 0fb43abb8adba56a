// The cats, stacked by weight, under the bell.
import { range } from 'd3-array';
import { svg } from 'lit-html';
import type { Quantity } from '../../controls/quantity.ts';
import type { Histogram } from '../../engine/index.ts';
import { bellMark, peakHandle, shoulderHandle } from '../../figure-kit/bell-marks.ts';
import { xAxis, yAxis } from '../../plot/axes.ts';
import { cached } from '../../plot/cached.ts';
import { cat } from '../../plot/glyphs/cat.ts';
import { label } from '../../plot/labels.ts';
import type { Cell } from '../../plot/layout.ts';
import { type Panel, panel } from '../../plot/panel.ts';
import { rectangles } from '../../plot/shapes.ts';
import { BIN, type Numbers } from './measure.ts';
import { notched } from './notch.ts';
import type { Context } from './parts.ts';
import { words } from './words.ts';

/** One for each cat. Together they have an area of 1, as the bell has. */
function bricks(f: Panel, { centres, counts, density }: Histogram): unknown {
  const boxes = centres.flatMap((centre, i) => {
    const [count = 0, height = 0] = [counts[i], density[i]];
    const [left, right] = [f.x(centre - BIN / 2) + 0.5, f.x(centre + BIN / 2) - 0.5];
    const level = (k: number): number => f.y((k * height) / count);
    return range(count).map((k) => ({ left, right, top: level(k + 1) + 0.8, bottom: level(k) }));
  });
  return rectangles(boxes, 'area half data');
}

const key = (f: Panel, text: string, dy: number): unknown[] => [
  label(f, { x: 'right', y: 'title', dx: -24, dy, text, role: 'data', place: 'end' }),
  svg`<g class="data">${cat({ x: f.right - 10, y: f.top + dy - 5 }, 19)}</g>`,
];

export function catsPanel(
  { language, shows, part }: Context,
  { histogram, bell, best }: Numbers,
  cell: Cell,
  mu: Quantity,
  sigma: Quantity,
) {
  const w = words[language];
  // A narrow panel keeps close to the cats, and has its key under the axis's name.
  const narrow = cell.right - cell.left < 190;
  const f = panel(cell, narrow ? [1.4, 4.6] : [0.7, 5], [0, shows('bell') ? 1.4 : 1.1]);
  const gripped = { ...f, x: notched(f.x, best.params.mu) };
  const shoulder = (): unknown => shoulderHandle(f, bell, mu, sigma, (scale) => notched(scale, best.params.sigma));
  return {
    marks: [
      yAxis(f, w.densityAxis, { ticks: [0, 0.5, 1] }),
      xAxis(f, w.weightAxis),
      part('legend', key, f, w.brick, narrow ? 17 : 0),
      cached(bricks, f, histogram),
      part('bell', bellMark, gripped, bell, mu),
    ],
    handles: shows('bell') ? [peakHandle(gripped, bell, mu), part('spread', shoulder)] : '',
  };
}
