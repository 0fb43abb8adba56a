// The held-out text's bits, shared among its letters and among its printed characters.
import { labelAt } from '../../plot/labels.ts';
import type { Cell } from '../../plot/layout.ts';
import { rectangle } from '../../plot/shapes.ts';
import { fixed, short } from '../../text/format.ts';
import type { Study } from './measure.ts';
import type { Context } from './parts.ts';
import { wordsFor } from './words.ts';

const [LINE, BAR] = [22, 8];
export const UNITS_HEIGHT = 2 * (LINE + BAR);

/** Where the two differ and are finite. On a stage, the chart of losses has the first claim to the room. */
export function hasUnits({ room, shows }: Context, { heldOut: { letters, characters, bits } }: Study): boolean {
  return characters < letters && bits > 0 && bits < Infinity && !(room !== undefined && shows('losses'));
}

export function units({ language, shows }: Context, { text, heldOut, readings }: Study, cell: Cell): unknown[] {
  const w = wordsFor(language, text);
  const bits = fixed(heldOut.bits, heldOut.bits < 1000 ? 2 : 0);
  const isTold = shows('per-character');
  // Until both are on show, the first bar's length must not hint at the second's.
  const full = isTold ? heldOut.bitsPerCharacter : heldOut.bitsPerLetter;
  function row(index: number, words: string, loss: number): unknown[] {
    const top = cell.top + LINE + index * (LINE + BAR);
    const right = cell.left + ((cell.right - cell.left) * loss) / full;
    return [
      labelAt(cell, { x: cell.left, y: top - 4 }, { text: words }),
      rectangle({ left: cell.left, right, top, bottom: top + BAR }, 'area solid truth', 2),
    ];
  }
  return [
    row(0, w.perLetter(bits, readings), heldOut.bitsPerLetter),
    isTold ? row(1, w.perCharacter(bits, short(heldOut.characters), readings), heldOut.bitsPerCharacter) : '',
  ];
}
