import { max } from 'd3-array';
import { svg } from 'lit-html';
import { precise, scientific } from '../text/format.ts';
import { cached } from './cached.ts';
import { labelAt, widthOf } from './labels.ts';
import type { Look } from './look.ts';
import type { Panel } from './panel.ts';
import { horizontal, vertical } from './shapes.ts';

const TICK_SIZE = 11;

/** Round ticks from ten million up are powers of ten, and then so are their neighbours, bar 0. */
function tickText(value: number, _: number, ticks: number[]): string {
  const large = ticks.some((tick) => Math.abs(tick) >= 1e7) && ticks.every((tick) => tick % 1e4 === 0);
  return large && value !== 0 ? scientific(value, 6) : precise(value, 12);
}

interface AxisOptions {
  ticks?: number[];
  print?: typeof tickText;
}

/** The room that a y axis needs to the left of its frame. */
export const marginFor = (ticks: number[], print = tickText): number =>
  8 + (max(ticks, (tick, i) => widthOf(print(tick, i, ticks), TICK_SIZE)) ?? 0);

/** As many round ticks as fit side by side. */
export function ticksAcross(f: Panel, print = tickText): number[] {
  const width = f.right - f.left;
  for (let wanted = Math.round(width / 55); wanted > 1; wanted--) {
    const ticks = f.x.ticks(wanted);
    const [first = 0, second = first] = ticks.map(f.x);
    const each = marginFor(ticks, print);
    const [half, spare] = [each / 2, second - first - each];
    // A label at the edge is shifted inwards, and is left out if that would push it into the next.
    const fits = (x: number): boolean => Math.max(half - x, x + half - f.right - 12) <= Math.max(spare, 4);
    if ((ticks.length - 1) * (each + 10) <= width) return ticks.filter((tick) => fits(f.x(tick)));
  }
  return f.x.ticks(1);
}

/** The height of an x axis with its name. */
export const X_AXIS = 40;

/** `drop` lowers the ticks, to leave a strip for handles or drawings under the panel. */
function drawXAxis(f: Panel, name: string, options: AxisOptions & { drop?: number }): unknown {
  const { ticks = ticksAcross(f), drop = 0, print = tickText } = options;
  const y = f.bottom + drop;
  const room = { ...f, left: f.start ?? 0, right: f.right + 12 };
  const under = (x: number, depth: number, text: string, look: Look): unknown =>
    labelAt(room, { x, y: y + depth }, { text, look, place: 'centred' });
  return svg`
    ${horizontal(f.bottom, f.left, f.right, 'axis')}
    ${drop > 0 ? horizontal(y, f.left, f.right, 'grid') : ''}
    ${ticks.map((tick, i) => [vertical(f.x(tick), y, y + 4, 'axis'), under(f.x(tick), 17, print(tick, i, ticks), 'tick')])}
    ${under((f.left + f.right) / 2, 34, name, 'name')}`;
}

export const xAxis = (f: Panel, name: string, options: Parameters<typeof drawXAxis>[2] = {}): unknown =>
  cached(drawXAxis, f, name, options);

/** The room that a y axis needs above its panel, where its name reads level. */
export const Y_NAME = 24;

/** A low panel leaves out the ticks whose digits would touch those of the one before. */
function ticksUp(f: Panel, wanted: number[]): number[] {
  const ticks: number[] = [];
  for (const tick of wanted)
    if (ticks.every((kept) => Math.abs(f.y(kept) - f.y(tick)) >= TICK_SIZE - 1)) ticks.push(tick);
  return ticks;
}

function drawYAxis(f: Panel, name: string, options: AxisOptions & { nameAt?: number }): unknown {
  const { nameAt = f.start ?? 0, print = tickText } = options;
  const ticks = ticksUp(f, options.ticks ?? f.y.ticks((f.bottom - f.top) / 45));
  return svg`
    ${ticks.map((tick, i) => [
      horizontal(f.y(tick), f.left, f.right, 'grid'),
      labelAt(f, { x: f.left - 6, y: f.y(tick) + 4 }, { text: print(tick, i, ticks), look: 'tick', place: 'end' }),
    ])}
    ${labelAt(f, { x: nameAt, y: f.top - 11 }, { text: name, look: 'name' })}`;
}

export const yAxis = (f: Panel, name: string, options: Parameters<typeof drawYAxis>[2] = {}): unknown =>
  cached(drawYAxis, f, name, options);
