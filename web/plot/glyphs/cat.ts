import { svg, type TemplateResult } from 'lit-html';
import type { Point } from '../panel.ts';

/** A cat that sits on the point, `size` pixels tall. */
export function cat({ x, y }: Point, size = 32): TemplateResult {
  return svg`<g class="cat" transform="translate(${x} ${y}) scale(${size / 32})">
    <path class="tail" d="M6 -2C15 -1 17 -6 14.5 -10S14 -16 16.5 -16.5" />
    <path d="M-6.5 0C-11.5 0 -10 -11 -4.5 -16.5H4.5C10 -11 11.5 0 6.5 0Z" />
    <path d="M-7.5 -32L-3 -28Q0 -28.8 3 -28L7.5 -32Q8.6 -28 7.9 -25C10 -18.5 5 -15 0 -15S-10 -18.5 -7.9 -25Q-8.6 -28 -7.5 -32Z" />
    <path class="face" d="M-5 -22.5q1.5 1.5 3 0M2 -22.5q1.5 1.5 3 0M-0.7 -19.5l0.7 0.6 0.7 -0.6M0 -0.5V-7" />
  </g>`;
}
