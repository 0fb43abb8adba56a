import { svg, type TemplateResult } from 'lit-html';
import type { Point } from './panel.ts';

/** An arrow of a set length, which shows only a direction. */
export function arrow({ x, y }: Point, towards: Point, length: number): TemplateResult {
  const degrees = (Math.atan2(towards.y, towards.x) * 180) / Math.PI;
  return svg`<path class="line arrow" transform="translate(${x} ${y}) rotate(${degrees})" d="M0 0H${length}m-6 -4l6 4 -6 4" />`;
}
