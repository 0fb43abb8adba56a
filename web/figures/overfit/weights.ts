// Each weight as a bar, on a scale that shows 1 and 10,000 together.
import { xAxis, yAxis } from '../../plot/axes.ts';
import { label } from '../../plot/labels.ts';
import type { Cell } from '../../plot/layout.ts';
import { marker, rule } from '../../plot/marks.ts';
import { holds, panel } from '../../plot/panel.ts';
import { bars } from '../../plot/samples.ts';
import { short } from '../../text/format.ts';
import { DEGREES, type Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { COUNT } from './points.ts';
import { words } from './words.ts';

/** A log scale each way from 0. */
const heightOf = (weight: number): number => Math.sign(weight) * Math.log10(1 + Math.abs(weight));
const REACH = 10_000;

export function weightBars({ state, language }: Context, numbers: Numbers, cell: Cell): unknown[] {
  const { weights, isUnique, readings } = numbers;
  const w = words[language];
  const last = Math.max(state.degree, COUNT - 1);
  const f = panel(cell, [0.5, last + 0.5], [heightOf(-REACH), heightOf(REACH)]);
  const sizes = f.bottom - f.top < 56 ? [-REACH, 0, REACH] : [-REACH, -100, 0, 100, REACH];
  const heights = weights.map((weight, k) => (k > 0 ? heightOf(weight) : 0));
  const { largestWeight } = readings;
  return [
    yAxis(f, w.weightsAxis, { ticks: sizes.map(heightOf), print: (_, i) => short(sizes[i] ?? 0) }),
    xAxis(f, w.powerAxis, { ticks: DEGREES.slice(1, last + 1) }),
    largestWeight
      ? label(f, { x: 'right', y: 'title', text: w.largest(largestWeight), role: 'best', place: 'end' })
      : '',
    isUnique
      ? [
          rule(f, { y: 0, look: 'axis' }),
          bars(f, { values: heights, role: 'best', look: 'half' }),
          heights.map((y, k) => (holds(f.y, y) ? '' : marker(f, { x: k, y, role: 'best' }))),
        ]
      : label(f, { x: 'middle', y: 0, dy: 4, text: w.notUnique, place: 'middle' }),
  ];
}
