// The bell, and the area under one stretch of it.
import { svg, type TemplateResult } from 'lit-html';
import { handle } from '../../controls/handle.ts';
import type { Quantity } from '../../controls/quantity.ts';
import { bellMark, peakHandle, shoulderHandle } from '../../figure-kit/bell-marks.ts';
import { densityTick, marginOf, nameOf, topFor, valueAxis } from '../../figure-kit/own-quantity/axes.ts';
import { isOwn } from '../../figure-kit/own-quantity/state.ts';
import { X_AXIS, yAxis } from '../../plot/axes.ts';
import { label, labelAt, type Text, widthOf } from '../../plot/labels.ts';
import { layOut } from '../../plot/layout.ts';
import { area, band, curve, dot, rule } from '../../plot/marks.ts';
import { clamp, holds, type Panel, type Point, panel, picture, pinned } from '../../plot/panel.ts';
import { ticksOver } from '../../plot/scale.ts';
import { line } from '../../plot/shapes.ts';
import type { Numbers } from './measure.ts';
import type { Context, Part } from './parts.ts';
import { pile } from './pile.ts';
import { wordsFor } from './words.ts';

/** The top of the density axis: one for a bare bell, one for most, and one above the narrowest. */
const TOPS = [0.85, 1.7, 4.2];
/** These need room above the bell, or can make it taller. */
const OVERHEAD: Part[] = ['area', 'height', 'one', 'spread', 'sigma'];
const STRIP = 26;

/** The two ends hang outwards, so that each can be grabbed even when they meet. */
function endHandle(f: Panel, end: Quantity, side: 1 | -1, width: number): TemplateResult {
  const inward = Math.min(14, width / 2);
  return handle({
    at: pinned(f, end.value, 0),
    x: [end, f.x],
    reach: { top: -8, bottom: 38, left: side < 0 ? -40 : -inward, right: side < 0 ? inward : 40 },
    shape: svg`<g transform="scale(${side} 1)"><rect class="halo" y="0" width="20" height=${STRIP} rx="8" />
      <path class="knob filled" d="M1 1.5V21.5H10a5 5 0 0 0 5 -5V6.5a5 5 0 0 0 -5 -5Z" /><path class="grip" d="M6.5 7.5l4 4 -4 4" /></g>`,
  });
}

/** A leader ends on what its last line names: the top of the strip for a height, and the middle for an area. */
const aimOf = (f: Panel, { middle, height }: Numbers, lines: Text[]): Point =>
  pinned(f, middle, lines.at(-1)?.role === 'model' ? height : height / 2);

/** Names the shaded area from the clear space above the bell's flank. */
function callout(f: Panel, mu: number, numbers: Numbers, lines: Text[]): unknown[] {
  if (lines.length === 0) return [];
  const { middle } = numbers;
  const width = Math.max(...lines.map(({ text }) => widthOf(text, 14)));
  const [clearLeft, clearRight] = [f.x(mu) - 32 - width, f.x(mu) + 32];
  const [spareLeft, spareRight] = [clearLeft - f.left, f.right - width - clearRight];
  const onRight = Math.min(spareLeft, spareRight) >= 0 ? middle >= mu : spareRight > spareLeft;
  const centred = f.x(middle) - width / 2;
  const x = onRight
    ? clamp(centred + 40, clearRight, f.right - width)
    : clamp(centred - 40, f.left, Math.max(f.left, clearLeft));
  const tall = f.bottom - f.top;
  const y = f.top + (tall > 180 ? 0.29 : 0.16) * tall;
  return [
    line({ x: x + width / 2, y: y + 17 * lines.length - 10 }, aimOf(f, numbers, lines), 'muted pale'),
    lines.map((text, i) => labelAt(f, { x: x + width / 2, y: y + 17 * i }, { ...text, place: 'middle' })),
  ];
}

/** The close-up's bell fills its panel, and leaves only the corners clear. */
function inCorner(f: Panel, numbers: Numbers, lines: Text[], points: boolean): unknown[] {
  const from = { x: f.right - 36, y: f.top + 17 * lines.length + 4 };
  return [
    points && lines.length > 0 ? line(from, aimOf(f, numbers, lines), 'muted pale') : '',
    lines.map((text, i) => label(f, { ...text, x: 'right', y: 'top', dy: 14 + 17 * i, place: 'end' })),
  ];
}

