// The flips, then L above ℓ on one axis of p.
import { handle, surface } from '../../controls/handle.ts';
import type { Quantity } from '../../controls/quantity.ts';
import { marginFor, xAxis, yAxis } from '../../plot/axes.ts';
import { type Label, label, labels, widthOf } from '../../plot/labels.ts';
import { type Cell, down, layOut } from '../../plot/layout.ts';
import { area, band, curve, diamond, rule, tangent } from '../../plot/marks.ts';
import { clipped, type Domain, holds, type Panel, panel, picture, pinned } from '../../plot/panel.ts';
import { ticksOver } from '../../plot/scale.ts';
import { powerOfTen } from '../../text/format.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { tracedWith } from './state.ts';
import { MOST_ON_TABLE, tableTop } from './table-top.ts';
import { facesOf, TRAY, tray } from './tray.ts';
import { words } from './words.ts';

/** One depth for any number of flips, so that the peak is seen to narrow. A close-up shows its whole stretch. */
function logDomain({ bestLog, flanks }: Numbers, zoom: boolean): Domain {
  const depth = Math.max(10, ...(zoom ? flanks : []).map((log) => bestLog - log));
  return [bestLog - depth, bestLog + depth * 0.16];
}

/** The level that marks out the interval, named where there is room beside the MLE. */
function cutoff(f: Panel, [from, to]: Domain, best: number, y: number, text: string): unknown[] {
  const name: Label = { x: to, y, dx: -3, dy: 13, text, role: 'best', look: 'small', place: 'end' };
  return [rule(f, { y, from, to, role: 'best' }), f.x(to) - f.x(best) > widthOf(text) ? label(f, name) : ''];
}

const outcomeOf = ({ experiment }: Numbers): 'same' | 'heads' => (experiment === 'sameSide' ? 'same' : 'heads');

function truthOf({ state, shows }: Context, { mystery, visible: [low, high] }: Numbers): number | undefined {
  return shows('truth') && state.reveal && mystery && low <= mystery.bias && mystery.bias <= high
    ? mystery.bias
    : undefined;
}

function guessOf({ state: { guess }, shows }: Context, f: Panel): number | undefined {
  return shows('guess') && guess !== null && holds(f.x, guess) ? guess : undefined;
}

/** Only the stretch of a curve that has been traced. */
function traced({ state }: Context, f: Panel, mark: unknown): unknown {
  const [left = 0, right = 0] = tracedWith(state.traced, state.p).map((p) => pinned(f, p, 0).x);
  return left === f.left && right === f.right ? mark : clipped({ ...f, left, right }, mark);
}

/** The MLE and the truth, named along the top and facing away from each other. */
function names(context: Context, numbers: Numbers, f: Panel): unknown {
  const { state, language, shows } = context;
  const w = words[language];
  const truth = truthOf(context, numbers);
  const isAbove = numbers.best >= (truth ?? 0);
  const along = { y: 'top', dy: 6, gap: 6, look: 'term' } as const;
  const all: Label[] = [];
  if (shows('mle') && state.flips > 0)
    all.push({
      ...along,
      x: numbers.best,
      text: w.best(numbers.readings),
      role: 'best',
      place: isAbove ? 'right' : 'left',
    });
  if (truth !== undefined)
    all.push({ ...along, x: truth, text: w.truth(numbers.readings), role: 'truth', place: isAbove ? 'left' : 'right' });
  const guess = guessOf(context, f);
  if (guess !== undefined)
    all.push({ ...along, x: guess, text: w.guess, look: 'muted', place: guess > numbers.best ? 'right' : 'left' });
  return labels(f, all);
}

/** What both panels have: an x axis, and the upright lines. */
function guides(context: Context, numbers: Numbers, f: Panel & Cell): unknown[] {
  const { state, language, part } = context;
  const [truth, guess] = [truthOf(context, numbers), guessOf(context, f)];
  return [
    guess === undefined ? '' : rule(f, { x: guess, look: 'muted' }),
    f.last ? xAxis(f, words[language].outcome[outcomeOf(numbers)].axis) : xAxis(f, '', { ticks: [] }),
    state.flips > 0
      ? [
          part('interval', band, f, { x: numbers.interval, role: 'best', look: 'band' }),
          part('mle', rule, f, { x: numbers.best, role: 'best', look: 'dashed' }),
        ]
      : '',
    truth === undefined ? '' : rule(f, { x: truth, role: 'truth', look: 'bold' }),
    holds(f.x, state.p) ? rule(f, { x: state.p, role: 'model', look: 'dotted' }) : '',
  ];
}

