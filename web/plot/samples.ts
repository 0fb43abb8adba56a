// Marks for data that is many values: a dot, a stem or a bar for each.
import type { TemplateResult } from 'lit-html';
import { cached } from './cached.ts';
import { classOf, type Style } from './look.ts';
import type { Series } from './marks.ts';
import { type Panel, pinned } from './panel.ts';
import * as shape from './shapes.ts';

const drawDots = (f: Panel, { x, y }: Series): unknown => shape.specks(shape.points(f, x, y));
/** The data, as many small dots. */
export const dots = (f: Panel, options: Series): unknown => cached(drawDots, f, options);

/** An upright line from each point to the matching height in `to`, as from data to a model. */
export function stems(f: Panel, { x, y, to, ...style }: Series & { to: number[] }): TemplateResult {
  const all = x.map((at, i): shape.Stroke => [pinned(f, at, y[i] ?? 0), pinned(f, at, to[i] ?? 0)]);
  return shape.strokes(all, classOf(style));
}

interface Bars extends Style {
  /** One for each of x = 0, 1, 2 and so on. */
  values: number[];
  /** Both are shares of a column. */
  width?: number;
  shift?: number;
}

function drawBars(f: Panel, { values, width = 0.6, shift = 0, ...style }: Bars): unknown {
  const boxes = values.map((value, k) => {
    const [base, tip] = [pinned(f, k, 0).y, pinned(f, k, value).y];
    const [left, right] = [f.x(k + shift - width / 2), f.x(k + shift + width / 2)];
    return { left, right, top: Math.min(base, tip), bottom: Math.max(base, tip) };
  });
  return shape.rectangles(boxes, `area ${classOf(style)}`);
}
/** From 0 up or down to each value. */
export const bars = (f: Panel, options: Bars): unknown => cached(drawBars, f, options);
