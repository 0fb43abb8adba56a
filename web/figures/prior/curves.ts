// What the panels over p have in common.
import { max } from 'd3-array';
import { xAxis } from '../../plot/axes.ts';
import { label } from '../../plot/labels.ts';
import type { Style } from '../../plot/look.ts';
import { marker } from '../../plot/marks.ts';
import type { Panel } from '../../plot/panel.ts';
import { briefChance, short } from '../../text/format.ts';
import type { Context } from './parts.ts';
import { words } from './words.ts';

export type Name = 'prior' | 'likelihood' | 'posterior';

/** Each has a stroke of its own, as well as a colour. */
export const STYLES: Record<Name, Style> = {
  prior: { role: 'model', look: 'dashed' },
  likelihood: { role: 'data', look: 'thin' },
  posterior: { role: 'best' },
};

export const namesOnShow = ({ shows }: Context): Name[] => (Object.keys(STYLES) as Name[]).filter(shows);

/** The top of a curve. One that has no top is measured away from its ends. */
export const highest = (x: number[], y: number[]): number =>
  max(y.includes(Infinity) ? y.filter((_, i) => Math.abs((x[i] ?? 0) - 0.5) < 0.46) : y) ?? 0;

/** A value of p, short enough for a label. Only an end itself is shown as 0 or 1. */
export const brief = (p: number): string => (p > 0.9995 && p < 1 ? '≈1' : briefChance(p));

/** Thousands are shortened, to fit the margin. */
const print = (tick: number): string =>
  Math.abs(tick) < 1e3 ? short(tick) : Math.abs(tick) < 1e6 ? `${short(tick / 1e3)}k` : `${short(tick / 1e6)}M`;

/** None at the very top, where it would meet the words above. */
export const ticksUp = (f: Panel) => ({
  print,
  ticks: f.y.ticks(Math.max(2.5, (f.bottom - f.top) / 36)).filter((tick) => f.y(tick) > f.top + 2),
});

export const pAxis = (f: Panel, { language }: Context, named: boolean): unknown =>
  named ? xAxis(f, words[language].pAxis) : xAxis(f, '', { ticks: [] });

/** An arrowhead and ∞ at each end where a curve has no bound. The last such curve gives them its colour. */
export function infiniteEnds(f: Panel, names: Name[], curves: Record<Name, number[]>): unknown {
  return [0, 1].map((x) => {
    const name = names.findLast((each) => curves[each].at(-x) === Infinity);
    if (!name) return '';
    const { role } = STYLES[name];
    return [
      marker(f, { x, y: Infinity, role }),
      label(f, { x, y: 'top', dy: 10, text: '∞', role, look: 'large', place: x === 0 ? 'right' : 'left' }),
    ];
  });
}
