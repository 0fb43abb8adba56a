// The bell over the cat, and then L(μ): as it is traced, or as one slice of the whole map.
import { svg } from 'lit-html';
import { handle, surface, type Track } from '../../controls/handle.ts';
import type { Quantity } from '../../controls/quantity.ts';
import { bellMark, peakHandle } from '../../figure-kit/bell-marks.ts';
import { densityTick, marginOf, nameOf, topFor, valueAxis, valueTick } from '../../figure-kit/own-quantity/axes.ts';
import { isOwn } from '../../figure-kit/own-quantity/state.ts';
import { X_AXIS, yAxis } from '../../plot/axes.ts';
import { cat } from '../../plot/glyphs/cat.ts';
import { type Label, label, widthOf } from '../../plot/labels.ts';
import { across, type Cell, down, layOut } from '../../plot/layout.ts';
import { curve, diamond, dot, rule } from '../../plot/marks.ts';
import { clamp, type Domain, type Panel, panel, picture, pinned } from '../../plot/panel.ts';
import { ticksOver } from '../../plot/scale.ts';
import { dot as spot } from '../../plot/shapes.ts';
import { mapPanel } from './map.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { wordsFor } from './words.ts';

/** The strip under the bell in which the cat sits, or a dot. A cat's is deeper where the bell has a tall picture to itself. */
function stripOf({ state, room = 0, shows }: Context): number {
  if (isOwn(state)) return 22;
  return room > 230 && !shows('likelihood') ? 50 : 34;
}

/** The observed value, as a dot with its number if there is room on either side. */
const observed = (f: Panel, x: number, text: string): unknown[] => [
  spot({ x: f.x(x), y: f.bottom + 11 }, 'data', 6.5),
  Math.max(f.x(x) - f.left, f.right - f.x(x)) > widthOf(text) + 10
    ? label(f, { x, y: 'bottom', dy: 11, text, role: 'data', place: 'right', gap: 10 })
    : '',
];

/** An author's margin is made for this many. */
const MOST_TICKS = 4;

/** At least two, however low the panel is. */
function ticksOf({ state }: Context, f: Panel) {
  const count = Math.max(1.4, (f.bottom - f.top) / 45);
  return { ticks: f.y.ticks(state.range ? clamp(count, 2, MOST_TICKS) : count), print: densityTick };
}

function densityPanel(context: Context, numbers: Numbers, f: Panel & Cell, mu: Quantity): unknown[] {
  const { state, shows } = context;
  const strip = stripOf(context);
  const w = wordsFor(context);
  const tip = { x: state.x, y: numbers.height, role: 'data' } as const;
  const text = numbers.readings.likelihood;
  // With no room beside the stem, the value goes over its tip, or under one that is near the top.
  const where: Partial<Label> =
    f.right - f.x(state.x) < widthOf(text) + 15
      ? { dy: f.y(tip.y) - f.top > 30 ? -18 : 28, place: 'centred' }
      : { dy: -10, place: state.mu > state.x ? 'left' : 'right', gap: 15 };
  return [
    yAxis(f, nameOf(context, f, 'density', w.densityAxis), ticksOf(context, f)),
    valueAxis(context, f, nameOf(context, f, 'value', w.weightAxis), { drop: strip }),
    bellMark(f, numbers.bell, mu),
    shows('height')
      ? [
          rule(f, { x: state.x, to: tip.y, role: 'data', look: 'bold' }),
          dot(f, { ...tip, radius: 5 }),
          label(f, { ...tip, text, look: 'term', ...where }),
        ]
      : '',
    isOwn(state)
      ? observed(f, state.x, numbers.readings.x)
      : svg`<g class="data">${cat({ x: f.x(state.x), y: f.bottom + strip }, strip - 4)}</g>`,
  ];
}

/** The curve rises on the inner side. Where the outer side has no room, the value goes over the handle. */
function valueLabel(f: Panel, mu: number, x: number, y: number, text: string): unknown {
  const side = mu < x ? 'left' : 'right';
  const cramped = Math.abs(f[side] - f.x(mu)) < widthOf(text) + 14;
  const where: Partial<Label> = cramped ? { x: side, dy: -20, place: 'centred' } : { dy: -13, place: side, gap: 14 };
  return label(f, { x: mu, y, text, role: 'data', look: 'term', ...where });
}

