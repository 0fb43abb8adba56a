// Lays the panels out, as two pictures, so that the buttons for asking can stand right under the faces.
import type { Quantity } from '../../controls/quantity.ts';
import { edgeGrips } from '../../figure-kit/edges.ts';
import { X_AXIS } from '../../plot/axes.ts';
import { across, type Cell, down, isLow, layOut } from '../../plot/layout.ts';
import { picture } from '../../plot/panel.ts';
import { areaPanel, entropyMarks, lengthMarks, stripIn } from './areas.ts';
import type { Asking } from './asking.ts';
import { treeMarks } from './branches.ts';
import { LINE, ROW, rowUnder, tickBoxes } from './faces.ts';
import { gameMarks } from './game.ts';
import type { Numbers } from './measure.ts';
import { messageMarks } from './message.ts';
import type { Context } from './parts.ts';
import { NAMES, raceMarks } from './race.ts';
import { drawsWithTrees, mainIn, whoseIn } from './showing.ts';
import { words } from './words.ts';

type Name = 'main' | 'areas' | 'entropy' | 'race' | 'message';

/** `split` is where the upper picture ends. */
function cellsOf(context: Context) {
  const { wide, room, shows } = context;
  const [main, low] = [mainIn(context), isLow(room)];
  const isGame = main === 'game';
  const faces = ROW + LINE + (shows('bits') && !isGame ? LINE + 1 : 2);
  const top = { name: 'main', height: isGame ? 128 : wide ? 104 : 78, above: isGame ? 2 : 30, below: faces } as const;
  const area = {
    height: wide ? 96 : 76,
    above: low ? 24 : 28,
    left: 16,
    right: 8,
    below: stripIn(context) + (low ? 0 : X_AXIS),
  };
  const areas = across({ name: 'areas', ...area }, { name: 'entropy', ...area });
  const race = { name: 'race', height: wide ? 130 : 84, right: NAMES } as const;
  const message = { name: 'message', height: shows('decoded') ? 42 : 20, rigid: true, above: 4, below: 2 } as const;
  const isDrawn = (name: Name): boolean => (name === 'main' ? main !== undefined : drawsWithTrees(context, name));
  const { cells, height } = layOut(
    { ...context, shows: isDrawn },
    wide ? down<Name>(across<Name>(top, race), areas, message) : down<Name>(top, areas, race, message),
  );
  const split = Math.max(
    cells.main ? cells.main.bottom + faces : 0,
    wide && cells.race ? cells.race.bottom + X_AXIS : 0,
  );
  return { cells, height, split };
}

function mainPanel(context: Context, numbers: Numbers, asking: Asking, cell: Cell) {
  const [main, whose] = [mainIn(context), whoseIn(context)];
  const row = rowUnder(cell, main === 'game' ? numbers.possible : numbers[whose].leaves.flatMap(({ faces }) => faces));
  const name = (face: number): string => words[context.language].pick(face, numbers.chances[face] ?? '');
  return {
    marks:
      main === 'game'
        ? gameMarks(context, numbers, cell, row, asking)
        : treeMarks(context, numbers, whose, cell, row, asking),
    boxes: main === 'huffman' ? '' : tickBoxes(row, asking, name),
  };
}

export function plot(context: Context, numbers: Numbers, asking: Asking, edges: Quantity[]) {
  const { state, width, wide, shows } = context;
  const { cells, height, split } = cellsOf(context);
  const lowered = (cell: Cell): Cell => ({ ...cell, top: cell.top - split, bottom: cell.bottom - split });
  const main = cells.main && mainPanel(context, numbers, asking, cells.main);
  const entropy = cells.entropy && areaPanel(context, numbers, lowered(cells.entropy));
  const race = cells.race && raceMarks(context, numbers, wide ? cells.race : lowered(cells.race));
  const lower = [
    cells.areas && lengthMarks(context, numbers, areaPanel(context, numbers, lowered(cells.areas))),
    entropy && entropyMarks(context, numbers, entropy),
    wide ? '' : race,
    cells.message && messageMarks(context, numbers, lowered(cells.message)),
  ];
  return {
    upper: picture(width, split, [main?.marks, wide ? race : ''], main?.boxes),
    lower: picture(width, height - split, lower, entropy && shows('edges') ? edgeGrips(entropy, state.die, edges) : ''),
  };
}