function likelihoodPanel(context: Context, numbers: Numbers, f: Panel & Cell, ticks: number[]): unknown[] {
  const { state, language, shows, part } = context;
  const line = { x: numbers.x, y: numbers.heights, role: 'data' } as const;
  return [
    yAxis(f, words[language].likelihoodAxis(numbers.exponent ? powerOfTen(numbers.exponent) : undefined), { ticks }),
    guides(context, numbers, f),
    traced(context, f, shows('area') ? area(f, { ...line, edge: true }) : curve(f, line)),
    state.flips > 0 ? part('mle', diamond, f, { x: numbers.best, y: numbers.bestHeight }) : '',
  ];
}

function logPanel(context: Context, numbers: Numbers, f: Panel & Cell, ticks: number[]): unknown[] {
  const { state, language, wide, shows, part } = context;
  const { best, log, slope } = numbers;
  const w = words[language];
  const inView = holds(f.x, state.p);
  const onPlot = inView && holds(f.y, log);
  const whereabouts = inView
    ? w.offPlot(log === -Infinity ? '$ℓ$ = −∞' : '$ℓ$', '↓')
    : w.offPlot('$p$', state.p < best ? '←' : '→');
  const remark = !onPlot ? whereabouts : shows('tangent') ? w.slope(numbers.readings) : '';
  return [
    yAxis(f, w.logAxis, { ticks }),
    guides(context, numbers, f),
    state.flips > 0 ? part('interval', cutoff, f, numbers.interval, best, numbers.cutoff, w.cutoff) : '',
    traced(context, f, curve(f, { x: numbers.x, y: numbers.logs, role: 'data' })),
    state.flips > 0 ? part('mle', diamond, f, { x: best, y: numbers.bestLog }) : '',
    label(f, { x: 'right', y: 'title', text: remark, role: 'model', look: 'term', place: 'end' }),
    onPlot
      ? part('tangent', tangent, f, { x: state.p, y: log, slope, reach: wide ? 64 : 44, role: 'model', look: 'bold' })
      : '',
  ];
}

export function plot(context: Context, numbers: Numbers, p: Quantity): unknown {
  const { state, language, width, wide, shows, part } = context;
  const { heads, flips, seed } = state;
  const flipped = { heads, flips, seed, latest: numbers.mystery?.latest, outcome: outcomeOf(numbers) };
  const onTable = !shows('likelihood') && !shows('log') && flips > 0 && flips <= MOST_ON_TABLE && !state.coefficient;
  const [heights, logs]: [Domain, Domain] = [[0, numbers.bestHeight * 1.35], logDomain(numbers, state.zoom)];
  const [heightTicks, logTicks] = [ticksOver(heights, 3), ticksOver(logs, 3)];
  const slot = { height: wide ? 128 : 96, left: Math.max(28, marginFor([...heightTicks, ...logTicks])), between: 10 };
  const { cells, height } = layOut(
    context,
    down(
      {
        name: 'flips',
        height: onTable ? (wide ? 130 : 210) : TRAY,
        rigid: !onTable,
        above: 0,
        below: 0,
        left: 0,
        right: 0,
      },
      { name: 'likelihood', ...slot },
      { name: 'log', ...slot },
    ),
  );
  const upper = cells.likelihood && panel(cells.likelihood, numbers.visible, heights);
  const lower = cells.log && panel(cells.log, numbers.visible, logs);
  const first = upper ?? lower;

  const marks = [
    cells.flips &&
      (onTable
        ? tableTop(cells.flips, facesOf(flipped), context, numbers)
        : part('flips', tray, cells.flips, flipped, language)),
    upper && likelihoodPanel(context, numbers, upper, heightTicks),
    lower && logPanel(context, numbers, lower, logTicks),
    first && names(context, numbers, first),
  ];
  const handles = [
    first && surface({ ...first, bottom: (lower ?? first).bottom }, { x: [p, first.x] }),
    upper && handle({ at: pinned(upper, state.p, numbers.height), x: [p, upper.x] }),
    lower && handle({ at: pinned(lower, state.p, numbers.log), x: [p, lower.x], twin: upper !== undefined }),
  ];
  return picture(width, height, marks, handles);
}
