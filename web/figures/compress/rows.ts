// Rows of which each is a part of the row above, enlarged to the full width.
import { labelAt, type Text, widthOf } from '../../plot/labels.ts';
import type { Cell } from '../../plot/layout.ts';
import { type Box, clamp } from '../../plot/panel.ts';
import { scaleLinear } from '../../plot/scale.ts';
import { curve } from '../../plot/shapes.ts';
import type { Role } from '../../text/markup.ts';
import type { Coding } from './measure.ts';
import type { Context } from './parts.ts';
import { words } from './words.ts';

export const across = ({ left, right }: Box) => scaleLinear([0, 1], [left, right]);

export const beside = (row: Box, x: number, text: Text): unknown =>
  labelAt(row, { x, y: (row.top + row.bottom) / 2 + 4 }, { place: 'end', ...text });

/** Any lower, and the rows' numbers would touch. */
export const leastFor = (count: number): number => Math.min(16 * count, 150);

export function rowsIn(cell: Cell, count: number): Box[] {
  const height = cell.bottom - cell.top;
  const thickness = clamp((0.52 * height) / count, 12, 24);
  const pitch = Math.min(72, (height - thickness) / (count - 1));
  return Array.from({ length: count }, (_, i) => {
    const top = cell.top + i * pitch;
    return { ...cell, top, bottom: top + thickness };
  });
}

/** The rays from a kept part to the next row. */
export function zoom(row: Box, next: Box, { from, to }: Coding['cuts'][number], role: Role): unknown {
  const x = across(row);
  const corners = [
    { x: x(from), y: row.bottom },
    { x: next.left, y: next.top },
    { x: next.right, y: next.top },
    { x: x(to), y: row.bottom },
  ];
  return curve(corners, `zoom ${role}`);
}

export function codeCaption({ language, width }: Context, row: Box, { code, last }: Coding): unknown {
  const w = words[language];
  const lack = last.bits === 0 ? 'needless' : last.bits === Infinity ? 'impossible' : 'tooLong';
  const whole = code ? w.codeIs(code, code.length) : w.noCode[lack];
  const text = !code || widthOf(whole) < width - 30 ? whole : w.digits(code.length);
  const at = { x: (row.left + row.right) / 2, y: row.bottom + 16 };
  return labelAt({ ...row, left: 8, right: width - 8 }, at, { text, role: 'best', place: 'centred' });
}
