// The estimate's held-out loss: as a gauge, or on its curve over every strength.
import { min, nice } from 'd3-array';
import { handle } from '../../controls/handle.ts';
import type { Quantity } from '../../controls/quantity.ts';
import { xAxis, yAxis } from '../../plot/axes.ts';
import { label, labelAt } from '../../plot/labels.ts';
import type { Cell } from '../../plot/layout.ts';
import { band, curve, rule } from '../../plot/marks.ts';
import { type Domain, holds, type Panel, panel, pinned } from '../../plot/panel.ts';
import { rectangle } from '../../plot/shapes.ts';
import { short } from '../../text/format.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { fields } from './state.ts';
import { along, strengthAt } from './trials.ts';
import { words } from './words.ts';

type Later = NonNullable<Numbers['later']>;

/** From the lowest loss to well past the strongest prior's, so that what too much strength costs can be seen. */
function domainOf({ hold }: Context, { losses, guessing }: Later): Domain {
  const [lowest, strongest] = [Math.min(min(losses) ?? 0, guessing), Math.max(losses.at(-1) ?? 0, guessing)];
  const gap = Math.max(0.06, Math.min(strongest - lowest, 3));
  return hold('loss', nice(Math.max(0, lowest - 0.25 * gap), lowest + 2 * gap, 5));
}

function value(f: Panel & Cell, { language }: Context, { readings }: Numbers, arrow: string): unknown {
  const text = readings.loss ? `${readings.loss}${arrow}` : words[language].noEstimate;
  const look = readings.loss ? (['term', 'large'] as const) : [];
  return labelAt(f, { x: f.end, y: f.top - 10 }, { text, role: 'truth', look: [...look], place: 'end' });
}

export const noHeldOut = (cell: Cell, { language }: Context): unknown =>
  labelAt(
    cell,
    { x: (cell.left + cell.right) / 2, y: cell.top + 14 },
    { text: words[language].noLater, look: ['muted', 'small'], place: 'middle' },
  );

/** Past the end of its scale, and a gap, it has a place for ∞. */
export function lossGauge(cell: Cell, context: Context, numbers: Numbers, later: Later): unknown {
  const { loss = -Infinity } = numbers;
  const f = panel(cell, domainOf(context, later), [0, 1]);
  const beyond = { ...f, left: f.right + 16, right: f.end };
  const middle = { x: (beyond.left + beyond.right) / 2, y: f.bottom + 17 };
  return [
    labelAt(f, { x: f.start, y: f.top - 10 }, { text: words[context.language].lossAxis, look: 'name' }),
    value(f, context, numbers, loss < Infinity && loss > f.x.domain()[1] ? ' →' : ''),
    band(f, { look: ['faint', 'muted'] }),
    band(f, { x: [-Infinity, loss], role: 'truth', look: 'solid' }),
    xAxis(f, '', { ticks: f.x.ticks(4) }),
    label(f, { x: 'right', y: 'bottom', dx: 8, dy: -2, text: '⋯', look: ['muted', 'small'], place: 'middle' }),
    rectangle(beyond, loss === Infinity ? 'area solid truth' : 'area faint muted'),
    labelAt(f, middle, { text: '∞', look: ['muted', 'large'], place: 'middle' }),
  ];
}

const TICKS = [0, 1, 3, 10, 30, 100].map(along);
const print = (tick: number): string => short(strengthAt(tick), 0);

export function lossCurve(cell: Cell, context: Context, numbers: Numbers, later: Later, strength: Quantity) {
  const w = words[context.language];
  const { loss, countable } = numbers;
  const f = panel(cell, [0, along(fields.strength.max)], domainOf(context, later));
  const entry = later.x[later.losses.findIndex((each) => holds(f.y, each))] ?? 0;
  const marks = [
    yAxis(f, w.lossAxis, { ticks: f.y.ticks(Math.max(2, (f.bottom - f.top) / 35)) }),
    xAxis(f, w.strengthAxis[context.state.object], { ticks: TICKS, print }),
    rule(f, { y: later.guessing, look: ['muted', 'dashed'] }),
    label(f, { x: 'right', y: later.guessing, dy: -5, text: w.guessing, look: ['muted', 'small'], place: 'end' }),
    curve(f, { x: later.x, y: later.losses, role: 'truth' }),
    later.losses[0] === Infinity
      ? label(f, { x: entry, y: 'top', dx: 22, dy: 12, text: w.infiniteAtZero, role: 'truth', look: 'small' })
      : '',
    context.shows('loss') ? value(f, context, numbers, loss && loss < Infinity && !holds(f.y, loss) ? ' ↑' : '') : '',
  ];
  // A prior that the slider cannot make has no place on this curve.
  if (loss === undefined || !countable || strength.value > fields.strength.max) return { marks, grip: '' };
  const scale = Object.assign((each: number) => f.x(along(each)), {
    invert: (pixel: number) => strengthAt(f.x.invert(pixel)),
  });
  return { marks, grip: handle({ at: pinned(f, along(strength.value), loss), x: [strength, scale] }) };
}
