// A small table above the curves, which is also their key. Labels on the curves would collide as the ring moves.
import { labelAt, type Text } from '../../plot/labels.ts';
import type { Cell } from '../../plot/layout.ts';
import { classOf } from '../../plot/look.ts';
import { diamond, horizontal } from '../../plot/shapes.ts';
import { lossesOnShow } from './losses.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { words } from './words.ts';

const [ROW, COLUMN, SWATCH, WIDEST] = [17, 92, 22, 360];

export const showsMinimum = (context: Context): boolean =>
  context.shows('minimum') && lossesOnShow(context).some(({ name }) => name === 'crossEntropy');

export const heightOfValues = (context: Context): number =>
  ROW * (1 + lossesOnShow(context).length + Number(showsMinimum(context))) + 4;

export function values(cell: Cell, context: Context, { lowest, readings }: Numbers): unknown {
  const { state, language, shows } = context;
  const w = words[language];
  const losses = lossesOnShow(context);
  const spare = Math.max(0, cell.right - cell.left - WIDEST) / 2;
  const [left, right] = [cell.left + spare, cell.right - spare];
  const middleOf = (row: number): number => cell.top + ROW * (row + 0.5);
  const text = (row: number, x: number, options: Text): unknown => labelAt(cell, { x, y: middleOf(row) + 4 }, options);

  // A phone has room for two.
  const columns = (
    [
      [shows('prediction'), w.loss, ''],
      [shows('tangents'), w.slope, 'Slope'],
      [shows('runners') || shows('race'), w.qAfter(readings), 'Q'],
    ] as const
  )
    .filter(([isShown]) => isShown)
    .slice(0, 2);
  const last = losses.length + 1;
  return [
    cell.last ? '' : horizontal(cell.bottom, left, right, 'grid'),
    text(0, left, { text: (state.smoothing > 0 ? w.smoothed : w.labelled)(readings), role: 'data', look: 'term' }),
    losses.map(({ name, ink, line }, i) => [
      horizontal(middleOf(i + 1), left + 1, left + SWATCH, `bold ${classOf(line)}`),
      text(i + 1, left + SWATCH + 6, { text: w[name], ...ink }),
    ]),
    columns.map(([, heading, suffix], k) => {
      const x = right - COLUMN * (columns.length - 1 - k);
      return [
        text(0, x, { text: heading, look: 'name', place: 'end' }),
        losses.map(({ name, ink }, i) =>
          text(i + 1, x, { text: readings[`${name}${suffix}`], ...ink, look: 'term', place: 'end' }),
        ),
      ];
    }),
    showsMinimum(context)
      ? [
          diamond({ x: left + SWATCH / 2, y: middleOf(last) }),
          text(last, left + SWATCH + 6, {
            text: Number.isFinite(lowest.z) ? w.lowest(readings, shows('logit')) : w.endless(readings, shows('logit')),
            role: 'best',
          }),
        ]
      : '',
  ];
}
