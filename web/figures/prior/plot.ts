// Which panels a scene has, and where they go.
import { X_AXIS, Y_NAME } from '../../plot/axes.ts';
import { across, down, type Layout, layOut, type Slot } from '../../plot/layout.ts';
import { picture } from '../../plot/panel.ts';
import { coinRows, LINE, laterRow, sidesBar } from './coins.ts';
import type { Grips } from './controls.ts';
import { densityPanel, headroomOf } from './density.ts';
import { faceBars, faceCounts } from './faces.ts';
import { intervalBars } from './intervals.ts';
import { logPanel } from './logs.ts';
import { lossCurve, lossGauge, noHeldOut } from './loss.ts';
import type { Numbers } from './measure.ts';
import type { Context, Part } from './parts.ts';

/** The pixels that every panel needs, in one column. */
const TALL = 620;
const BARE = { above: 0, below: 0, left: 0, right: 0 };
const [OVER_P, HELD_OUT]: [Part[], Part[]] = [
  ['density', 'intervals', 'log'],
  ['later', 'loss', 'losses'],
];

/** Of the panels that are asked for, those that have something to draw. */
function drawn({ wide, room, shows }: Context, { coin, later }: Numbers): (part: Part) => boolean {
  // Three plots in one low column would all be flat, so the gauge stands in for the held-out data.
  const isCrowded = coin && later && !wide && (room ?? Infinity) < TALL && [...OVER_P, 'loss' as const].every(shows);
  return (part) => {
    if (isCrowded && HELD_OUT.includes(part)) return part === 'loss';
    if (OVER_P.includes(part)) return coin !== undefined && shows(part);
    // With no held-out data, one line says so.
    if (HELD_OUT.includes(part) && !later) return part === 'later' && HELD_OUT.some(shows);
    if (part === 'loss') return shows(part) && !shows('losses');
    return shows(part) && !(part === 'estimate' && coin && shows('density'));
  };
}

export function plot(context: Context, numbers: Numbers, grips: Grips): unknown {
  const { width, wide, room } = context;
  const { coin, later } = numbers;
  const has = drawn(context, numbers);
  const isBeside = wide && has('losses') && (coin ? has('density') : has('estimate'));
  const isTable = !OVER_P.some(has) && !has('losses');
  // Panels over p share an axis, which the lowest of them draws.
  const withAxis = [(isBeside ? OVER_P.slice(0, 2) : OVER_P).findLast(has), 'log'];
  const overP = (name: Part, height: number, more: Partial<Slot<Part>> = {}): Slot<Part> => ({
    name,
    height,
    left: 36,
    below: withAxis.includes(name) ? X_AXIS : 6,
    ...more,
  });

  // Air between the panels, where no height limits it.
  const gap = room === undefined ? 8 : 0;

  const data: Slot<Part> = coin
    ? { name: 'data', ...BARE, height: isTable ? 130 : LINE, rigid: !isTable }
    : { name: 'data', ...BARE, height: 60, rigid: true, left: 36 };
  const estimate: Slot<Part> = coin
    ? { name: 'estimate', ...BARE, height: 14, rigid: !isTable, least: 14, above: 24, below: 6 }
    : { name: 'estimate', height: 140, below: has('data') ? 2 : 30, left: 36, right: 0 };
  const density = overP('density', isBeside ? 190 : 130, { above: headroomOf(context) + gap / 2 });
  const intervals = overP('intervals', 58, { above: 0, rigid: true });
  const log = overP('log', 100, { above: Y_NAME + (isBeside ? 0 : gap) });
  const held: Slot<Part> = {
    name: 'later',
    ...BARE,
    above: 4 + gap,
    below: 2 + gap / 2,
    height: later ? LINE : 20,
    rigid: true,
  };
  const loss: Slot<Part> = { name: 'loss', height: 12, rigid: true, below: 22, left: 10, right: 44 };
  const losses: Slot<Part> = { name: 'losses', height: 100, left: 36 };

  const layout: Layout<Part> = !isBeside
    ? down(...(coin ? [data, estimate] : [estimate, data]), density, intervals, log, held, loss, losses)
    : coin
      ? across(down(data, density, intervals), down(log, held, losses))
      : across(down(estimate, data), down(held, { ...losses, height: 104 }));
  const { cells, height } = layOut({ ...context, shows: has }, layout);

  const curves = coin && cells.density && densityPanel(cells.density, context, numbers, coin, grips);
  const curve = later && cells.losses && lossCurve(cells.losses, context, numbers, later, grips.strength);
  const marks = [
    cells.data && (coin ? coinRows(cells.data, context, numbers, coin) : faceCounts(cells.data, context, numbers)),
    cells.estimate && (coin ? sidesBar : faceBars)(cells.estimate, context, numbers),
    curves?.marks(withAxis.includes('density')),
    coin && cells.intervals && intervalBars(cells.intervals, context, coin, withAxis.includes('intervals')),
    coin && cells.log && logPanel(cells.log, context, coin),
    cells.later && (later ? laterRow(cells.later, context, numbers, later.outcomes) : noHeldOut(cells.later, context)),
    later && cells.loss && lossGauge(cells.loss, context, numbers, later),
    curve?.marks,
  ];
  return picture(width, height, marks, [curves?.grip, curve?.grip]);
}
