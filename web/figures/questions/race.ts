// Each tree's mean number of questions, as the same rolls come in.
import { thinned } from '../../figure-kit/running-mean.ts';
import { xAxis, yAxis } from '../../plot/axes.ts';
import { label } from '../../plot/labels.ts';
import type { Cell } from '../../plot/layout.ts';
import { curve, marker, rule } from '../../plot/marks.ts';
import { type Domain, panel } from '../../plot/panel.ts';
import { fixed } from '../../text/format.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { ROLES } from './showing.ts';
import { words } from './words.ts';

/** The room on the right, where each line is named. */
export const NAMES = 104;
const LINE = 14;

export function raceMarks(context: Context, numbers: Numbers, cell: Cell): unknown[] {
  const { state, language, hold } = context;
  const { race, entropy } = numbers;
  const w = words[language];
  // The first few rolls may leave the panel, so that the gap between the means can be seen.
  const high = numbers.tree.finished ? numbers.tree.mean : numbers.least;
  const heights = hold<Domain>('race', [Math.max(0, Math.floor(2 * entropy - 0.5) / 2), Math.ceil(2 * high + 1) / 2]);
  const f = panel(cell, [0, Math.max(10, state.rolls)], heights);

  const runners = (['tree', 'huffman'] as const).flatMap((whose) => {
    const y = race[whose].at(-1);
    return y === undefined ? [] : [{ y, means: race[whose], role: ROLES[whose], name: w.runners[whose] }];
  });
  const named = [...runners, { y: entropy, role: 'truth', name: '$H$ =' } as const];
  // From the top down, each at its line's end or as near as leaves room for the others.
  let taken = f.top - LINE;
  const names = named
    .sort((a, b) => b.y - a.y)
    .map(({ y, role, name }, i) => {
      taken = Math.max(taken + LINE, Math.min(f.y(y), f.bottom - LINE * (named.length - 1 - i)));
      return label(f, {
        x: 'right',
        y: 'top',
        dx: 9,
        dy: taken - f.top + 4,
        text: `${name} ${fixed(y)}`,
        role,
        look: 'small',
      });
    });
  return [
    yAxis(f, w.raceAxis, { ticks: f.y.ticks(f.bottom - f.top > 60 ? 3 : 1) }),
    xAxis(f, w.rollsAxis),
    rule(f, { y: entropy, role: 'truth', look: 'dashed' }),
    runners.map(({ y, means, role }) => [
      curve(f, { ...thinned(means), role }),
      marker(f, { x: state.rolls, y, role }),
    ]),
    names,
  ];
}
