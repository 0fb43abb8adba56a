// Lays out the panels that are on show, and leaves no gap for the others.
import { X_AXIS, Y_NAME } from './axes.ts';
import type { Box } from './panel.ts';

/** One panel's wishes, in pixels. */
export interface Slot<Name extends string = string> {
  name: Name;
  /** The part that it belongs to, if that is not its name. */
  part?: string;
  height: number;
  /** Its height does not change to fill a compact figure. */
  rigid?: boolean;
  /** It is never made lower than this, even if the figure must then scroll. */
  least?: number;
  /** Margins. By default there is room for both axes. */
  above?: number;
  below?: number;
  left?: number;
  right?: number;
  /** In place of `below` when another panel follows, as when the two share one x axis. */
  between?: number;
  /** Its share of the width, against its neighbours'. */
  share?: number;
}

export interface Group<Name extends string = string> {
  direction: 'down' | 'across';
  gap: number;
  share?: number;
  items: Layout<Name>[];
}

export type Layout<Name extends string = string> = Slot<Name> | Group<Name>;

export const down = <Name extends string>(...items: Layout<Name>[]): Group<Name> => ({
  direction: 'down',
  gap: 0,
  items,
});
export const across = <Name extends string>(...items: Layout<Name>[]): Group<Name> => ({
  direction: 'across',
  gap: 16,
  items,
});

/** Where a panel's data goes. */
export interface Cell extends Box {
  /** The left edge of its margin. */
  start: number;
  /** The right edge of its margin. */
  end: number;
  /** No panel follows it, so it is the one to draw a shared x axis. */
  last: boolean;
}

export interface Space {
  width: number;
  /** The height that a compact or filling figure has for its panels. */
  room: number | undefined;
  /** The share of their usual height that panels keep, even if they must then overflow that room. */
  leastStretch?: number | undefined;
  shows(part: never): boolean;
}

/** What the compact layout fits in, beside its caption. */
export const COMPACT_HEIGHT = 330;

/** Whether the panels have no more room than the compact layout can give them. */
export const isLow = (room: number | undefined): boolean => room !== undefined && room < COMPACT_HEIGHT;

const [LEAST_HEIGHT, MOST_STRETCH] = [32, 3];

function shown<Name extends string>(layout: Layout<Name>, shows: (part: string) => boolean): Layout<Name>[] {
  if ('name' in layout) return shows(layout.part ?? layout.name) ? [layout] : [];
  const items = layout.items.flatMap((item) => shown(item, shows));
  return items.length > 0 ? [{ ...layout, items }] : [];
}

type Cells<Name extends string> = Partial<Record<Name, Cell>>;

/** Fills in `cells`, and gives the bottom of what it placed. */
function place<Name extends string>(
  layout: Layout<Name>,
  at: Omit<Cell, keyof Box> & { top: number },
  stretch: number,
  cells: Cells<Name>,
): number {
  const { start, end, last } = at;
  if ('name' in layout) {
    const {
      above = Y_NAME,
      below = X_AXIS,
      between = below,
      left = 28,
      right = 14,
      rigid,
      least = LEAST_HEIGHT,
    } = layout;
    const height = rigid || stretch === 1 ? layout.height : Math.max(least, Math.floor(layout.height * stretch));
    const top = at.top + above;
    cells[layout.name] = { start, end, last, left: start + left, right: end - right, top, bottom: top + height };
    return top + height + (last ? below : between);
  }
  const { direction, gap, items } = layout;
  if (direction === 'down') {
    return items.reduce(
      (top, item, i) =>
        place(item, { ...at, top: top + (i > 0 ? gap : 0), last: last && i === items.length - 1 }, stretch, cells),
      at.top,
    );
  }
  const unit = (end - start - gap * (items.length - 1)) / items.reduce((sum, { share = 1 }) => sum + share, 0);
  let next = start;
  const bottoms = items.map((item, i) => {
    const width = Math.floor(unit * (item.share ?? 1));
    const from = i === items.length - 1 ? end - width : next;
    next = from + width + gap;
    return place(item, { ...at, start: from, end: from + width }, stretch, cells);
  });
  return Math.max(...bottoms);
}

/** A panel that is not on show has no cell. */
export function layOut<Name extends string>(
  { width, room, leastStretch = 0.05, shows }: Space,
  layout: Layout<Name>,
): { cells: Cells<Name>; height: number } {
  const [visible] = shown(layout, shows as (part: string) => boolean);
  const cells: Cells<Name> = {};
  if (!visible) return { cells, height: 0 };
  const heightAt = (stretch: number): number =>
    place(visible, { start: 0, end: width, top: 0, last: true }, stretch, cells);
  if (room === undefined) return { cells, height: heightAt(1) };
  let stretch = MOST_STRETCH;
  while (heightAt(stretch) > room && stretch > leastStretch) stretch -= 0.01;
  return { cells, height: heightAt(stretch) };
}
