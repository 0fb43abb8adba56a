// ℓ over one free parameter as a curve, or over two as a contour map.
import { max, quantileSorted } from 'd3-array';
import { handle, surface, type Track } from '../../controls/handle.ts';
import type { Quantity } from '../../controls/quantity.ts';
import type { Grid } from '../../engine/index.ts';
import { marginFor, X_AXIS, xAxis, Y_NAME, yAxis } from '../../plot/axes.ts';
import { cached } from '../../plot/cached.ts';
import { contoursOf, layers } from '../../plot/contours.ts';
import { label, widthOf } from '../../plot/labels.ts';
import { band, curve, diamond, rule } from '../../plot/marks.ts';
import { clipped, type Domain, holds, type Panel, panel, picture, pinned, type Size } from '../../plot/panel.ts';
import { ticksOver } from '../../plot/scale.ts';
import type { Context } from './parts.ts';
import { sharpness } from './sharpness.ts';
import type { LikelihoodShape, Model } from './study.ts';
import { words } from './words.ts';

/** The share of the map inside each contour. Levels chosen so are clear for any amount of data. */
const AREAS = [0.8, 0.6, 0.42, 0.27, 0.16, 0.08, 0.03];

function contourLayers(f: Panel, grid: Grid): unknown {
  const heights = grid.values.filter(Number.isFinite).sort((a, b) => a - b);
  const floor = (heights[0] ?? 0) - Math.abs((heights.at(-1) ?? 0) - (heights[0] ?? 0));
  const levels = AREAS.map((share) => quantileSorted(heights, 1 - share) ?? 0);
  const values = grid.values.map((value) => (Number.isFinite(value) ? value : floor));
  return clipped(f, layers(contoursOf(f, { ...grid, values }, levels), 'data outlined'));
}

const axisName = ({ name }: Quantity): string => name.replace(/^[A-Z]/, (initial) => initial.toLowerCase());
const endsOf = ({ range }: Quantity): Domain => [range.min, range.max];

function framed({ width, height }: Size, x: Domain, y: Domain): [Panel, number[]] {
  const ticks = ticksOver(y, height > 120 ? 4 : 3);
  return [
    panel({ left: Math.max(24, marginFor(ticks)), right: width - 12, top: Y_NAME, bottom: Y_NAME + height }, x, y),
    ticks,
  ];
}

export function likelihoodPlot(
  size: Size,
  context: Context,
  model: Model,
  shape: LikelihoodShape,
  quantities: Record<string, Quantity>,
): unknown {
  const { state, language, hold, shows, part } = context;
  const { best, bestCurve, logLikelihood } = model;
  const w = words[language];
  const across = quantities[shape.across] as Quantity;
  const top = state.solved && bestCurve ? best : undefined;
  function peakAt(f: Panel, y: number): unknown {
    if (!top || !shows('mle')) return '';
    const x = top.values[shape.across] ?? 0;
    const dy = pinned(f, x, y).y > f.top + 12 ? -12 : 16;
    return [
      diamond(f, { x, y }),
      label(f, { x, y, dy, text: w.best, role: 'best', look: 'term', place: 'right', gap: 12 }),
    ];
  }
  const guide = { role: 'model', look: 'dotted' } as const;

  if ('grid' in shape) {
    const up = quantities[shape.up] as Quantity;
    const [f, ticks] = framed(size, endsOf(across), endsOf(up));
    const at = pinned(f, across.value, up.value);
    const [x, y]: [Track, Track] = [
      [across, f.x],
      [up, f.y],
    ];
    const explained = w.higher(axisName(up));
    const marks = [
      yAxis(f, widthOf(explained) < 1.15 * size.width ? explained : axisName(up), { ticks }),
      cached(contourLayers, f, shape.grid),
      xAxis(f, axisName(across)),
      rule(f, { y: up.value, ...guide }),
      rule(f, { x: across.value, ...guide }),
      peakAt(f, top?.values[shape.up] ?? 0),
    ];
    return picture(size.width, f.bottom + X_AXIS, marks, [surface(f, { x, y }), handle({ at, x, y })]);
  }

  const heights = shape.logs.filter(Number.isFinite).sort((a, b) => a - b);
  const summit = max(heights) ?? 0;
  const depth = Math.max(3, summit - (quantileSorted(heights, 0.15) ?? 0));
  const [f, ticks] = framed(
    size,
    endsOf(across),
    hold<Domain>(`heights ${shape.across}`, [summit - depth, summit + depth / 6]),
  );
  const { interval, confidence = interval } = top?.estimates[shape.across] ?? {};
  const at = pinned(f, across.value, logLikelihood);
  const marks = [
    yAxis(f, w.logAxis, { ticks }),
    xAxis(f, axisName(across)),
    confidence ? part('interval', band, f, { x: confidence, role: 'best', look: 'band' }) : '',
    holds(f.x, across.value) ? rule(f, { x: across.value, ...guide }) : '',
    curve(f, { x: shape.x, y: shape.logs, role: 'data' }),
    top && state.zoom ? sharpness(context, f, model, shape.across) : '',
    peakAt(f, best.logLikelihood),
  ];
  const x: Track = [across, f.x];
  // A categorical's bars have their own handles.
  return picture(size.width, f.bottom + X_AXIS, marks, [
    surface(f, { x }),
    handle({ at, x, twin: /^\d/.test(shape.across) && shows('data') && shows('model') }),
  ]);
}
