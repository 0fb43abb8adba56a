import type { Quantity } from '../../controls/quantity.ts';
import { edgeGrips } from '../../figure-kit/edges.ts';
import { X_AXIS } from '../../plot/axes.ts';
import { across, down, isLow, layOut } from '../../plot/layout.ts';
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

/** The upper panels are those that stand above the buttons for asking. */
export type Panels = 'all' | 'upper' | 'lower';
type Name = 'main' | 'areas' | 'entropy' | 'race' | 'message';

function cellsOf(context: Context, panels: Panels) {
  const { wide, room, shows } = context;
  const [main, low] = [mainIn(context), isLow(room)];
  const isGame = main === 'game';
  const faces = ROW + LINE + (shows('bits') && !isGame ? LINE + 1 : 2);
  const top = {
    name: 'main' as const,
    height: isGame ? 110 : wide ? 104 : 78,
    above: isGame ? 2 : 30,
    below: faces,
    between: faces + (low ? 2 : 12),
  };
  const area = { height: wide ? 96 : 76, left: 16, right: 8, below: stripIn(context) + (low ? 0 : X_AXIS) };
  const areas = across({ name: 'areas', ...area }, { name: 'entropy', ...area });
  const race = { name: 'race', height: wide ? 136 : 84, right: NAMES, above: low ? 24 : 30 } as const;
  const message = {
    name: 'message',
    height: shows('decoded') ? 42 : 20,
    rigid: true,
    above: low ? 2 : 8,
    below: 2,
  } as const;
  const [upper, lower] = wide ? [across<Name>(top, race), [areas, message]] : [top, [areas, race, message]];
  const isDrawn = (name: Name): boolean => (name === 'main' ? main !== undefined : drawsWithTrees(context, name));
  const items = { all: [upper, ...lower], upper: [upper], lower }[panels];
  return layOut({ ...context, shows: isDrawn }, down<Name>(...items));
}

export function plot(context: Context, numbers: Numbers, asking: Asking, edges: Quantity[], panels: Panels): unknown {
  const { state, language, width, shows } = context;
  const [main, whose] = [mainIn(context), whoseIn(context)];
  const { cells, height } = cellsOf(context, panels);
  const faces = main === 'game' ? numbers.possible : numbers[whose].leaves.flatMap((leaf) => leaf.faces);
  const row = cells.main && rowUnder(cells.main, faces);
  const entropy = cells.entropy && areaPanel(context, numbers, cells.entropy);
  const marks = [
    cells.main &&
      row &&
      (main === 'game'
        ? gameMarks(context, numbers, cells.main, row, asking)
        : treeMarks(context, numbers, whose, cells.main, row, asking)),
    cells.areas && lengthMarks(context, numbers, areaPanel(context, numbers, cells.areas)),
    entropy && entropyMarks(context, numbers, entropy),
    cells.race && raceMarks(context, numbers, cells.race),
    cells.message && messageMarks(context, numbers, cells.message),
  ];
  const name = (face: number): string => words[language].pick(face, numbers.chances[face] ?? '');
  return picture(width, height, marks, [
    row && main !== 'huffman' ? tickBoxes(row, asking, name) : '',
    entropy && shows('edges') ? edgeGrips(entropy, state.die, edges) : '',
  ]);
}
