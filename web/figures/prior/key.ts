// A panel's key: a sample of each mark, and its name.
import { sum } from 'd3-array';
import { labelAt, widthOf } from '../../plot/labels.ts';
import { classOf, type Style } from '../../plot/look.ts';
import type { Box } from '../../plot/panel.ts';
import { curve, rectangle } from '../../plot/shapes.ts';

export interface Entry extends Style {
  text: string;
  filled?: boolean;
}

const [SAMPLE, GAP] = [21, 10];

/** On the line at `y`, ending at the box's right. */
export function key(box: Box, y: number, entries: Entry[]): unknown {
  const widths = entries.map(({ text }) => SAMPLE + widthOf(text) + GAP);
  return entries.map(({ text, filled, ...style }, i) => {
    const left = box.right + GAP - 4 - sum(widths.slice(i));
    const ends = [left, left + 15].map((x) => ({ x, y: y - 4 }));
    return [
      filled
        ? rectangle({ left: left + 4, right: left + 16, top: y - 10, bottom: y + 1 }, `area ${classOf(style)}`, 2)
        : curve(ends, classOf(style)),
      labelAt(box, { x: left + SAMPLE, y }, { text, role: style.role }),
    ];
  });
}
