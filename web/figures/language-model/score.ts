// A sentence coloured by the network's surprise, and what that comes to for each letter and each word.
import { typedLabel, visible } from '../../figure-kit/texts/faces.ts';
import { passage, passageHeight } from '../../figure-kit/texts/passage.ts';
import { typeset } from '../../figure-kit/texts/typeset.ts';
import { unitWords } from '../../figure-kit/texts/words.ts';
import { yAxis } from '../../plot/axes.ts';
import { labelAt, type Text, widthOf } from '../../plot/labels.ts';
import { type Box, panel } from '../../plot/panel.ts';
import { horizontal, rectangle } from '../../plot/shapes.ts';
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

/** A sentence on one line is set as large as it can be, and leaves this much for the ticks of its bars. */
const [SIZES, TICKS, LEAST_BARS] = [[26, 22, 19, 17, 15], 22, 30];

/** If the sentence fits on one line, a bar stands over each character. The rest of the box is the passage's. */
function withBars(box: Box, { characters }: Score, chosen: number) {
  const left = box.left + TICKS;
  const texts = characters.map(({ text }) => text);
  const linesAt = (size: number) => typeset(texts, (box.right - left) / size);
  const size = SIZES.find(
    (each) => linesAt(each).length === 1 && box.bottom - box.top >= passageHeight(1, each) + LEAST_BARS,
  );
  if (size === undefined) return { bars: '', box, size: 15 };
  const top = box.bottom - passageHeight(1, size);
  const highest = Math.max(10, ...characters.map(({ bits }) => bits).filter(Number.isFinite));
  const f = panel({ left, right: box.right, top: box.top + 8, bottom: top - 2 }, [0, 1], [0, highest]);
  const bars = (linesAt(size)[0] ?? []).map((cell) => {
    const { bits = 0 } = characters[cell.index] ?? {};
    const sides = { left: left + size * cell.left + 1, right: left + size * cell.right - 1 };
    const look = `area ${bits < Infinity ? 'data' : 'wrong'} ${cell.index === chosen ? 'solid' : 'half'}`;
    const at = { x: (sides.left + sides.right) / 2, y: f.top + 8 };
    // No bar is tall enough for ∞, so the sign stands on one.
    const top = bits < Infinity ? f.y(bits) : at.y + 3;
    return [
      rectangle({ ...sides, top, bottom: f.bottom }, look),
      bits < Infinity ? '' : typedLabel(at, '∞', { anchor: 'middle', size }),
    ];
  });
  return {
    bars: [yAxis(f, '', { ticks: f.y.ticks(Math.max((f.bottom - f.top) / 45, 1)) }), bars],
    box: { ...box, left, top },
    size,
  };
}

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
  const above = withBars({ ...box, bottom: costTop }, score, chosen);
  return {
    marks: [
      above.bars,
      hasCost
        ? cost({ ...box, top: costTop }, character, bits < Infinity ? w.costs(fixed(bits, 1)) : w.impossible)
        : '',
      hasTable ? table({ ...box, top: tableTop }, [w.total(r.phraseBits), w.bitsEach, w.perplexity], rows) : '',
    ],
    passage: passage(above.box, {
      characters,
      language,
      name: w.scored,
      size: above.size,
      chosen,
      onChoose: (index) => set({ chosen: index }),
    }),
  };
}