/** `f` has the same scales as the bell's panel, so that the two stems are equally tall. */
function tracePanel(context: Context, numbers: Numbers, f: Panel & Cell): unknown[] {
  const { state, part } = context;
  const { trace, best, height, readings } = numbers;
  const w = wordsFor(context);
  // The hint goes when the curve begins to climb towards it.
  const [low, high] = numbers.axis;
  const isEarly =
    (trace.x.at(-1) ?? 0) < Math.min(low + 0.375 * (high - low), state.x - (state.range ? 1.5 * state.sigma : 0.5));
  const hasHint = isEarly && widthOf(w.slide) < f.right - f.left;
  return [
    yAxis(f, w.likelihoodAxis, ticksOf(context, f)),
    valueAxis(context, f, nameOf(context, f, 'mean', w.meanAxis)),
    hasHint ? label(f, { x: 'right', y: 0.7 * f.y.domain()[1], text: w.slide, look: 'muted', place: 'end' }) : '',
    curve(f, { x: trace.x, y: trace.likelihood, role: 'data' }),
    part('height', rule, f, { x: state.mu, to: height, role: 'data', look: 'dotted' }),
    best.found ? part('mle', diamond, f, { x: best.mu, y: best.height }) : '',
    part('height', valueLabel, f, state.mu, state.x, height, readings.likelihood),
  ];
}

/** The left margins of the two panels. */
function marginsOf({ state }: Context, { axis }: Numbers, heights: Domain): [density: number, likelihood: number] {
  if (!state.range) return [28, 28];
  const left = marginOf([2, MOST_TICKS].flatMap((count) => ticksOver(heights, count)));
  return [left, state.view === 'map' ? marginOf(ticksOver(axis, 4), valueTick) : left];
}

function layoutOf(context: Context, margins: [number, number]) {
  const { state, width, wide, room, shows } = context;
  const isMap = state.view === 'map';
  const hasSide = isMap && shows('likelihood') && shows('likelihood-slice');
  const tall = wide ? 136 : 108;
  const density = { name: 'density', height: tall, below: stripOf(context) + X_AXIS } as const;
  const likelihood = { name: 'likelihood', height: isMap ? 1.4 * tall : tall } as const;
  // One above the other, they would be too flat to read.
  if (room !== undefined && room < (isMap ? Infinity : 260))
    return across(
      { ...density, left: margins[0], right: 0 },
      { ...likelihood, left: margins[1], right: hasSide ? 62 : 14, share: hasSide ? 1.5 : 1 },
    );
  const right = hasSide ? 0.28 * width : 14;
  const left = Math.max(...margins);
  return down(
    {
      ...density,
      left,
      right,
      between: density.below + (wide ? 8 : 2),
      height: isMap && shows('likelihood') ? 0.6 * tall : tall,
    },
    { ...likelihood, left, right },
  );
}

export function plot(context: Context, numbers: Numbers, mu: Quantity): unknown {
  const { state } = context;
  const { axis, bell, map } = numbers;
  const top = state.range ? topFor(bell.peak, state.range, 0.9) : bell.peak < 0.95 ? 1 : 1.7;
  const heights: Domain = [0, context.hold('heights', top)];
  const { cells, height } = layOut(context, layoutOf(context, marginsOf(context, numbers, heights)));
  const upper = cells.density && panel(cells.density, axis, heights);
  const lower = cells.likelihood && panel(cells.likelihood, axis, map ? axis : heights);

  function grips(f: Panel): unknown[] {
    const track = map ? { y: [mu, f.y] as Track } : { x: [mu, f.x] as Track };
    const at = map ? pinned(f, state.x, mu.value) : pinned(f, mu.value, numbers.height);
    return [surface(f, track), handle({ at, ...track, twin: upper !== undefined })];
  }
  const marks = [
    upper && densityPanel(context, numbers, upper, mu),
    lower && (map ? mapPanel(context, { ...numbers, map }, lower, heights) : tracePanel(context, numbers, lower)),
  ];
  return picture(context.width, height, marks, [upper && peakHandle(upper, bell, mu), lower && grips(lower)]);
}
