// The bars, then one of the two views of the cross-entropy.
import { across, down, layOut } from '../../plot/layout.ts';
import { picture } from '../../plot/panel.ts';
import { areasPanel } from './areas.ts';
import { barsPanel, type Shares } from './bars.ts';
import { drawsPanel } from './draws.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import type { State } from './state.ts';

/** `view` has a say only when `show` leaves the choice open. */
export const viewOf = ({ state, shows }: Context): State['view'] =>
  shows('areas') === shows('draws') ? state.view : shows('areas') ? 'areas' : 'draws';

export function plot(context: Context, numbers: Numbers, shares: Shares): unknown {
  const { width, wide, shows } = context;
  const both = shows('bars') && shows(viewOf(context));
  const slot = { height: !wide ? 94 : both ? 250 : 128, right: 8 };
  const slots = [
    { name: 'bars' as const, ...slot, below: wide ? 32 : 28 },
    { name: viewOf(context), ...slot },
  ];
  const gap = width - 2 * Math.floor(width * 0.485);
  const { cells, height } = layOut(context, wide ? { ...across(...slots), gap } : down(...slots));
  const bars = cells.bars && barsPanel(context, numbers, cells.bars, shares);
  const areas = cells.areas && areasPanel(context, numbers, cells.areas, shares.model);
  const marks = [bars?.marks, areas?.marks, cells.draws && drawsPanel(context, numbers, cells.draws)];
  return picture(width, height, marks, [bars?.handles, areas?.handles]);
}
