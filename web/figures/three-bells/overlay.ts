// The bells in one panel, under their key.
import { nice } from 'd3-array';
import { svg, type TemplateResult } from 'lit-html';
import { grabbable, handle, reachAmong } from '../../controls/handle.ts';
import type { Quantity } from '../../controls/quantity.ts';
import { outlineOf } from '../../figure-kit/bell-marks.ts';
import { densityTick, marginOf } from '../../figure-kit/own-quantity/axes.ts';
import { X_AXIS, yAxis } from '../../plot/axes.ts';
import { layOut } from '../../plot/layout.ts';
import { area, curve } from '../../plot/marks.ts';
import { type Panel, type Point, panel, picture, pinned } from '../../plot/panel.ts';
import { ticksOver } from '../../plot/scale.ts';
import { vertical } from '../../plot/shapes.ts';
import { dataAxis, dataHandles, densityName, dropOf, litOf } from './axes.ts';
import { inColour, tip } from './colours.ts';
import { comb } from './data.ts';
import { keyOf } from './key.ts';
import type { Row } from './measure.ts';
import { type Context, partOf } from './parts.ts';
import type { Quantities } from './quantities.ts';

/** How far a letter floats over its peak, and the least distance between two. */
const [LIFT, APART] = [19, 25];

/** Three stems stand on each point, so they are set side by side. */
const stemsOf = (f: Panel, data: number[], row: Row, shift: number): unknown =>
  data.map((x, i) => vertical(f.x(x) + shift, pinned(f, x, row.densities[i] ?? 0).y, f.bottom, 'stem'));

const tipsOf = (f: Panel, data: number[], row: Row): unknown =>
  data.map((x, i) => tip(row, pinned(f, x, row.densities[i] ?? 0)));

/** Over each peak, or as near to that as the letters before it allow. */
function letterPlaces(f: Panel, rows: Row[]): Point[] {
  const places: Point[] = [];
  for (const { mu, bell } of rows) {
    const peak = pinned(f, mu, bell.peak);
    const y = peak.y - LIFT;
    const away = peak.x < (places.at(-1)?.x ?? 0) ? -1 : 1;
    const isFree = (x: number): boolean =>
      x >= f.left && x <= f.right && places.every((other) => Math.hypot(other.x - x, other.y - y) >= APART);
    const tried = Array.from({ length: 2 * APART }, (_, k) => [peak.x + 2 * k * away, peak.x - 2 * k * away]);
    places.push({ x: tried.flat().find(isFree) ?? peak.x, y });
  }
  return places;
}

function letterHandle(f: Panel, row: Row, mean: Quantity, places: Point[], i: number): TemplateResult {
  const at = places[i] as Point;
  // Only letters at about one height compete for a finger.
  const xs = places.map(({ x, y }) => (Math.abs(y - at.y) < APART ? x : Infinity));
  return handle({
    at,
    x: [mean, f.x],
    reach: { ...reachAmong(xs, i), top: -16, bottom: 16 },
    shape: inColour(
      row,
      svg`<circle class="halo" r="14" /><path class="ways" d="M12.5 -3l3.5 3 -3.5 3ZM-12.5 -3l-3.5 3 3.5 3Z" />
        <circle class="knob" r="9" /><text class="label term bare letter" y="4.2" text-anchor="middle" aria-hidden="true">${row.name}</text>`,
    ),
  });
}

export function overlay(
  context: Context,
  data: number[],
  rows: Row[],
  leaders: Row[],
  quantities: Quantities,
): unknown {
  const { state, width, wide, room, hold, part } = context;
  const { min, max } = quantities.range;
  const lit = litOf(context, quantities);
  const key = keyOf(context, rows, leaders, lit);
  const [, top] = hold('top', nice(0, Math.max(...rows.map(({ bell }) => bell.peak)), 4));
  const ticks = ticksOver([0, top], room === undefined ? 3 : 2);
  const name = partOf(rows[0] as Row);
  const { cells, height } = layOut(context, {
    name,
    height: wide ? 210 : 160,
    above: key.height + 20 + LIFT + 11,
    below: dropOf(context) + X_AXIS + (room === undefined ? 6 : -2),
    left: marginOf(ticks),
    right: 14,
  });
  const cell = cells[name];
  if (!cell) return undefined;

  const f = panel(cell, [min, max], [0, top]);
  const own = state.sample === 'own';
  const each = (draw: (row: Row, i: number) => unknown): unknown => rows.map((row, i) => inColour(row, draw(row, i)));
  const sliding = (row: Row, mark: unknown): unknown => grabbable(mark, [quantities.mean(row), f.x]);
  const marks = [
    key.draw(f),
    densityName(context, f, key.height + 16),
    yAxis(f, '', { ticks, print: densityTick }),
    each((row) => sliding(row, area(f, { ...outlineOf(f, row.bell), look: 'faint' }))),
    each((row, i) =>
      own
        ? part('heights', stemsOf, f, data, row, 3 * (i - (rows.length - 1) / 2))
        : part('heights', comb, f, data, row.densities),
    ),
    // The lines come over all the tints, so that a bell inside another can still be grabbed.
    each((row) =>
      sliding(
        row,
        ['bell', 'leeway'].map((look) => svg`<g class=${look}>${curve(f, outlineOf(f, row.bell))}</g>`),
      ),
    ),
    own ? each((row) => part('heights', tipsOf, f, data, row)) : '',
    dataAxis(context, f, data),
  ];
  const places = letterPlaces(f, rows);
  const handles = [
    rows.map((row, i) => letterHandle(f, row, quantities.mean(row), places, i)),
    dataHandles(context, f, quantities),
  ];
  return picture(width, height, svg`<g class="overlaid">${marks}</g>`, svg`<g class="overlaid">${handles}</g>`);
}
