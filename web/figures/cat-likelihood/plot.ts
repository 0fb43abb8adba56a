// The bell over the cat, and then L(μ): as it is traced, or as one slice of the whole map.
import { svg } from 'lit';
import { handle, surface, type Track } from '../../controls/handle.ts';
import type { Quantity } from '../../controls/quantity.ts';
import { bellMark, peakHandle } from '../../figure-kit/bell-marks.ts';
import { X_AXIS, xAxis, yAxis } from '../../plot/axes.ts';
import { cat } from '../../plot/glyphs.ts';
import { type Label, label, widthOf } from '../../plot/labels.ts';
import { across, down, layOut } from '../../plot/layout.ts';
import { curve, diamond, dot, rule } from '../../plot/marks.ts';
import { type Domain, type Panel, panel, picture, pinned } from '../../plot/panel.ts';
import { mapPanel } from './map.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { CAT, MEANS } from './state.ts';
import { words } from './words.ts';

/** The strip under the bell in which the cat sits. It is deeper where the bell has a tall picture to itself. */
const stripOf = ({ room = 0, shows }: Context): number => (room > 230 && !shows('likelihood') ? 50 : 34);
const WEIGHTS: Domain = [MEANS.min, MEANS.max];

/** At least two, however low the panel is. */
const ticksOf = (f: Panel): number[] => f.y.ticks(Math.max(1.4, (f.bottom - f.top) / 45));

function densityPanel(context: Context, numbers: Numbers, f: Panel, mu: Quantity): unknown[] {
  const { state, language, shows } = context;
  const strip = stripOf(context);
  const w = words[language];
  const tip = { x: CAT, y: numbers.height, role: 'data' } as const;
  const text = numbers.readings.likelihood;
  // With no room beside the stem, the value goes over its tip, or under one that is near the top.
  const where: Partial<Label> =
    f.right - f.x(CAT) < widthOf(text) + 15
      ? { dy: f.y(tip.y) - f.top > 30 ? -18 : 28, place: 'centred' }
      : { dy: -10, place: state.mu > CAT ? 'left' : 'right', gap: 15 };
  return [
    yAxis(f, w.densityAxis, { ticks: ticksOf(f) }),
    xAxis(f, w.weightAxis, { drop: strip }),
    bellMark(f, numbers.bell, mu),
    shows('height')
      ? [
          rule(f, { x: CAT, to: tip.y, role: 'data', look: 'bold' }),
          dot(f, { ...tip, radius: 5 }),
          label(f, { ...tip, text, look: 'term', ...where }),
        ]
      : '',
    svg`<g class="data">${cat({ x: f.x(CAT), y: f.bottom + strip }, strip - 4)}</g>`,
  ];
}

/** The curve rises on the inner side. Where the outer side has no room, the value goes over the handle. */
function valueLabel(f: Panel, mu: number, y: number, text: string): unknown {
  const side = mu < CAT ? 'left' : 'right';
  const cramped = Math.abs(f[side] - f.x(mu)) < widthOf(text) + 14;
  const where: Partial<Label> = cramped ? { x: side, dy: -20, place: 'centred' } : { dy: -13, place: side, gap: 14 };
  return label(f, { x: mu, y, text, role: 'data', look: 'term', ...where });
}

/** `f` has the same scales as the bell's panel, so that the two stems are equally tall. */
function tracePanel({ state, language, part }: Context, numbers: Numbers, f: Panel): unknown[] {
  const { trace, best, height, readings } = numbers;
  const w = words[language];
  const hasHint = (trace.x.at(-1) ?? 0) < 4.5 && widthOf(w.slide) < f.right - f.left;
  return [
    yAxis(f, w.likelihoodAxis, { ticks: ticksOf(f) }),
    xAxis(f, w.meanAxis),
    hasHint ? label(f, { x: 'right', y: 0.7 * f.y.domain()[1], text: w.slide, look: 'muted', place: 'end' }) : '',
    curve(f, { x: trace.x, y: trace.likelihood, role: 'data' }),
    part('height', rule, f, { x: state.mu, to: height, role: 'data', look: 'dotted' }),
    best.found ? part('mle', diamond, f, { x: best.mu, y: best.height }) : '',
    part('height', valueLabel, f, state.mu, height, readings.likelihood),
  ];
}

function layoutOf(context: Context) {
  const { state, width, wide, room, shows } = context;
  const isMap = state.view === 'map';
  const hasSide = isMap && shows('likelihood') && shows('likelihood-slice');
  const tall = wide ? 136 : 108;
  const density = { name: 'density', height: tall, below: stripOf(context) + X_AXIS } as const;
  const likelihood = { name: 'likelihood', height: isMap ? 1.4 * tall : tall } as const;
  // One above the other, they would be too flat to read.
  if (room !== undefined && room < (isMap ? Infinity : 260))
    return across({ ...density, right: 0 }, { ...likelihood, right: hasSide ? 62 : 14, share: hasSide ? 1.5 : 1 });
  const right = hasSide ? 0.28 * width : 14;
  return down(
    {
      ...density,
      right,
      between: density.below + (wide ? 8 : 2),
      height: isMap && shows('likelihood') ? 0.6 * tall : tall,
    },
    { ...likelihood, right },
  );
}

export function plot(context: Context, numbers: Numbers, mu: Quantity): unknown {
  const { bell, map } = numbers;
  const heights: Domain = [0, context.hold('heights', bell.peak < 0.95 ? 1 : 1.7)];
  const { cells, height } = layOut(context, layoutOf(context));
  const upper = cells.density && panel(cells.density, WEIGHTS, heights);
  const lower = cells.likelihood && panel(cells.likelihood, WEIGHTS, map ? WEIGHTS : heights);

  function grips(f: Panel): unknown[] {
    const track = map ? { y: [mu, f.y] as Track } : { x: [mu, f.x] as Track };
    const at = map ? pinned(f, CAT, mu.value) : pinned(f, mu.value, numbers.height);
    return [surface(f, track), handle({ at, ...track, twin: upper !== undefined })];
  }
  const marks = [
    upper && densityPanel(context, numbers, upper, mu),
    lower && (map ? mapPanel(context, { ...numbers, map }, lower, heights) : tracePanel(context, numbers, lower)),
  ];
  return picture(context.width, height, marks, [upper && peakHandle(upper, bell, mu), lower && grips(lower)]);
}
