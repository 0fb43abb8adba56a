// Where a sample's cats sit, so that each can be seen and counted.
import type { Point } from '../../plot/panel.ts';

/** A cat's width without its tail, as a share of its height. */
const WIDTH = 0.6;

/** A cat with no room on the floor climbs onto its neighbour. The highest come first, so that they are drawn behind. */
export function seatsOf(xs: number[], size: number, { top, bottom }: { top: number; bottom: number }): Point[] {
  const rows: number[][] = [];
  for (const x of xs.toSorted((a, b) => a - b)) {
    const free = rows.find((row) => x - Math.max(...row) >= WIDTH * size);
    if (free) free.push(x);
    else rows.push([x]);
  }
  const rise = Math.min(0.9 * size, Math.max(0, bottom - top - size) / rows.length);
  return rows.flatMap((row, level) => row.map((x) => ({ x, y: bottom - level * rise }))).reverse();
}
