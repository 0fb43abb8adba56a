// The training and held-out loss, against the context's length.
import { xAxis, yAxis } from '../../plot/axes.ts';
import { label, labelAt } from '../../plot/labels.ts';
import type { Cell } from '../../plot/layout.ts';
import { curve, diamond, marker, rule } from '../../plot/marks.ts';
import { panel, pinned } from '../../plot/panel.ts';
import { dot, horizontal } from '../../plot/shapes.ts';
import { CONTEXTS, type Study } from './measure.ts';
import type { Context } from './parts.ts';
import { wordsFor } from './words.ts';

/** The height of the row for ∞, which stands apart above the axis. */
const INFINITE = 16;
/** The margin above the panel: a line of scores, the axis's name, and that row. */
export const ABOVE = 36 + INFINITE;

export function losses(context: Context, study: Study, cell: Cell): unknown[] {
  const { state, language, shows } = context;
  const { text, lowest, readings } = study;
  const w = wordsFor(language, text);
  const { guessingBits } = text.facts;
  const f = panel(cell, [-0.35, (CONTEXTS.at(-1) ?? 0) + 0.35], [0, Math.max(1, guessingBits) * 1.04]);
  const infinite = f.top - INFINITE + 2;
  const hasHeldOut = shows('held-out');
  const known = CONTEXTS.filter((length) => shows('ahead') || length <= state.context);

  /** Solid for training and hollow for held-out. The present context's is larger. */
  function series(part: 'training' | 'heldOut', role: 'data' | 'truth'): unknown[] {
    const points = known.map((x) => ({ x, y: study.losses[x]?.[part].bitsPerLetter ?? 0 }));
    const finite = points.filter(({ y }) => y < Infinity);
    const spot = ({ x, y }: { x: number; y: number }): unknown => {
      if (y < Infinity && y > f.y.domain()[1]) return marker(f, { x, y, role });
      const at = y < Infinity ? pinned(f, x, y) : { x: f.x(x), y: infinite };
      return dot(at, role === 'truth' ? 'truth hollow' : role, x === state.context ? 5 : 3);
    };
    const look = role === 'truth' ? 'dashed' : undefined;
    return [curve(f, { x: finite.map(({ x }) => x), y: finite.map(({ y }) => y), role, look }), points.map(spot)];
  }

  const hasLowest = hasHeldOut && shows('lowest') && lowest !== undefined;
  const line = infinite - 12;
  const write = (y: number, words: string, look?: 'name'): unknown =>
    labelAt(f, { x: cell.start, y }, { text: words, look });
  const aside = study.heldOut.impossible > 0 ? hasHeldOut && w.impossible(readings) : hasLowest && w.best(readings);
  return [
    yAxis(f, '', { ticks: f.y.ticks(f.bottom - f.top < 60 ? 1 : 3) }),
    xAxis(f, w.contextAxis, { ticks: CONTEXTS }),
    write(line - 16, w.scores(readings, hasHeldOut)),
    write(line, w.lossAxis, 'name'),
    aside ? labelAt(f, { x: f.right, y: line }, { text: aside, place: 'end' }) : '',
    hasHeldOut
      ? [
          horizontal(infinite, f.left, f.right, 'grid'),
          labelAt(f, { x: f.left - 6, y: infinite + 4 }, { text: '∞', look: 'tick', place: 'end' }),
        ]
      : '',
    rule(f, { y: guessingBits, look: ['muted', 'dotted'] }),
    label(f, { x: 'middle', y: guessingBits, dy: 12, text: w.blind(readings), look: 'tick', place: 'middle' }),
    rule(f, {
      x: state.context,
      to: study.losses[state.context]?.training.bitsPerLetter ?? 0,
      role: 'model',
      look: 'dotted',
    }),
    series('training', 'data'),
    hasHeldOut ? series('heldOut', 'truth') : '',
    hasLowest ? diamond(f, { x: lowest, y: study.losses[lowest]?.heldOut.bitsPerLetter ?? 0 }) : '',
  ];
}
