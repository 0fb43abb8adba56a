import type { OpenText } from '../../figure-kit/texts/open-text.ts';
import { passage, passageHeight } from '../../figure-kit/texts/passage.ts';
import { labelAt } from '../../plot/labels.ts';
import { type Cell, down, isLow, layOut } from '../../plot/layout.ts';
import { picture } from '../../plot/panel.ts';
import { short } from '../../text/format.ts';
import { chart } from './chart.ts';
import { lastRoll } from './die.ts';
import type { Numbers, Summary } from './measure.ts';
import type { Writing } from './outputs.ts';
import type { Context } from './parts.ts';
import { scored } from './score.ts';
import { words } from './words.ts';

const BARE = { left: 0, right: 0, below: 4 };

function cellsOf(context: Context) {
  const { wide, room, shows } = context;
  // Where the die leaves it little room, the writing keeps two whole lines.
  const rigid = isLow(room) && shows('die') && !shows('loss') && !shows('score');
  const lines = rigid ? 2 : wide ? 4 : room === undefined ? 7 : 5;
  return layOut(
    context,
    down(
      { name: 'loss', height: wide ? 130 : 110, left: 26, right: 12 },
      { name: 'writing', height: passageHeight(lines), rigid, above: 20, ...BARE },
      { name: 'die', height: 140, least: 64, above: rigid ? 0 : 4, ...BARE },
      { name: 'score', height: 180, above: 20, ...BARE },
    ),
  );
}

/** With the die on show, the text ends in sight, at the letter that the die gave. */
function written({ language, shows }: Context, { characters, given, rolled }: Writing, cell: Cell): unknown {
  const keep = shows('die') ? 'end' : 'start';
  const chosen = shows('die') && rolled ? characters.length - 1 : undefined;
  const size = cell.bottom - cell.top >= passageHeight(8, 18) ? 18 : 15;
  return passage(cell, { characters, language, name: words[language].written, given, chosen, keep, size });
}

export function plot(context: Context, numbers: Numbers, text: OpenText, run: Summary): unknown {
  const { state, language, width } = context;
  const { latest, writing, score } = numbers;
  const w = words[language];
  const { cells, height } = cellsOf(context);

  /** A panel says which step it is of, or how far training has got, unless the chart says the same. */
  function title(cell: Cell, name: string, steps: number | undefined): unknown[] {
    const isWaiting = run.isBehind || steps === undefined;
    const own = isWaiting ? w.stepOf(short(run.steps), short(run.goal)) : w.atStep(short(steps));
    const isSaid = cells.loss && (isWaiting || steps === latest?.steps);
    const y = cell.top - 7;
    return [
      labelAt(cell, { x: cell.left, y }, { text: name, look: 'name' }),
      isSaid ? '' : labelAt(cell, { x: cell.right, y }, { text: own, look: 'tick', place: 'end' }),
    ];
  }
  const scoring = cells.score && score && scored(context, numbers, score, cells.score);
  const marks = [
    cells.loss && chart(context, numbers, run, cells.loss),
    cells.writing && title(cells.writing, run.isBehind ? w.writes(1) : w.writes(state.temperature), writing?.steps),
    cells.die && writing && latest && lastRoll(cells.die, writing, text, language),
    cells.score && title(cells.score, state.phrase ? w.ownPhrase : w.heldOutPhrase, score?.steps),
    scoring?.marks,
  ];
  return picture(width, height, marks, [
    cells.writing && writing && written(context, writing, cells.writing),
    scoring?.passage,
  ]);
}
