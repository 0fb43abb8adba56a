// The same two losses over q and over z, with the sigmoid that joins those, and the race.
import { handle, surface } from '../../controls/handle.ts';
import type { Quantity } from '../../controls/quantity.ts';
import { xAxis, yAxis } from '../../plot/axes.ts';
import { type Label, label, labels } from '../../plot/labels.ts';
import { across, down, layOut } from '../../plot/layout.ts';
import { curve, diamond, dot, rule, tangent } from '../../plot/marks.ts';
import { type Domain, holds, type Panel, panel, picture, pinned } from '../../plot/panel.ts';
import { lossesOnShow } from './losses.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { racePanel, runners } from './race.ts';
import { fields } from './state.ts';
import { heightOfValues, showsMinimum, values } from './values.ts';
import { words } from './words.ts';

const LOGITS: Domain = [fields.logit.min, fields.logit.max];
const UNIT: Domain = [0, 1];

const remark = (f: Panel, text: string): unknown =>
  label(f, { x: 'right', y: 'title', text, role: 'model', look: 'term', place: 'end' });

/** Guessing costs the same whatever the label, so each is a level line. */
function guessing(f: Panel, { language }: Context, { guessing: { two, ten }, target, readings }: Numbers): unknown {
  const w = words[language];
  // In a narrow panel the longer words would cross the curve.
  const named = f.right - f.left < 240 ? w.guess : w.guessing;
  const levels = [
    { y: ten, text: named(10, readings.guessingTen) },
    { y: two, text: named(2, readings.guessingTwo) },
  ].filter(({ y }) => holds(f.y, y));
  // The curve is low on the label's side. In a close-up it fills the space above the line, and leaves that below.
  const isBelow = !holds(f.y, ten);
  const side = target >= 0.5 === isBelow ? ({ x: 'left', dx: 4 } as const) : ({ x: 'right', place: 'end' } as const);
  return [
    levels.map(({ y }) => rule(f, { y, look: ['dotted', 'muted'] })),
    labels(
      f,
      levels.map((level): Label => ({ ...level, ...side, dy: isBelow ? 14 : -5, look: ['small', 'muted'] })),
    ),
  ];
}

/** The ring sits on the first loss on show, and a dot on the second. */
const ringHeight = (context: Context, { here }: Numbers): number => {
  const [first] = lossesOnShow(context);
  return here[first?.name ?? 'crossEntropy'].loss;
};

function lossPanel(f: Panel, over: 'q' | 'z', context: Context, numbers: Numbers): unknown {
  const { state, language, wide, shows } = context;
  const { curves, here, lowest, readings } = numbers;
  const w = words[language];
  const losses = lossesOnShow(context);
  const x = over === 'q' ? numbers.q : state.logit;
  const inView = losses.filter(({ name }) => holds(f.y, here[name].loss));
  // Once the chart has the whole race, its footprints would only hide the curves.
  const isCharted = shows('race') && state.steps === fields.steps.max;
  return [
    yAxis(f, w.loss, { ticks: f.y.ticks(Math.max(3, (f.bottom - f.top) / 45)) }),
    xAxis(f, over === 'q' ? w.qAxis : w.zAxis),
    losses.map(({ name, line }) => curve(f, { x: curves[over], y: curves[name], ...line })),
    shows('prediction') ? rule(f, { x, role: 'model', look: 'dotted' }) : '',
    over === 'q' && shows('guessing') ? guessing(f, context, numbers) : '',
    over === 'z' && shows('runners') && !isCharted ? runners(f, context, numbers) : '',
    showsMinimum(context) && holds(f.x, lowest[over]) ? diamond(f, { x: lowest[over], y: lowest.loss }) : '',
    over === 'z' && shows('tangents')
      ? inView.map(({ name }) =>
          tangent(f, {
            x,
            y: here[name].loss,
            slope: here[name].slope,
            reach: wide ? 56 : 44,
            role: 'model',
            look: 'bold',
          }),
        )
      : '',
    shows('prediction')
      ? [
          inView.map(({ name }) => dot(f, { x, y: here[name].loss, role: 'model' })),
          remark(f, `${inView.length < losses.length ? w.above : ''}$${over}$ = ${readings[over]}`),
        ]
      : '',
  ];
}

function sigmoidPanel(f: Panel, { state, language, shows }: Context, numbers: Numbers, hasAxis: boolean): unknown {
  const { curves, readings } = numbers;
  const w = words[language];
  return [
    yAxis(f, w.sigmoidAxis, { ticks: f.bottom - f.top < 60 ? UNIT : [0, 0.5, 1] }),
    hasAxis ? xAxis(f, w.zAxis) : xAxis(f, '', { ticks: [] }),
    curve(f, { x: curves.z, y: curves.q, role: 'model' }),
    shows('prediction')
      ? [rule(f, { x: state.logit, role: 'model', look: 'dotted' }), remark(f, `$q$ = ${readings.q}`)]
      : '',
  ];
}

/** Beside a lesson's controls the figure is not wide, but four panels in a column would be too low there. */
const isGrid = ({ wide, width, shows }: Context): boolean =>
  wide || (width >= 420 && shows('probability') && shows('logit'));

function layout(context: Context) {
  const { shows } = context;
  const grid = isGrid(context);
  const table = {
    name: 'values',
    height: heightOfValues(context),
    rigid: true,
    above: 0,
    below: 0,
    between: 3,
    left: 0,
  } as const;
  const height = grid ? 150 : 112;
  const [probability, logit, race] = [
    { name: 'probability', height },
    { name: 'logit', height },
    { name: 'race', height: grid ? 110 : 72 },
  ] as const;
  const sigmoid = { name: 'sigmoid', height: grid ? 110 : shows('logit') ? 52 : height } as const;
  return grid
    ? down(table, across(probability, logit), across(race, sigmoid))
    : down(table, probability, { ...sigmoid, ...(shows('logit') && { between: 8 }) }, logit, race);
}

export function plot(context: Context, numbers: Numbers, { q, z }: Record<'q' | 'z', Quantity>): unknown {
  const { state, width, shows } = context;
  const { cells, height } = layOut(context, layout(context));
  // A little over, since the loss at the lowest logit is just above 6.
  const losses: Domain = [0, 1.03 * state.top];
  const overQ = cells.probability && panel(cells.probability, UNIT, losses);
  const overZ = cells.logit && panel(cells.logit, LOGITS, losses);
  // With room for the ring under the title.
  const sigmoid = cells.sigmoid && panel(cells.sigmoid, LOGITS, [0, 1.12]);
  const marks = [
    cells.values && values(cells.values, context, numbers),
    overQ && lossPanel(overQ, 'q', context, numbers),
    sigmoid && sigmoidPanel(sigmoid, context, numbers, isGrid(context) || !overZ),
    overZ && lossPanel(overZ, 'z', context, numbers),
    cells.race && racePanel(panel(cells.race, [0, fields.steps.max], UNIT), context, numbers),
  ];
  const ring = ringHeight(context, numbers);
  const grips = [
    overQ && { f: overQ, quantity: q, y: ring, twin: false },
    sigmoid && { f: sigmoid, quantity: z, y: numbers.q, twin: overZ !== undefined },
    overZ && { f: overZ, quantity: z, y: ring, twin: false },
  ].flatMap((grip) => (grip && shows('prediction') ? [grip] : []));
  return picture(width, height, marks, [
    grips.map(({ f, quantity }) => surface(f, { x: [quantity, f.x] })),
    grips.map(({ f, quantity, y, twin }) => handle({ at: pinned(f, quantity.value, y), x: [quantity, f.x], twin })),
  ]);
}
