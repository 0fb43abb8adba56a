// Each stage from the logits to the loss, and then its gradient, all in the same columns.
import { barHandle } from '../../controls/bar-handle.ts';
import { handle } from '../../controls/handle.ts';
import type { Quantity } from '../../controls/quantity.ts';
import { centredAxis, classNames } from '../../figure-kit/class-axis.ts';
import { DIGIT_NAMES } from '../../figure-kit/classes.ts';
import { Y_NAME, yAxis } from '../../plot/axes.ts';
import { columnBars, columnTexts, columnTint, columnWidth } from '../../plot/columns.ts';
import { label } from '../../plot/labels.ts';
import { down, layOut, type Slot } from '../../plot/layout.ts';
import { type Domain, holds, type Panel, panel, picture, pinned } from '../../plot/panel.ts';
import { fixed } from '../../text/format.ts';
import { type Numbers, orNan } from './measure.ts';
import type { Context } from './parts.ts';
import { lossName, wordsFor } from './words.ts';

/** The logits that can be dragged. Larger ones are typed. */
export const DRAGGABLE = { min: -6, max: 8, step: 0.1 };

const STAGES = ['logits', 'probabilities', 'log', 'gradient'] as const;
type Stage = (typeof STAGES)[number];

/** The line of digits, between the first stage and its name. */
const HEADER = 24;
const LEFT = 24;

/** `header` is the height of the classes' names. */
function slotsOf({ wide, shows }: Context, first: Stage, header: number, inset: number): Slot<Stage | 'loss'>[] {
  const slots: Slot<Stage | 'loss'>[] = [
    { name: 'logits', height: wide ? 126 : 102, below: 8 },
    { name: 'probabilities', height: wide ? 76 : 62, below: shows('values') ? 22 : 8 },
    { name: 'log', height: 14, rigid: true, above: 28, below: 0 },
    { name: 'loss', height: 20, rigid: true, above: 0, between: 8, below: 4 },
    { name: 'gradient', height: wide ? 56 : 44, below: shows('slopes') ? 20 : 6 },
  ];
  return slots.map((slot) => ({
    ...slot,
    left: inset + LEFT,
    right: inset,
    ...(slot.name === first && { above: Y_NAME + header }),
  }));
}

/** An arrow leads only from a stage that is on show, and a hidden stage's work is named by the next. */
function namesOf(context: Context): Record<Stage, string> {
  const { state, language, shows } = context;
  const w = wordsFor(context);
  const [softmax = '', log = ''] = w.stages[state.recipe];
  const arrow = shows('logits') ? '↓ ' : '';
  return {
    logits: w.logitsAxis,
    probabilities: arrow + softmax,
    log: shows('probabilities') ? `↓ ${log}` : `${arrow}${softmax} → ${log}`,
    gradient: w.gradientAxis(lossName(state, language)),
  };
}

/** Up to this many columns are as wide on a phone as ten are on a desktop. */
const FEW = 6;

/** A phone's column holds four characters. */
const printed = (value: number, wide: boolean): string =>
  orNan(value, (x) => {
    if (Math.abs(x) < 9.95) return fixed(x, wide || x >= 0 ? 2 : 1);
    return !wide && x < -999 && x > -Infinity ? `${fixed(x / 1000, 0)}e3` : fixed(x, 0).replace(',', '');
  });

/** The label's column takes a fifth, where four would round to certainty: 0.997 and not 1.00, or −0.05 and not 0.0. */
function printedForLabel(value: number, wide: boolean): string {
  if (value >= 0.995 && value < 0.9995) return fixed(value, 3);
  return value < 0 && value > -1 ? fixed(value, 2) : printed(value, wide);
}

/** The logits that run off their panel, as numbers. */
const overflows = (f: Panel, logits: number[], wide: boolean): unknown[] =>
  logits.map((y, x) =>
    holds(f.y, y)
      ? ''
      : label(f, {
          x,
          y,
          dy: y > 0 ? 24 : -14,
          text: printed(y, wide),
          look: ['small', 'term'],
          place: 'centred',
          widest: columnWidth(f) - 2,
        }),
  );