function shading(context: Context, numbers: Numbers, f: Panel): unknown[] {
  const { state, shows } = context;
  const { slice, readings } = numbers;
  const w = wordsFor(context);
  const top = { x: slice.x, y: slice.density };
  const hasHeight = shows('height') && numbers.thin;
  const lines: Text[] = [];
  if (shows('area')) lines.push({ text: w.area(readings), role: 'data', look: ['term', 'large'] });
  if (hasHeight) lines.push({ text: w.height(readings), role: 'model' });
  return [
    area(f, { ...top, role: 'data', look: 'opaque' }),
    curve(f, { ...top, role: 'model', look: 'inert' }),
    rule(f, { x: state.from, to: slice.density[0] ?? 0, role: 'data' }),
    rule(f, { x: state.to, to: slice.density.at(-1) ?? 0, role: 'data' }),
    hasHeight ? dot(f, { x: numbers.middle, y: numbers.height, role: 'model' }) : '',
    state.zoom ? inCorner(f, numbers, lines, !shows('cats')) : callout(f, state.mu, numbers, lines),
  ];
}

function topOf({ state, shows, hold }: Context, peak: number): number {
  if (state.zoom) return 1.05 * peak;
  const hasOverhead = OVERHEAD.some(shows);
  if (state.range) return hold('top', topFor(peak, state.range, hasOverhead ? 0.68 : 0.95));
  return hold('top', TOPS.slice(hasOverhead ? 1 : 0).find((each) => peak < each) ?? peak);
}

/** The line at a density of 1, unless it would lie on the x axis. On an author's axis, no tick may name it. */
function lineAtOne(f: Panel, ticks: number[] | undefined): unknown {
  if (!holds(f.y, 1) || (ticks && f.bottom - f.y(1) < 12)) return '';
  return [
    rule(f, { y: 1, look: ['axis', 'dashed'] }),
    ticks && !ticks.includes(1) ? label(f, { x: 'right', y: 1, dx: 4, dy: 4, text: '1', look: 'tick' }) : '',
  ];
}

export function plot(
  context: Context,
  numbers: Numbers,
  quantities: Record<'from' | 'to' | 'mu' | 'sigma', Quantity>,
): unknown {
  const { state, width, wide, shows, part } = context;
  const { from, to, mu, sigma } = quantities;
  const { bell } = numbers;
  const w = wordsFor(context);
  const { zoom } = state;
  const hasScale = !zoom || shows('scale');
  const drop = shows('interval') ? STRIP : 0;
  const top = topOf(context, bell.peak);
  const ticks = ticksOver([0, top], 4);
  const { cells, height } = layOut(context, {
    name: 'density',
    height: wide ? 326 : 232,
    below: drop + X_AXIS,
    right: 16,
    ...(state.range && { left: marginOf(ticks) }),
    ...(hasScale ? {} : { above: 6, left: 16 }),
  });
  if (!cells.density) return undefined;

  const f = panel(cells.density, zoom ? numbers.closeUp : numbers.axis, [0, top]);
  const hasBell = !zoom || shows('curve');
  const hasShading = shows('interval') || shows('area') || (shows('height') && numbers.thin);
  const strip = panel({ ...f, top: f.bottom, bottom: f.bottom + STRIP - 3 }, f.x.domain(), [0, 1]);
  const marks = [
    hasScale ? yAxis(f, nameOf(context, f, 'density', w.densityAxis), { ticks, print: densityTick }) : '',
    part('one', lineAtOne, f, state.range ? ticks : undefined),
    part('interval', band, strip, { x: [state.from, state.to], role: 'data', look: 'faint' }),
    valueAxis(context, f, nameOf(context, f, 'value', w.weightAxis), { drop, ...(zoom && { ticks: f.x.ticks(6) }) }),
    zoom
      ? part('curve', area, f, { x: bell.x, y: bell.density, role: 'model', look: 'faint', edge: true })
      : bellMark(f, bell, mu),
    hasBell ? '' : part('interval', band, f, { x: [state.from, state.to], role: 'data', look: 'faint' }),
    hasBell && hasShading ? shading(context, numbers, f) : '',
    zoom && shows('cats')
      ? [
          pile(f, state.mu, numbers.column, numbers.cats, isOwn(state)),
          label(f, {
            x: 'left',
            y: 'top',
            dy: 14,
            text: w.count(numbers.readings),
            role: 'data',
            look: ['term', 'large'],
          }),
        ]
      : '',
  ];
  const apart = f.x(state.to) - f.x(state.from);
  return picture(width, height, marks, [
    part('interval', endHandle, f, from, -1, apart),
    part('interval', endHandle, f, to, 1, apart),
    zoom ? '' : [peakHandle(f, bell, mu), part('spread', shoulderHandle, f, bell, mu, sigma)],
  ]);
}
