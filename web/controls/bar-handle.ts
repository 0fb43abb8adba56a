import { svg, type TemplateResult } from 'lit-html';
import { columnWidth } from '../plot/columns.ts';
import { type Panel, pinned } from '../plot/panel.ts';
import { horizontal } from '../plot/shapes.ts';
import { handle } from './handle.ts';
import type { Quantity } from './quantity.ts';

interface Options {
  /** The share of a column that it takes presses in. */
  share?: number;
  /** The share of a column that a level line across its top spans. */
  cap?: number;
  /** Smaller, for a row of many. The selected one is filled. */
  compact?: { selected: boolean; select?(): void };
}

/** A grip on the top of a bar. */
export function barHandle(
  f: Panel,
  at: number,
  quantity: Quantity,
  { share = 1, cap = 0, compact }: Options = {},
): TemplateResult {
  const half = columnWidth(f) / 2;
  const shape = svg`<circle class="halo" r=${compact ? 9 : 14} />${cap ? horizontal(0, -half * cap, half * cap, 'bold') : ''}
    <circle class="knob ${compact?.selected ? 'filled' : ''}" r=${compact ? 4.5 : 7} />`;
  const reach = { left: -half * share, right: half * share, ...(compact && { top: -16, bottom: 16 }) };
  return handle({ at: pinned(f, at, quantity.value), y: [quantity, f.y], shape, reach, onGrab: compact?.select });
}
