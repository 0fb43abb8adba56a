// Marks take a panel, data values and named options. Whatever would fall outside the panel stops at its edge.
import type { TemplateResult } from 'lit-html';
import { cached } from './cached.ts';
import { classOf, type Style } from './look.ts';
import { clipped, type Domain, type Panel, pinned } from './panel.ts';
import * as shape from './shapes.ts';

interface At extends Style {
  x: number;
  y: number;
}

export interface Series extends Style {
  x: number[];
  y: number[];
}

/** An upright line at `x`, or a level one at `y`. It spans the panel, unless `from` or `to` is given. */
export function rule(
  f: Panel,
  options: Style & ({ x: number } | { y: number }) & { from?: number; to?: number },
): TemplateResult {
  const { from = -Infinity, to = Infinity } = options;
  const [start, end] =
    'x' in options
      ? [pinned(f, options.x, to), pinned(f, options.x, from)]
      : [pinned(f, from, options.y), pinned(f, to, options.y)];
  return shape.line(start, end, classOf(options));
}

/** A shaded stretch of x, of y, or of both. */
export function band(
  f: Panel,
  { x = f.x.domain(), y = f.y.domain(), ...style }: Style & { x?: Domain; y?: Domain },
): TemplateResult {
  const [low, high] = [pinned(f, x[0], y[0]), pinned(f, x[1], y[1])];
  return shape.rectangle({ left: low.x, right: high.x, top: high.y, bottom: low.y }, `area ${classOf(style)}`);
}

export const dot = (f: Panel, options: At & { radius?: number }): TemplateResult =>
  shape.dot(pinned(f, options.x, options.y), classOf(options), options.radius);

/** A dot, or an arrowhead at the edge if the point is above or below the panel. */
export const marker = (f: Panel, options: At): TemplateResult =>
  shape.marker(f, options.x, options.y, classOf(options));

/** The mark of a best fit, so that colour is not its only cue. */
export const diamond = (f: Panel, { x, y }: At): TemplateResult => shape.diamond(pinned(f, x, y));

/** A stroke through a point, of the same length in pixels whatever its slope. */
export function tangent(f: Panel, options: At & { slope: number; reach: number }): TemplateResult {
  const { x, y } = pinned(f, options.x, options.y);
  const angle = Math.atan2((f.y(1) - f.y(0)) * options.slope, f.x(1) - f.x(0));
  const [dx, dy] = [options.reach * Math.cos(angle), options.reach * Math.sin(angle)];
  return clipped(f, shape.line({ x: x - dx, y: y - dy }, { x: x + dx, y: y + dy }, classOf(options)));
}

// These have many points, so each is drawn again only when it has changed.

const drawCurve = (f: Panel, options: Series): unknown =>
  clipped(f, shape.curve(shape.points(f, options.x, options.y), classOf(options)));
export const curve = (f: Panel, options: Series): unknown => cached(drawCurve, f, options);

/** With `edge`, the curve along its top is drawn too. */
type Area = Series & { edge?: boolean };
const drawArea = (f: Panel, options: Area): unknown =>
  clipped(
    f,
    shape.area(f, shape.points(f, options.x, options.y), classOf(options), options.edge ? options.role : undefined),
  );
export const area = (f: Panel, options: Area): unknown => cached(drawArea, f, options);
