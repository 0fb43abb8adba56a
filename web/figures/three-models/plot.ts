// The image, and under it each model's bars, all in the same ten columns.
import { barHandle } from '../../controls/bar-handle.ts';
import type { Quantity } from '../../controls/quantity.ts';
import digitOne from '../../data/digit-one.json' with { type: 'json' };
import { DIGIT_NAMES, DIGITS } from '../../figure-kit/classes.ts';
import { yAxis } from '../../plot/axes.ts';
import { cached } from '../../plot/cached.ts';
import { columnBars, columnPanel, columnTexts, columnTint, columnWidth, type Lit } from '../../plot/columns.ts';
import { label, widthOf } from '../../plot/labels.ts';
import { down, layOut } from '../../plot/layout.ts';
import { rule } from '../../plot/marks.ts';
import { type Panel, picture } from '../../plot/panel.ts';
import { digitTile } from '../../plot/pixels.ts';
import { diamond } from '../../plot/shapes.ts';
import { short } from '../../text/format.ts';
import { type Numbers, type Row, targetOf } from './measure.ts';
import type { Context } from './parts.ts';
import { MODELS } from './state.ts';
import { words } from './words.ts';

const image = (f: Panel, tile: number, text: string, lit: Lit): unknown[] => [
  digitTile(digitOne, { x: 0, y: f.top + 4 }, tile),
  label(f, { x: 'left', y: 'top', dx: 4, dy: 14, text, look: 'name' }),
  columnTexts(f, { y: 'top', dy: 34, texts: DIGIT_NAMES, lit }),
];

const oneHotRow = (f: Panel, target: number[], lit: Lit): unknown[] => [
  rule({ ...f, top: f.top + 40 }, { y: Infinity, look: 'axis' }),
  columnTexts(f, { y: 'top', dy: 55, texts: target.map((y) => short(y, 2)), lit }),
];

const digitAxis = (f: Panel, text: string, lit: Lit): unknown[] => [
  columnTexts(f, { y: 'bottom', dy: 22, texts: DIGIT_NAMES, lit }),
  label(f, { x: 'left', y: 'bottom', dx: -f.left, dy: 22, text, look: 'name' }),
];

/** Over each bar, clear of its handle if it has one. */
const values = (f: Panel, q: number[], lit: Lit, gripped: Lit): unknown[] =>
  q.map((y, x) =>
    label(f, {
      x,
      y,
      dy: x === gripped ? -13 : -4,
      text: short(Number(y.toFixed(2))),
      place: 'middle',
      widest: columnWidth(f) - 2,
      ...(x === lit ? { role: 'model', look: ['term', 'small', 'bare'] } : { look: ['tick', 'bare'] }),
    }),
  );

const score = (f: Panel, text: string, leads: boolean): unknown[] => [
  label(f, { x: 'right', y: 'title', text, role: leads ? 'best' : undefined, look: 'term', place: 'end' }),
  leads ? diamond({ x: f.right - widthOf(text) - 8, y: f.top - 15 }) : '',
];

export function plot(
  context: Context,
  { rows, leaders, chosen }: Numbers,
  sharesFor: (row: Row) => Quantity[],
): unknown {
  const { lab, state, set, language, width, wide, room, hold, shows, part } = context;
  const w = words[language];
  // Where the height is short, the bars need it more than the image and the gaps do.
  const isLow = room !== undefined && room < 400;
  const [tile, tall] = wide && !isLow ? [70, 84] : [56, 70];
  const margins = { left: shows('image') ? tile + 6 : 32, right: 0 };
  const { cells, height } = layOut(
    context,
    down<'image' | Row['key']>(
      { name: 'image', height: tile + 6, rigid: true, above: 0, between: isLow ? 4 : 12, below: 0, ...margins },
      ...MODELS.map((name) => ({
        name,
        part: `model-${name}`,
        height: room && rows.length === 1 ? 2 * tall : tall,
        between: isLow ? 8 : 14,
        below: 30,
        ...margins,
      })),
    ),
  );
  const hasValues = shows('values') && state.handles !== 'all';
  // A lone handle has the whole way to 1 open to it, and there is room above that for its number.
  const tops = { all: [0.65], one: [], none: [0.35, 0.65] }[state.handles];
  const top = tops.find((each) => rows.every(({ q }) => Math.max(...q) < each)) ?? 1;
  const tallest = hold('tallest', top * (hasValues ? 1.15 : 1));
  const [head, ...models] = (['image', ...rows.map(({ key }) => key)] as const).map(
    (name) => cells[name] && columnPanel(cells[name], DIGITS.length, [0, tallest]),
  );
  const [first, last] = [head ?? models[0], models.at(-1)];
  const lit = shows('answer') ? state.label : undefined;

  function modelPanel(f: Panel, row: Row): unknown[] {
    const leads = shows('best') && rows.length > 1 && leaders.includes(row);
    return [
      yAxis(f, w.modelAxis(row.name), { ticks: tallest < 0.5 ? [0, 0.2, 0.4] : tallest < 1 ? [0, 0.5] : [0, 0.5, 1] }),
      cached(score, f, shows('loss') ? w.loss(row.shown) : leads ? w.best : '', leads),
      cached(columnBars, f, { values: row.q, lit }),
      hasValues ? values(f, row.q, lit, state.handles === 'one' && row === chosen ? state.digit : undefined) : '',
    ];
  }
  const grips = (f: Panel, row: Row): unknown[] =>
    sharesFor(row).map((quantity, digit) => {
      const selected = row === chosen && digit === state.digit;
      if (state.handles === 'all')
        return barHandle(f, digit, quantity, { compact: { selected, select: () => set({ model: row.key, digit }) } });
      return state.handles === 'one' && selected ? barHandle(f, digit, quantity, { share: 1.6 }) : '';
    });
  const eachModel = (draw: typeof grips): unknown[] => rows.map((row, i) => models[i] && draw(models[i], row));

  const marks = [
    first && columnTint(first, { lit, top: head ? 22 : first.top - 4, bottom: height - (last ? 3 : 0) }),
    head && [
      part('image', image, head, tile, !shows('one-hot') ? w.which : state.soft > 0 ? w.soft : w.oneHot, lit),
      part('one-hot', oneHotRow, head, targetOf(lab, state), lit),
    ],
    last && cached(digitAxis, last, w.digitAxis, lit),
    eachModel(modelPanel),
  ];
  return picture(width, height, marks, eachModel(grips));
}
