// The real cats as dots, the females first, so that their proportion can be seen.
import { range } from 'd3-array';
import { svg } from 'lit-html';
import { labelAt } from '../../plot/labels.ts';
import { classOf } from '../../plot/look.ts';
import type { Box } from '../../plot/panel.ts';
import { tenths } from '../../plot/shapes.ts';
import type { Sex } from './measure.ts';
import { FILL } from './sexes.ts';

const ROWS = 3;

export function cats(box: Box, counts: Record<Sex, number>, names: Record<Sex, string>): unknown[] {
  const total = counts.female + counts.male;
  const [across, down] = [((box.right - box.left) * ROWS) / total, (box.bottom - box.top) / ROWS];
  const r = tenths(Math.min(across, down) / 2 - 1);
  const circle = (i: number): string => {
    const [x, y] = [box.left + (Math.floor(i / ROWS) + 0.5) * across, box.top + ((i % ROWS) + 0.5) * down];
    return `M${tenths(x - r)},${tenths(y)}a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 ${-2 * r},0`;
  };
  const dots = (sex: Sex, from: number, to: number) =>
    svg`<path class="area ${classOf({ role: 'model', look: FILL[sex] })} ${sex === 'male' ? 'solid' : ''}"
      d=${range(from, to).map(circle).join('')} />`;
  const y = box.top - 5;
  return [
    dots('female', 0, counts.female),
    dots('male', counts.female, total),
    labelAt(box, { x: box.left, y }, { text: names.female, role: 'model' }),
    labelAt(box, { x: box.right, y }, { text: names.male, role: 'model', place: 'end' }),
  ];
}
