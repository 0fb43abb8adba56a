import { html, nothing, svg, type TemplateResult } from 'lit-html';
import { type Scale, scaleLinear } from './scale.ts';

export type Domain = [low: number, high: number];

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** A rectangle of the picture, with the scales that turn data into its pixels. */
export interface Panel extends Box {
  x: Scale;
  y: Scale;
  /** The left edge of its margin, if that is not the picture's. */
  start?: number;
}

export function panel<Place extends Box>(box: Place, x: Domain, y: Domain): Place & Panel {
  return { ...box, x: scaleLinear(x, [box.left, box.right]), y: scaleLinear(y, [box.bottom, box.top]) };
}

export const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

/** The pixel for a data point, or the nearest one in the panel. */
export const pinned = (f: Panel, x: number, y: number): Point => ({
  x: clamp(f.x(x), f.left, f.right),
  y: clamp(f.y(y), f.top, f.bottom),
});

/** The pixel for the second of two data points, or for where the line from the first leaves the panel's top or bottom. */
export function pinnedAlong(f: Panel, [x0, y0]: Domain, [x1, y1]: Domain): Point {
  const share = holds(f.y, y0) && !holds(f.y, y1) ? (clamp(y1, ...f.y.domain()) - y0) / (y1 - y0) : 1;
  // Never so far back that it covers a mark on the first point.
  return pinned(f, x0 + Math.max(share, 0.25) * (x1 - x0), y1);
}

export const holds = (scale: Scale, value: number): boolean => {
  const [low = 0, high = 0] = scale.domain();
  return value >= low && value <= high;
};

/** Hides what falls outside a box. A nested svg does that with no id, so figures cannot clash. */
export function clipped({ left, right, top, bottom }: Box, content: unknown): TemplateResult {
  // One pixel over, so that a line along an edge keeps its full width.
  const [x, y, width, height] = [left, top - 1, right - left, bottom - top + 2];
  return svg`<svg x=${x} y=${y} width=${width} height=${height} viewBox="${x} ${y} ${width} ${height}">${content}</svg>`;
}

/**
 * A picture at one pixel per unit. The live sentence speaks for the marks; handles speak for themselves.
 * The div keeps a change from laying out the whole page, as it would if the svg were itself a flex item.
 */
export function picture(width: number, height: number, marks: unknown, handles: unknown = []): unknown {
  if (height === 0) return nothing;
  return html`<div class="drawing"><svg class="picture" width=${width} height=${height}><g aria-hidden="true">${marks}</g>${handles}</svg></div>`;
}
