import { contours } from 'd3-contour';
import { svg, type TemplateResult } from 'lit-html';
import type { Grid } from '../engine/types.ts';
import { cached } from './cached.ts';
import { classOf, type Style } from './look.ts';
import { clipped, type Panel, type Point } from './panel.ts';
import { scaleLinear } from './scale.ts';

/** The outline, in pixels, of where a grid is at least `level`. */
export interface Contour {
  level: number;
  rings: Point[][];
}

export function contoursOf(f: Panel, grid: Grid, levels: number[]): Contour[] {
  // d3 puts sample i at i + ½.
  const along = (values: number[]) => scaleLinear([0.5, values.length - 0.5], [values[0] ?? 0, values.at(-1) ?? 0]);
  const [x, y] = [along(grid.x), along(grid.y)];
  const tracer = contours().size([grid.x.length, grid.y.length]).thresholds(levels);
  return tracer(grid.values).map(({ value, coordinates }) => ({
    level: value,
    rings: coordinates.flat().map((ring) => ring.map(([i = 0, j = 0]) => ({ x: f.x(x(i)), y: f.y(y(j)) }))),
  }));
}

/** Translucent layers, so that higher ground is a stronger colour. */
export function layers(all: Contour[], className: string): TemplateResult[] {
  const outline = (ring: Point[]): string => `M${ring.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}Z`;
  return all.map(({ rings }) => svg`<path class="layer ${className}" d=${rings.map(outline).join('')} />`);
}

interface ContourMap extends Style {
  grid: Grid;
  levels: number[];
}

const drawContourMap = (f: Panel, { grid, levels, ...style }: ContourMap): unknown =>
  clipped(f, layers(contoursOf(f, grid, levels), classOf(style)));
/** A grid, shaded at each level. It is traced again only when it has changed. */
export const contourMap = (f: Panel, options: ContourMap): unknown => cached(drawContourMap, f, options);
