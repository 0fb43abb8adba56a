// The bell that each weight is expected to come from, with the weights beneath it.
import { bisectCenter, minIndex } from 'd3-array';
import { grabbable, handle, type Track } from '../../controls/handle.ts';
import type { Quantity } from '../../controls/quantity.ts';
import { outlineOf } from '../../figure-kit/bell-marks.ts';
import { byStops, nearestStop } from '../../figure-kit/strength.ts';
import { xAxis } from '../../plot/axes.ts';
import { label } from '../../plot/labels.ts';
import type { Cell } from '../../plot/layout.ts';
import { area, curve, dot } from '../../plot/marks.ts';
import { type Panel, panel } from '../../plot/panel.ts';
import { horizontal } from '../../plot/shapes.ts';
import { DECAYS, type Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { words } from './words.ts';

const REACH = 50;
/** In pixels, beside the axis. The handle crosses this while the bell is too wide for its shoulder to be seen. */
export const GUTTER = 26;

/** The bell is always drawn to the same height, since a wide one's real density would be too low to see. */
export const priorPanel = (cell: Cell, { bell }: Numbers): Panel => panel(cell, [-REACH, REACH], [0, bell?.peak ?? 1]);

/** The handle is on the left shoulder, at −τ, so that it moves the same way as the slider. */
function trackOf(f: Panel, { spreads }: Numbers, decay: Quantity): Track {
  const firstSeen = spreads.findIndex((spread) => spread <= REACH);
  const pixels = spreads.map((spread, i) => (i < firstSeen ? f.left - GUTTER * (1 - i / firstSeen) : f.x(-spread)));
  const scale = Object.assign((value: number) => pixels[nearestStop(DECAYS, value)] ?? 0, {
    invert: (pixel: number) => DECAYS[minIndex(pixels, (each) => Math.abs(each - pixel))] ?? 0,
  });
  return [byStops(decay, DECAYS), scale];
}

/** It has an axis of its own, on the right. */
function parabola(bellPanel: Panel, x: number[], y: number[], name: string): unknown[] {
  const f = panel(bellPanel, [-REACH, REACH], [0, 4]);
  return [
    label(f, { x: 'right', y: 'title', dx: GUTTER + 12, dy: -7, text: name, look: 'name', place: 'end' }),
    [2, 4].map((tick) => label(f, { x: 'right', y: tick, dx: 6, dy: 5, text: String(tick), look: 'tick' })),
    curve(f, { x, y, look: ['dashed', 'thin', 'inert'] }),
  ];
}

/** How many weights lie beyond each end of the axis. */
function offAxis(f: Panel, weights: number[], more: string): unknown[] {
  return [-1, 1].map((side) => {
    const count = weights.filter((weight) => side * weight > REACH).length;
    const at = { x: side * REACH, y: 'bottom', dx: side * 21, role: 'best', place: 'middle' } as const;
    const text = side < 0 ? `← ${count}` : `${count} →`;
    return count > 0 ? [label(f, { ...at, dy: -2, text }), label(f, { ...at, dy: 13, text: more, look: 'small' })] : '';
  });
}

export function priorBell(context: Context, numbers: Numbers, f: Panel, decay: Quantity): unknown[] {
  const { language, shows, part } = context;
  const { bell, isUnique, readings } = numbers;
  const w = words[language];
  const outline = bell ? outlineOf(f, bell) : { x: [-REACH, REACH], y: [1, 1] };
  const weights = isUnique ? numbers.weights.slice(1) : [];
  const name = !bell ? w.flatPrior : w.priorAxis(readings, shows('spread'));
  return [
    xAxis(f, w.weightAxis, { ticks: [-40, -20, 0, 20, 40], drop: 3 }),
    label(f, { x: 'left', y: 'title', dx: -GUTTER - 12, dy: -7, text: name, role: 'model' }),
    bell ? part('penalty', parabola, f, bell.x, numbers.parabola, w.penaltyAxis) : '',
    grabbable(area(f, { ...outline, role: 'model', look: 'faint', edge: true }), trackOf(f, numbers, decay)),
    weights.map((x) => (Math.abs(x) > REACH ? '' : dot(f, { x, y: 0, role: 'best', radius: 4.5 }))),
    offAxis(f, weights, w.more),
  ];
}

export function priorHandle(numbers: Numbers, f: Panel, decay: Quantity): unknown {
  const { bell, spread } = numbers;
  const track = trackOf(f, numbers, decay);
  const height = bell?.density[bisectCenter(bell.x, -Math.min(spread, REACH))] ?? 1;
  const at = { x: spread > REACH ? track[1](decay.value) : f.x(-spread), y: f.y(height) };
  return [horizontal(at.y, at.x, spread > REACH ? f.left : f.x(0), 'model dotted'), handle({ at, x: track })];
}
