// A sentence coloured by the network's surprise, and what that comes to for each letter and each word.
import { typedLabel, visible } from '../../figure-kit/texts/faces.ts';
import { passage } from '../../figure-kit/texts/passage.ts';
import { unitWords } from '../../figure-kit/texts/words.ts';
import { labelAt, type Text, widthOf } from '../../plot/labels.ts';
import type { Box } from '../../plot/panel.ts';
import { horizontal } from '../../plot/shapes.ts';
import { fixed } from '../../text/format.ts';
import type { Numbers } from './measure.ts';
import type { Score } from './outputs.ts';
import type { Context } from './parts.ts';
import { words } from './words.ts';

const LINE = 19;
/** The sentence keeps this much of the panel, and the table goes if it must. */
const LEAST_PASSAGE = 44;
/** The table's columns end at these shares of its width. */
const [COLUMNS, WIDEST] = [[0.36, 0.66, 1], 380];

function table(box: Box, heads: string[], rows: string[][]): unknown[] {
  const width = Math.min(box.right - box.left, WIDEST);
  const left = (box.left + box.right - width) / 2;
  const line = (cells: string[], i: number, look?: Text['look']): unknown[] =>
    cells.map((text, k) =>
      labelAt(
        box,
        { x: k === 0 ? left : left + width * (COLUMNS[k] ?? 1), y: box.top + LINE * (i + 1) - 5 },
        { text, look, place: k === 0 ? 'start' : 'end' },
      ),
    );
  return [
    line(heads, 0, 'name'),
    horizontal(box.top + LINE, left, left + width, 'grid'),
    rows.map((cells, i) => line(cells, i + 1.1)),
  ];
}

/** The chosen character and its surprise, on one line. */
function cost(box: Box, character: string, text: string): unknown[] {
  const [x, y] = [(box.left + box.right - widthOf(text)) / 2 + 12, box.top + LINE - 5];
  return [
    typedLabel({ x: x - 3, y }, visible(character), { anchor: 'end', size: 14, role: 'data' }),
    labelAt(box, { x, y }, { text }),
  ];
}

export function scored(
  { state, set, language, shows }: Context,
  { text, readings: r }: Numbers,
  score: Score,
  box: Box,
) {
  const w = words[language];
  const { characters, costliest, loss } = score;
  const chosen = state.chosen !== null && state.chosen < characters.length ? state.chosen : costliest;
  const { text: character = '', bits = 0 } = characters[chosen] ?? {};
  const rows = [
    [w.count(r.letters, unitWords(language, text?.isJamo ?? false), loss.letters), r.letterBits, r.letterPerplexity],
  ];
  if (shows('words')) rows.push([w.count(r.words, w.wordUnit, score.words), r.wordBits, r.wordPerplexity]);
  const spare = box.bottom - box.top - LEAST_PASSAGE;
  const [hasCost, hasTable] = [spare >= LINE, spare >= LINE * (rows.length + 2) + 8];
  const tableTop = box.bottom - (hasTable ? LINE * (rows.length + 1) + 4 : 0);
  const costTop = tableTop - (hasCost ? LINE + 4 : 0);
  return {
    marks: [
      hasCost
        ? cost({ ...box, top: costTop }, character, bits < Infinity ? w.costs(fixed(bits, 1)) : w.impossible)
        : '',
      hasTable ? table({ ...box, top: tableTop }, [w.total(r.phraseBits), w.bitsEach, w.perplexity], rows) : '',
    ],
    passage: passage(
      { ...box, bottom: costTop },
      { characters, language, name: w.scored, chosen, onChoose: (index) => set({ chosen: index }) },
    ),
  };
}
