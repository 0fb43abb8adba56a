// SVG in pixels, for marks and for drawings that have no axes. Classes choose colour and stroke in plot.css.
import { svg, type TemplateResult } from 'lit-html';
import { type Box, clamp, holds, type Panel, type Point, pinned } from './panel.ts';

/** Far enough outside any panel to be clipped, so that a curve runs off towards −∞ and does not stop. */
const FAR = 1e5;

export function points(f: Panel, xs: number[], ys: number[]): Point[] {
  const pixel = (at: number): number => clamp(at, -FAR, FAR);
  const finite = (value = 0): number => clamp(value, -1e300, 1e300);
  return xs.map((x, i) => ({ x: pixel(f.x(finite(x))), y: pixel(f.y(finite(ys[i]))) }));
}

/** Fine enough for any screen, and much shorter to write into a path. */
export const tenths = (pixel: number): number => Math.round(10 * pixel) / 10;

const through = (path: Point[]): string =>
  path.map(({ x, y }, i) => `${i > 0 ? 'L' : 'M'}${tenths(x)},${tenths(y)}`).join('');

/** Many dots, as one path of strokes that have no length. */
export const specks = (spots: Point[]): TemplateResult =>
  svg`<path class="specks data" d=${spots.map((spot) => `${through([spot])}h0`).join('')} />`;

export const curve = (path: Point[], className: string): TemplateResult =>
  svg`<path class="curve ${className}" d=${through(path)} />`;

/** The region between a path and the bottom of its frame. With `edge`, the path is drawn too, as a curve of that class. */
export function area(f: Box, path: Point[], className: string, edge?: string): TemplateResult {
  const top = through(path);
  return svg`<path class="area ${className}" d=${path[0] ? `${top}V${f.bottom}H${tenths(path[0].x)}` : ''} />
    ${edge ? svg`<path class="curve ${edge}" d=${top} />` : ''}`;
}

export const line = (from: Point, to: Point, className: string): TemplateResult =>
  svg`<line class="line ${className}" x1=${from.x} y1=${from.y} x2=${to.x} y2=${to.y} />`;

export type Stroke = [from: Point, to: Point];

/** Many lines as one path. */
export const strokes = (all: Stroke[], className: string): TemplateResult =>
  svg`<path class="line ${className}" d=${all.map(through).join('')} />`;

export const vertical = (x: number, top: number, bottom: number, className: string): TemplateResult =>
  line({ x, y: top }, { x, y: bottom }, className);

export const horizontal = (y: number, left: number, right: number, className: string): TemplateResult =>
  line({ x: left, y }, { x: right, y }, className);

export function rectangle({ left, right, top, bottom }: Box, className: string, radius = 0): TemplateResult {
  const [width, height] = [Math.max(0, right - left), Math.max(0, bottom - top)];
  return svg`<rect class=${className} x=${left} y=${top} width=${width} height=${height} rx=${radius} />`;
}

/** Many rectangles as one path, which is much less to restyle on each frame. */
export function rectangles(boxes: Box[], className: string): TemplateResult {
  const outline = ({ left, right, top, bottom }: Box): string =>
    `M${tenths(left)},${tenths(bottom)}V${tenths(top)}H${tenths(right)}V${tenths(bottom)}Z`;
  return svg`<path class=${className} d=${boxes
    .filter(({ top, bottom }) => top < bottom)
    .map(outline)
    .join('')} />`;
}

export const dot = ({ x, y }: Point, className: string, radius = 4): TemplateResult =>
  svg`<circle class="dot ${className}" cx=${x} cy=${y} r=${radius} />`;

/** A dot for a data point, or an arrowhead at the edge if the point is above or below the frame. */
export function marker(f: Panel, x: number, y: number, className: string): TemplateResult {
  const at = pinned(f, x, y);
  if (holds(f.y, y)) return dot(at, className);
  return svg`<path class="dot ${className}" transform="translate(${at.x} ${at.y}) scale(1 ${at.y > f.top ? 1 : -1})" d="M-5.5 -4h11L0 5Z" />`;
}

/** The mark of a best fit, so that colour is not its only cue. */
export const diamond = ({ x, y }: Point): TemplateResult =>
  svg`<path class="dot best" transform="translate(${x} ${y})" d="M0 -6.5L6.5 0 0 6.5 -6.5 0Z" />`;
