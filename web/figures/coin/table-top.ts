// A few flips with the picture to themselves: large coins, and under each the factor that it brings.

import { tossed } from '../../figure-kit/tossed.ts';
import { labelAt } from '../../plot/labels.ts';
import type { Box } from '../../plot/panel.ts';
import { rectangle } from '../../plot/shapes.ts';
import { briefChance } from '../../text/format.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { words } from './words.ts';

export const MOST_ON_TABLE = 10;
/** Pixels for the line under the coins, and for a coin's bar and number. */
const [LAST_LINE, FACTOR] = [30, 34];

export function tableTop(box: Box, faces: number[], context: Context, { factors, readings }: Numbers): unknown {
  const { state, language, wide, shows } = context;
  const columns = wide && box.bottom - box.top < 240 ? faces.length : Math.min(faces.length, MOST_ON_TABLE / 2);
  const rows = Math.ceil(faces.length / columns);
  const pitch = Math.min(104, (box.right - box.left) / columns);
  const size = Math.max(16, Math.min(0.8 * pitch, (box.bottom - box.top - LAST_LINE) / rows - FACTOR - 4));
  const line = size + FACTOR + 4;
  const [middle, top] = [(box.left + box.right) / 2, (box.top + box.bottom - LAST_LINE - rows * line) / 2 + 4];

  function flip(face: number, i: number): unknown {
    const x = middle + ((i % columns) - (columns - 1) / 2) * pitch;
    const y = top + Math.floor(i / columns) * line;
    // With no factor under it, a coin stands in the middle of its room.
    const centre = { x, y: y + size / 2 + (shows('factors') ? 0 : FACTOR / 2) };
    const drawn = tossed(centre, face, language, { key: state.seed, size, delay: 70 * i, atFirst: true });
    if (!shows('factors')) return [drawn];
    const factor = factors[face] ?? 0;
    const bar = { left: x - 0.38 * pitch, right: x + 0.38 * pitch, top: y + size + 5, bottom: y + size + 13 };
    const text = `${i > 0 ? '× ' : ''}${briefChance(factor)}`;
    return [
      drawn,
      rectangle(bar, 'area faint model', 2),
      rectangle({ ...bar, right: bar.left + factor * (bar.right - bar.left) }, 'area solid model', 2),
      labelAt(box, { x, y: bar.bottom + 14 }, { text, role: 'model', place: 'middle' }),
    ];
  }

  const text = words[language][shows('factors') ? 'product' : 'tally'](readings);
  return [
    faces.map(flip),
    labelAt(
      box,
      { x: middle, y: top + rows * line + 17 },
      { text, role: 'data', look: ['term', 'large'], place: 'middle' },
    ),
  ];
}
