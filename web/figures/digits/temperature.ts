// The loss against the temperature, and what that temperature does for digits that it was not fitted on.
import { handle, surface, type Track } from '../../controls/handle.ts';
import { quantitiesOf } from '../../figure-kit/quantities.ts';
import { X_AXIS, xAxis, Y_NAME, yAxis } from '../../plot/axes.ts';
import { type Label, label, labelAt } from '../../plot/labels.ts';
import { curve, diamond, marker } from '../../plot/marks.ts';
import { type Box, holds, type Panel, panel, picture, pinned } from '../../plot/panel.ts';
import { horizontal } from '../../plot/shapes.ts';
import { percent, short } from '../../text/format.ts';
import type { Language } from '../../text/language.ts';
import { type Numbers, printLoss } from './measure.ts';
import type { Context } from './parts.ts';
import { type Scaling, TEMPERATURES } from './scaling.ts';
import { fields } from './state.ts';
import { words } from './words.ts';

const { min, max } = fields.temperature;
const TOPS = [0.1, 0.2, 0.4, 0.6, 1, 2, 4];
const TABLE = { height: 62, width: 136 };

/** Room for the valley's sides, and for the loss as trained. It does not depend on the learner's T. */
function topFor({ losses, before }: Scaling): number {
  const wanted = Math.max(2.4 * Math.min(...losses, 1.5), 1.2 * before.fitting.loss);
  return TOPS.find((top) => top >= wanted) ?? wanted;
}

function bestMark(f: Panel, { best, bestLoss }: Scaling, printed: string, language: Language): unknown[] {
  const w = words[language];
  const x = Math.log(best.temperature);
  const style = { role: 'best', look: 'term' } as const;
  if (bestLoss !== undefined && holds(f.x, x)) {
    const hasRoomBelow = f.bottom - f.y(bestLoss) > 30;
    const at = { x, y: bestLoss, dy: hasRoomBelow ? 27 : -18 };
    return [diamond(f, at), label(f, { ...at, ...style, text: w.bestT(printed), place: 'centred' })];
  }
  const isLow = best.temperature < 1;
  const side: Omit<Label, 'text'> = isLow ? { x: 'left', y: 'top', dx: 4 } : { x: 'right', y: 'top', place: 'end' };
  const text = best.status === 'ok' ? w.bestT(printed) : w.noBestT;
  const pointed = best.status === 'not-unique' ? text : isLow ? `← ${text}` : `${text} →`;
  return [label(f, { ...side, ...style, dy: 13, text: pointed })];
}

/** The other half's loss and accuracy, as trained and at this temperature. */
function judgedTable(box: Box, { before, after, counts }: Scaling, temperature: number, language: Language): unknown[] {
  const w = words[language];
  const isNarrow = box.right - box.left < 260;
  // Beside a plot it is narrow, and the heading takes a line of its own.
  const top = box.top + (isNarrow ? 17 : 0);
  const [first, second] = [box.right - (isNarrow ? 54 : 80), box.right];
  const line = (y: number, name: string, was: string, is: string): unknown[] => [
    name && labelAt(box, { x: box.left, y }, { text: name, look: 'name' }),
    labelAt(box, { x: first, y }, { text: was, look: 'name', place: 'end' }),
    labelAt(box, { x: second, y }, { text: is, look: 'name', place: 'end' }),
  ];
  const [old, now] = [before.judging, after.judging];
  return [
    labelAt(box, { x: box.left, y: box.top + 14 }, { text: w.otherHalf(short(counts.judging)), look: 'name' }),
    line(top + 14, '', '$T$ = 1', `{model|${isNarrow ? '' : '$T$ = '}${short(temperature, 2)}}`),
    horizontal(top + 21, box.left, box.right, 'axis'),
    line(top + 37, w.judged.loss, printLoss(old.loss), `{truth|${printLoss(now.loss)}}`),
    line(
      top + 55,
      isNarrow ? w.judged.right : w.judged.accuracy,
      percent(old.accuracy),
      `{truth|${percent(now.accuracy)}}`,
    ),
  ];
}

export function temperaturePicture(context: Context, { scaling, readings, run }: Numbers, box: Box): unknown {
  const { state, language, wide, shows, part } = context;
  const w = words[language];
  const isBeside = shows('judged') && box.bottom < (wide ? 260 : 200);
  const isBelow = shows('judged') && !isBeside;
  const tableLeft = box.right - (wide ? Math.min(270, 0.45 * box.right) : TABLE.width);
  const table = isBeside ? { ...box, left: tableLeft, top: Y_NAME } : { ...box, top: box.bottom - TABLE.height };
  const cell = {
    left: 32,
    right: isBeside ? table.left - 18 : box.right - 14,
    top: Y_NAME,
    bottom: (isBelow ? table.top : box.bottom) - X_AXIS,
  };
  const f = panel(cell, [Math.log(min), Math.log(max)], [0, scaling ? topFor(scaling) : 1]);
  const ticks = f.right - f.left > 180 ? [0.2, 0.5, 1, 2, 5, 10] : [0.2, 1, 3, 10];
  const across = xAxis(f, w.temperatureAxis(short(state.temperature, 2)), {
    ticks: ticks.map(Math.log),
    print: (log) => short(Math.exp(log)),
  });
  if (!scaling) {
    const waiting = run?.isBehind ? w.stepOf(short(run.steps), short(state.steps)) : '';
    return picture(box.right, box.bottom, [yAxis(f, waiting), across]);
  }

  const [x, y] = [Math.log(state.temperature), scaling.after.fitting.loss];
  const track: Track = [
    quantitiesOf(context, fields)('temperature', w.temperature, 'model'),
    Object.assign((t: number) => f.x(Math.log(t)), { invert: (pixel: number) => Math.exp(f.x.invert(pixel)) }),
  ];
  const marks = [
    yAxis(f, `${w.fittingHalf(short(scaling.counts.fitting))}  {data|${readings.fittingLoss}}`, {
      ticks: f.y.ticks(f.bottom - f.top > 130 ? 4 : 2),
    }),
    across,
    curve(f, { x: TEMPERATURES.map(Math.log), y: scaling.losses, role: 'data' }),
    part('best', bestMark, f, scaling, readings.bestTemperature, language),
    part('judged', judgedTable, table, scaling, state.temperature, language),
    holds(f.y, y) ? '' : marker(f, { x, y, role: 'model' }),
  ];
  // Where the loss is above the axis, the ring hangs under the arrowhead that says so.
  const at = holds(f.y, y) ? pinned(f, x, y) : { x: f.x(x), y: f.top + 18 };
  return picture(box.right, box.bottom, marks, [surface(f, { x: track }), handle({ at, x: track })]);
}
