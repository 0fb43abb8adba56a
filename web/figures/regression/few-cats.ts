// What can be said of each cat, when there are only four.
import { type Label, label, labels } from '../../plot/labels.ts';
import { rule } from '../../plot/marks.ts';
import type { Panel } from '../../plot/panel.ts';
import { horizontal } from '../../plot/shapes.ts';
import { fixed, significant } from '../../text/format.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { words } from './words.ts';

type Few = NonNullable<Numbers['few']>;

/** Over a cat that is above the line, and under one that is below it. */
const beside = ({ x, y, residual }: Few[number], text: string): Label => ({
  x,
  y,
  dy: residual > 0 ? -10 : 18,
  text,
  role: 'data',
  look: 'term',
  place: 'centred',
});

/** `reach` is how many pixels a density of 1 takes. */
export function fewCats({ language, shows }: Context, few: Few, { readings }: Numbers, f: Panel, reach: number) {
  const w = words[language];
  const [hasGaps, hasHeights] = [shows('gaps'), shows('heights')];
  const look = shows('loss-curve') ? undefined : 'large';
  const notes = [shows('equation') && w.equation(readings), hasHeights && w.product(readings)];
  const numberFor = ({ density, residual }: Few[number]): string =>
    hasHeights ? significant(density) : fixed(residual, 1);
  return [
    few.map(({ x, y, predicted, density }) => [
      hasGaps ? rule(f, { x, from: y, to: predicted, role: 'data' }) : '',
      hasHeights ? horizontal(f.y(y), f.x(x), f.x(x) + reach * density, 'data bold') : '',
    ]),
    hasGaps || hasHeights
      ? labels(
          f,
          few.map((cat) => beside(cat, numberFor(cat))),
        )
      : '',
    notes
      .filter((text) => text !== false)
      .map((text, i) => label(f, { x: 'right', y: 'bottom', dy: -9 - 17 * i, text, look, place: 'end' })),
  ];
}
