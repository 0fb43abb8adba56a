// The training and held-out MSE, against the degree or the prior's strength.
import { xAxis, yAxis } from '../../plot/axes.ts';
import { label } from '../../plot/labels.ts';
import type { Cell } from '../../plot/layout.ts';
import type { Style } from '../../plot/look.ts';
import { band, curve, diamond, marker, rule } from '../../plot/marks.ts';
import { type Panel, panel, pinned } from '../../plot/panel.ts';
import { dot } from '../../plot/shapes.ts';
import { powerOfTen, short } from '../../text/format.ts';
import { DECAYS, DEGREES, type Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { COUNT } from './points.ts';
import { fields } from './state.ts';
import { words } from './words.ts';

/** A log scale that has room for 0. */
const heightOf = (error: number): number => Math.log10(1 + 10 * error);
const ERRORS = [0, 1, 10, 100];

/** No prior stands apart, to the left of the log scale. */
const NO_PRIOR = Math.log10(fields.decay.step) - 1;
const placeOf = (decay: number): number => Math.max(Math.log10(decay), decay > 0 ? NO_PRIOR + 0.25 : NO_PRIOR);

const decayText = (place: number): string =>
  place === NO_PRIOR ? '0' : place < -2 ? powerOfTen(place) : short(10 ** place);

function axes({ state, language }: Context, f: Panel): unknown[] {
  const w = words[language];
  const errors = f.bottom - f.top < 46 ? [0, 100] : ERRORS;
  return [
    yAxis(f, w.errorAxis, { ticks: errors.map(heightOf), print: (_, i) => short(errors[i] ?? 0) }),
    state.against === 'degree'
      ? xAxis(f, w.degreeAxis, { ticks: DEGREES.filter((degree) => degree % 3 === 0) })
      : xAxis(f, w.decayAxis, { ticks: [NO_PRIOR, -6, -4, -2, 0, 2], print: decayText }),
  ];
}

/** Solid for training and hollow for held-out, like the points. Past the top it is an arrowhead. */
function present(f: Panel, x: number, y: number, { role }: Style): unknown {
  if (y > f.y.domain()[1]) return marker(f, { x, y, role });
  return role === 'truth' ? dot(pinned(f, x, y), 'truth ring', 5) : dot(pinned(f, x, y), 'data');
}

export function losses(context: Context, numbers: Numbers, cell: Cell): unknown[] {
  const { state, language, shows } = context;
  const { errors, lowest, readings } = numbers;
  const w = words[language];
  const byDegree = state.against === 'degree';
  const [places, here] = byDegree ? [DEGREES, state.degree] : [DECAYS.map(placeOf), placeOf(state.decay)];
  const f = panel(cell, [(places[0] ?? 0) - 0.3, (places.at(-1) ?? 0) + 0.1], [0, heightOf(130)]);

  function series(values: number[], now: number, style: Style): unknown[] {
    const known = places
      .map((x, i) => ({ x, y: heightOf(values[i] ?? 0) }))
      .filter(({ x, y }) => !Number.isNaN(y) && (shows('ahead') || x <= here));
    return [
      curve(f, { x: known.map(({ x }) => x), y: known.map(({ y }) => y), ...style }),
      Number.isNaN(now) ? '' : present(f, here, heightOf(now), style),
    ];
  }

  const hasTooMany = byDegree && state.decay === 0 && (shows('ahead') || !numbers.isUnique);
  const best = byDegree ? w.bestDegree(readings) : w.bestDecay(readings);
  const hasLowest = shows('lowest') && shows('held-out');
  return [
    axes(context, f),
    hasTooMany
      ? [
          band(f, { x: [COUNT - 0.5, Infinity], look: ['faint', 'muted'] }),
          label(f, { x: 'right', y: 'top', dx: -6, dy: 15, text: w.notUnique, look: 'tick', place: 'end' }),
        ]
      : '',
    rule(f, { x: here, role: 'model', look: 'dotted' }),
    series(errors.training, numbers.trainingError, { role: 'data' }),
    shows('held-out') ? series(errors.heldOut, numbers.heldOutError, { role: 'truth', look: 'dashed' }) : '',
    hasLowest
      ? [
          diamond(f, { x: places[lowest] ?? 0, y: heightOf(errors.heldOut[lowest] ?? 0) }),
          label(f, { x: 'right', y: 'title', text: best, role: 'best', place: 'end' }),
        ]
      : '',
    // With the points on show, their panel has these numbers.
    shows('fit')
      ? ''
      : label(f, { x: 'right', y: 'title', dy: -17, text: w.scores(readings, shows('held-out')), place: 'end' }),
  ];
}