/** With no stage after them, the digits' logits end in the network's answer. */
function answerOf(context: Context, f: Panel): unknown {
  const { state, shows } = context;
  if (state.classes.length > 0 || STAGES.filter(shows).length > 1) return '';
  const text = wordsFor(context).answers(state.logits.indexOf(Math.max(...state.logits)));
  return label(f, { x: 'right', y: 'title', dy: -HEADER, text, role: 'model', look: 'term', place: 'end' });
}

/** A lone grip has room to be a full-sized one. */
function grips({ state, set }: Context, f: Panel, logits: Quantity[]): unknown[] {
  return logits.flatMap((logit, digit) => {
    const [quantity, selected] = [{ ...logit, limits: DRAGGABLE }, digit === state.digit];
    if (state.grips === 'all')
      return barHandle(f, digit, quantity, { compact: { selected, select: () => set({ digit }) } });
    return state.grips === 'one' && selected ? handle({ at: pinned(f, digit, logit.value), y: [quantity, f.y] }) : [];
  });
}

export function plot(context: Context, numbers: Numbers, logits: Quantity[]): unknown {
  const { state, width, shows, part } = context;
  const { probabilities, scores, gradient, readings } = numbers;
  const first = STAGES.find(shows);
  if (!first) return undefined;
  const axis = state.classes.length > 0 ? centredAxis(context, state.classes, LEFT) : undefined;
  const [header, inset] = axis ? [axis.depth + 6, axis.inset] : [HEADER, 0];
  const { cells, height } = layOut(context, down(...slotsOf(context, first, header, inset)));
  const columns = axis?.domain ?? [-0.5, state.logits.length - 0.5];
  const stage = (name: Stage | 'loss', y: Domain = [0, 1]) => cells[name] && panel(cells[name], columns, y);
  const [z, q, logs] = [stage('logits', [DRAGGABLE.min, DRAGGABLE.max]), stage('probabilities'), stage('log')];
  const [loss, slopes, head] = [stage('loss'), stage('gradient', [-1, 1]), stage(first) as Panel];
  const [w, names] = [wordsFor(context), namesOf(context)];
  const wide = context.wide || state.logits.length <= FEW;
  const lit = shows('answer') ? state.label : undefined;
  const print = (values: number[]): string[] =>
    values.map((value, k) => (k === lit ? printedForLabel : printed)(value, wide));
  const tintEnd = logs?.bottom ?? (q && shows('values') ? q.bottom + 20 : (q ?? head).bottom);

  const marks = [
    columnTint(head, { lit, top: head.top - (axis?.angle ? 6 : header + 4), bottom: tintEnd }),
    axis
      ? part(first, classNames, head, axis, { above: head.top - 8, lit })
      : part(first, columnTexts, head, { y: 'top', dy: -14, texts: DIGIT_NAMES, lit }),
    STAGES.map((name) => {
      const [f, dy] = [stage(name), name === first ? -header : 0];
      return f && part(name, label, f, { x: 'left', y: 'title', dx: -LEFT, dy, text: names[name], look: 'name' });
    }),
    z && [
      yAxis(z, '', { ticks: [-5, 0, 5] }),
      columnBars(z, { values: state.logits, lit }),
      overflows(z, state.logits, wide),
      answerOf(context, z),
    ],
    q && [
      yAxis(q, '', { ticks: z ? [0, 1] : [0, 0.5, 1] }),
      columnBars(q, { values: probabilities, lit }),
      part('values', columnTexts, q, { y: 'bottom', dy: 15, texts: print(probabilities), lit }),
    ],
    logs && part('log', columnTexts, logs, { y: 'top', dy: 8, texts: print(scores), lit }),
    loss &&
      label(
        { ...loss, left: inset },
        {
          x: state.label,
          y: 'top',
          dy: 15,
          text: `${logs ? w.pick : ''}${w.loss} ${readings.loss}`,
          look: 'term',
          place: 'centred',
        },
      ),
    slopes && [
      yAxis(slopes, '', { ticks: [-1, 0, 1] }),
      columnBars(slopes, { values: gradient, lit }),
      part('slopes', columnTexts, slopes, { y: 'bottom', dy: 15, texts: gradient.map((each) => fixed(each, 2)), lit }),
    ],
  ];
  return picture(width, height, marks, z && grips(context, z, logits));
}
