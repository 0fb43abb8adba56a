// Perplexity: a square for each face of the die, of which so many are filled.
import { range } from 'd3-array';
import { labelAt } from '../../plot/labels.ts';
import type { Cell } from '../../plot/layout.ts';
import { type Box, clamp } from '../../plot/panel.ts';
import { rectangles } from '../../plot/shapes.ts';
import type { Study } from './measure.ts';
import type { Context } from './parts.ts';
import { wordsFor } from './words.ts';

const LARGEST = 36;

export function fairDie({ language }: Context, { text, heldOut, readings }: Study, cell: Cell): unknown[] {
  const w = wordsFor(language, text);
  const count = text.facts.faces.length;
  const [width, height] = [cell.right - cell.left, cell.bottom - cell.top];
  const pitchIn = (rows: number): number => Math.min(width / Math.ceil(count / rows), height / rows, LARGEST);
  const pitch = Math.max(...range(1, 16).map(pitchIn));
  const columns = Math.floor(width / pitch + 1e-9);
  const side = pitch * 0.82;

  function square(index: number, filled = 1): Box {
    const [left, top] = [cell.left + (index % columns) * pitch, cell.top + Math.floor(index / columns) * pitch];
    return { left, right: left + side * filled, top, bottom: top + side };
  }

  const all = range(count);
  const filled = all.filter((i) => i < heldOut.perplexity).map((i) => square(i, clamp(heldOut.perplexity - i, 0, 1)));
  return [
    labelAt(cell, { x: cell.left, y: cell.top - 8 }, { text: w.perplexity(readings, heldOut.perplexity > count) }),
    rectangles(
      all.map((i) => square(i)),
      'area faint muted',
    ),
    rectangles(filled, 'area solid truth'),
  ];
}
