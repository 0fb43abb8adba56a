// The bells stand beside the rectangles, on one scale, so that each height can be followed across.
import type { Quantity } from '../../controls/quantity.ts';
import { X_AXIS, yAxis } from '../../plot/axes.ts';
import { label } from '../../plot/labels.ts';
import { across, type Cell, down, layOut } from '../../plot/layout.ts';
import { curve, diamond, rule } from '../../plot/marks.ts';
import { type Panel, panel, picture } from '../../plot/panel.ts';
import { horizontal } from '../../plot/shapes.ts';
import { areas, posterior, priorHandle } from './areas.ts';
import { bells, STRIP, weightAxis } from './bells.ts';
import { cats } from './cats.ts';
import { type Numbers, SEXES, WEIGHTS } from './measure.ts';
import type { Context, Part } from './parts.ts';
import { words } from './words.ts';

/** Pixels that are kept for labels, above the taller bell's peak. */
const HEADROOM = 24;

function heightPanel(cell: Cell | undefined, x: [number, number], { fits }: Numbers): Panel | undefined {
  if (!cell) return undefined;
  const height = cell.bottom - cell.top;
  return panel(cell, x, [0, (fits.female.bell.peak * height) / Math.max(height - HEADROOM, height / 2)]);
}

/** From each bell's height to the top of its rectangle. The male's passes behind a taller female one, and its label. */
const links = ({ state }: Context, { terms }: Numbers, from: Panel, to: Panel): unknown[] =>
  SEXES.map((sex) => {
    const { likelihood } = terms[sex];
    const end = likelihood > terms.female.likelihood ? state.prior : 0;
    return horizontal(from.y(likelihood), from.x(state.weight), to.x(end), 'data dotted');
  });

function everyWeight({ state, language, shows }: Context, numbers: Numbers, f: Panel): unknown[] {
  const { curve: traced, terms, readings } = numbers;
  const w = words[language];
  const { x = [], y = [], sigmoid = [] } = traced ?? {};
  return [
    yAxis(f, shows('posterior') ? w.curveAxis : `${w.curveAxis}  {best|${readings.posterior}}`, { ticks: [0, 0.5, 1] }),
    shows('sigmoid')
      ? [
          curve(f, { x, y: sigmoid, look: ['muted', 'dashed', 'thin'] }),
          label(f, { x: 'right', y: 'title', text: w.sigmoid, look: 'name', place: 'end' }),
        ]
      : '',
    rule(f, { x: state.weight, to: terms.female.posterior, role: 'data', look: 'dotted' }),
    curve(f, { x, y, role: 'best' }),
    diamond(f, { x: state.weight, y: terms.female.posterior }),
  ];
}

/** With nothing beside or between them, the bells stand on the curve's axis of weights. */
const sharesAxis = ({ state, shows }: Context): boolean =>
  state.curve && shows('curve') && !shows('areas') && !shows('posterior');

function cellsOf(context: Context) {
  const { state, wide, shows } = context;
  const tall = { height: wide ? 190 : 130, below: STRIP + X_AXIS };
  const paired = shows('bells') && shows('areas');
  return layOut(
    { ...context, shows: (name: Part) => shows(name) && (name !== 'curve' || state.curve) },
    down(
      { name: 'cats', height: wide ? 36 : 22, rigid: true, above: 18, below: 8, left: 0, right: 0 },
      across(
        { name: 'bells', ...tall, share: 1.3, right: paired ? 4 : 14, ...(sharesAxis(context) && { below: 8 }) },
        { name: 'areas', ...tall, left: paired && !wide ? 8 : 28 },
      ),
      { name: 'posterior', height: 16, rigid: true, above: 23, below: 20, between: 26, left: 1, right: 1 },
      { name: 'curve', ...tall, height: wide ? 130 : 100 },
    ),
  );
}

export function plot(context: Context, numbers: Numbers, weight: Quantity, prior: Quantity): unknown {
  const { language, width, shows, part } = context;
  const { fits, readings } = numbers;
  const w = words[language];
  const { cells, height } = cellsOf(context);
  const [left, right] = [heightPanel(cells.bells, WEIGHTS, numbers), heightPanel(cells.areas, [0, 1], numbers)];
  const low = cells.curve && panel(cells.curve, WEIGHTS, [0, 1]);
  const upper = left && !sharesAxis(context) ? weightAxis(context, left, weight) : undefined;
  const lower = low && weightAxis(context, low, weight, !!upper);
  const first = left ?? right;
  const counts = { female: fits.female.count, male: fits.male.count };
  const counted = { female: w.counted.female(readings), male: w.counted.male(readings) };
  const marks = [
    cells.cats && part('cats', cats, cells.cats, counts, counted),
    first &&
      yAxis(first, right || shows('likelihoods') ? w.likelihoodAxis : w.densityAxis, {
        ticks: first.bottom - first.top > 80 ? [0, 0.5, 1, 1.5] : [0, 1],
      }),
    left && right && shows('likelihoods') ? links(context, numbers, left, right) : '',
    left && [upper?.axis, bells(context, numbers, left)],
    right && [
      label(right, { x: 'right', y: 'title', text: w.areaTitle, look: 'name', place: 'end' }),
      areas(context, numbers, right),
    ],
    cells.posterior && posterior(context, numbers, panel(cells.posterior, [0, 1], [0, 1])),
    low && [lower?.axis, everyWeight(context, numbers, low)],
  ];
  return picture(width, height, marks, [upper?.grips, right && priorHandle(right, prior), lower?.grips]);
}
