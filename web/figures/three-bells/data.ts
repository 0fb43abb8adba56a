// The data: in a strip under the axis, and as stems under a bell.
import { pairs } from 'd3-array';
import { svg, type TemplateResult } from 'lit-html';
import { handle, reachAmong } from '../../controls/handle.ts';
import type { Quantity } from '../../controls/quantity.ts';
import { cat } from '../../plot/glyphs/cat.ts';
import { labels } from '../../plot/labels.ts';
import { dot, rule } from '../../plot/marks.ts';
import { clamp, clipped, type Panel } from '../../plot/panel.ts';
import { tenths } from '../../plot/shapes.ts';
import { significant } from '../../text/format.ts';

export const STRIP = 30;

export const stems = (f: Panel, data: number[], heights: number[], lit: number | undefined): unknown =>
  data.map((x, i) => [
    rule(f, { x, to: heights[i] ?? 0, role: 'data', look: i === lit ? 'bold' : undefined }),
    dot(f, { x, y: heights[i] ?? 0, role: 'data', radius: i === lit ? 4.5 : 3.5 }),
  ]);

/** Each stem's height, written across its foot or over its tip. A very small one would be too long to fit between its neighbours. */
export const stemLabels = (f: Panel, data: number[], heights: number[]): unknown =>
  labels(
    f,
    heights.map((height, i) => ({
      x: data[i] ?? 0,
      y: height,
      dy: f.bottom - f.y(height) > 40 ? f.bottom - f.y(height) - 8 : -10,
      text: height < 0.01 ? '< 0.01' : significant(height),
      role: 'data',
      place: 'centred',
    })),
  );

export function sittingCats(f: Panel, data: number[]): TemplateResult {
  const gaps = pairs(
    data.map(f.x).toSorted((a, b) => a - b),
    (a, b) => b - a,
  );
  // Close neighbours shrink, so that they do not merge into one blot.
  const size = clamp(1.15 * Math.min(...gaps), 16, STRIP - 3);
  return svg`<g class="data">${data.map((x) => cat({ x: f.x(x), y: f.bottom + STRIP }, size))}</g>`;
}

/** A sample's stems. Those within one pixel would only cover each other, so one stands for them. */
export function comb(f: Panel, data: number[], heights: number[]): TemplateResult {
  const onePerPixel = new Map<number, number>();
  for (const [i, x] of data.entries()) onePerPixel.set(Math.floor(f.x(x)) + 0.5, heights[i] ?? 0);
  const path = [...onePerPixel].map(([x, height]) => `M${x} ${f.bottom}V${tenths(f.y(height))}`);
  return clipped(
    f,
    svg`<path class="line data comb" stroke-opacity=${data.length > 100 ? 0.24 : 0.4} d=${path.join('')} />`,
  );
}

/** A sample's points, where the learner's own would be. They are too many to grab. */
export function rug(f: Panel, data: number[], depth: number): TemplateResult {
  const middle = f.bottom + depth / 2;
  const strip = { ...f, top: middle - 7, bottom: middle + 7 };
  return clipped(
    strip,
    svg`<path class="line data pale" d=${data.map((x) => `M${tenths(f.x(x))} ${strip.top}V${strip.bottom}`).join('')} />`,
  );
}

const CAT_GRIP = svg`<circle class="halo" r="17" /><path class="ways" d="M18 -3l3.5 3 -3.5 3ZM-18 -3l-3.5 3 3.5 3Z" />
  <g class="knob bare">${cat({ x: 0, y: STRIP / 2 }, STRIP - 3)}</g>`;

export function pointHandles(
  f: Panel,
  points: Quantity[],
  lit: number,
  asCats: boolean,
  select: (i: number) => void,
): TemplateResult[] {
  const xs = points.map(({ value }) => f.x(value));
  return points.map((point, i) =>
    handle({
      at: { x: f.x(point.value), y: f.bottom + STRIP / 2 },
      x: [point, f.x],
      reach: reachAmong(xs, i),
      shape: asCats
        ? CAT_GRIP
        : svg`<circle class="halo" r="14" /><circle class="knob ${i === lit ? 'filled' : ''}" r="7" />`,
      onGrab: () => select(i),
    }),
  );
}
