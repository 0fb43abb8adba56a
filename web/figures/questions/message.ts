// The first rolls, written as their code words with nothing between them.
import { cumsum } from 'd3-array';
import { svg } from 'lit-html';
import { die } from '../../plot/glyphs/die.ts';
import { labelAt, type Text } from '../../plot/labels.ts';
import type { Cell } from '../../plot/layout.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { ROLES, whoseIn } from './showing.ts';
import { words } from './words.ts';

/** In pixels: one bit, and the name in front. */
const [BIT, NAME] = [19, 64];

export function messageMarks(context: Context, numbers: Numbers, cell: Cell): unknown[] {
  const [w, whose] = [words[context.language], whoseIn(context)];
  const [tree, role] = [numbers[whose], ROLES[whose]];
  const write = (x: number, text: Text): unknown => labelAt(cell, { x, y: cell.top + 14 }, text);
  const name = write(cell.start, { text: w.message, look: 'name' });
  const start = cell.start + NAME;
  const lack = !tree.finished ? w.noCode : numbers.rolls.length === 0 ? w.noRolls : !tree.forks[0] && w.noBits;
  if (lack) return [name, write(start, { text: lack, look: 'name' })];

  const room = Math.floor((cell.end - start) / BIT) - 1;
  const codes = numbers.rolls.slice(0, room).map((face) => tree.words[face] ?? '');
  const ends = [...cumsum(codes, ({ length }) => length)].filter((end) => end <= room);
  const rolls = ends.map((end, i) => {
    const code = codes[i] ?? '';
    const [left, right] = [start + BIT * (end - code.length), start + BIT * end];
    return [
      [...code].map((text, j) =>
        write(left + BIT * (j + 0.5), { text, role, look: ['term', 'large'], place: 'middle' }),
      ),
      context.shows('decoded')
        ? svg`<g class="data"><path class="line" d="M${left + 3},${cell.top + 18}v3H${right - 3}v-3" />
          ${die({ x: (left + right) / 2, y: cell.top + 33 }, numbers.rolls[i] ?? 0, 17)}</g>`
        : '',
    ];
  });
  const more = ends.length < numbers.rolls.length;
  return [name, rolls, more ? write(start + BIT * (ends.at(-1) ?? 0) + 3, { text: '…', look: 'name' }) : ''];
}
