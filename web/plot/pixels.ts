import { svg, type TemplateResult } from 'lit-html';
import type { Point } from './panel.ts';

const SIDE = 28;
const SHADES = 6;

/** A 28 × 28 picture, as one path for each shade, so that it takes the theme's colours. `full` is the darkest value. */
export function pixels(
  values: ArrayLike<number>,
  full: number,
  at: Point,
  size: number,
  className = '',
): TemplateResult {
  const shadeAt = (i: number): number => Math.min(SHADES, Math.round((SHADES * (values[i] ?? 0)) / full));
  const paths: string[] = Array(SHADES + 1).fill('');
  for (let start = 0, end = 1; start < SIDE * SIDE; start = end++) {
    const shade = shadeAt(start);
    while (end % SIDE !== 0 && shadeAt(end) === shade) end++;
    if (shade > 0) paths[shade] += `M${start % SIDE} ${Math.floor(start / SIDE)}h${end - start}v1h${start - end}z`;
  }
  const shades = paths.slice(1).map((d, i) => svg`<path d=${d} fill-opacity=${(i + 1) / SHADES} />`);
  return svg`<g class="pixels ${className}" transform="translate(${at.x} ${at.y}) scale(${size / SIDE})">${shades}</g>`;
}

/** A digit, in ink on a tile. */
export const digitTile = (image: ArrayLike<number>, at: Point, size: number): TemplateResult =>
  svg`<rect class="tile" x=${at.x} y=${at.y} width=${size} height=${size} rx="4" />${pixels(image, 255, at, size)}`;
