// Sizes in bytes, as bars on one scale. Each has its name and its number over it.
import { svg } from 'lit-html';
import { labelAt } from '../../plot/labels.ts';
import type { Slot } from '../../plot/layout.ts';
import type { Box } from '../../plot/panel.ts';
import { scaleLinear } from '../../plot/scale.ts';
import { rectangle } from '../../plot/shapes.ts';
import { plain, type Role } from '../../text/markup.ts';

export interface Size {
  name: string;
  /** Its size in words, or nothing while it is not known. */
  text: string;
  bytes: number;
  /** The size that it is on its way to. */
  whole?: number | undefined;
  role?: Role;
}

const [ROW, NAME, LOWEST, TALLEST] = [38, 17, 21, 64];

export const sizesSlot = (count: number): Slot<'sizes'> => ({
  name: 'sizes',
  height: ROW * count,
  least: LOWEST * count,
  above: 2,
  below: 2,
  left: 2,
  right: 2,
});

/** It speaks for itself, since the sentence does not give every size. */
export function sizeBars(box: Box, sizes: Size[]): unknown {
  const longest = Math.max(1, ...sizes.map(({ bytes, whole = bytes }) => whole));
  const x = scaleLinear([0, longest], [box.left, box.right]);
  const pitch = Math.min(TALLEST, (box.bottom - box.top) / sizes.length);
  const start = (box.top + box.bottom - pitch * sizes.length) / 2;
  const bars = sizes.map(({ name, text, bytes, whole, role }, i) => {
    const top = start + i * pitch + NAME;
    const bar = { ...box, top, bottom: top + Math.max(3, 0.58 * (pitch - NAME)) };
    const [y, colour] = [top - 5, role ?? 'muted'];
    return [
      labelAt(box, { x: box.left, y }, { text: name, role, look: role ? 'term' : 'muted' }),
      labelAt(box, { x: box.right, y }, { text, role, look: role ? undefined : 'muted', place: 'end' }),
      whole === undefined ? '' : rectangle({ ...bar, right: x(whole) }, `area ${colour}`, 2),
      text ? rectangle({ ...bar, right: x(bytes) }, `area half ${colour}`, 2) : rectangle(bar, 'unreached', 2),
    ];
  });
  const spoken = sizes.flatMap(({ name, text }) => (text ? plain(`${name}: ${text}`) : []));
  return svg`<g class="sizes" role="img" aria-label=${spoken.join('; ')}>${bars}</g>`;
}
