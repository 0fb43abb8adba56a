import { svg, type TemplateResult } from 'lit-html';
import type { Point } from '../panel.ts';

// Places on a 3 × 3 grid, read row by row.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** `outcome` counts from 0, so it shows one more pip than that. */
export function die({ x, y }: Point, outcome: number, size = 22): TemplateResult {
  const pips = PIPS[outcome]?.map(
    (at) => svg`<circle cx=${((at % 3) - 1) * 5} cy=${(Math.floor(at / 3) - 1) * 5} r="1.9" />`,
  );
  return svg`<g class="die" transform="translate(${x} ${y}) scale(${size / 22})">
    <rect x="-10" y="-10" width="20" height="20" rx="4.5" />${pips}
  </g>`;
}
