import { svg, type TemplateResult } from 'lit-html';
import type { Point } from '../panel.ts';

/** Heads is filled and tails is hollow, and each bears its letter. */
export function coin({ x, y }: Point, heads: boolean, letter: string, size = 22): TemplateResult {
  return svg`<g class="coin ${heads ? 'heads' : 'tails'}" transform="translate(${x} ${y}) scale(${size / 22})">
    <circle class="rim" r="10.3" /><circle class="milling" r="8.2" /><text y="3.4" text-anchor="middle">${letter}</text>
  </g>`;
}
