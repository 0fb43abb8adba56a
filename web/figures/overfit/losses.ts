// The training and held-out MSE, against the degree or the prior's strength.
import { xAxis, yAxis } from '../../plot/axes.ts';
import { label } from '../../plot/labels.ts';
import type { Cell } from '../../plot/layout.ts';
import type { Style } from '../../plot/look.ts';
import { band, curve, diamond, dot, marker, rule } from '../../plot/marks.ts';
import { type Panel, panel } from '../../plot/panel.ts';
import { powerOfTen, short } from '../../text/format.ts';
import { DECAYS, DEGREES, type Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { COUNT } from './points.ts';
import { fields } from './state.ts';
import { words } from './words.ts';

/** A log scale that has room for 0. */
const heightOf = (error: number): number => Math.log10(1 + 10 * error);
const ERRORS = [0, 1, 10, 100, 1000];

/** No prior stands apart, to the left of the log scale. */
const NO_PRIOR = Math.log10(fields.decay.step) - 1;
const placeOf = (decay: number): number => Math.max(Math.log10(decay), decay > 0 ? NO_PRIOR + 0.25 : NO_PRIOR);

const decayText = (place: number): string =>
  place === NO_PRIOR ? '0' : place < -2 ? powerOfTen(place) : short(10 ** place);

function axes({ state, language }: Context, f: Panel): unknown[] {
  const w = words[language];
  const errors = f.bottom - f.top < 64 ? [0, 10, 1000] : ERRORS;
  return [
    yAxis(f, w.errorAxis, { ticks: errors.map(heightOf), print: (_, i) => short(errors[i] ?? 0) }),
    state.against === 'degree'
      ? xAxis(f, w.degreeAxis, { ticks: DEGREES.filter((degree) => degree % 3 === 0) })
      : xAxis(f, w.decayAxis, { ticks: [NO_PRIOR, -6, -4, -2, 0, 2], print: decayText }),
  ];
}

export function losses(context: Context, numbers: Numbers, cell: Cell): unknown[] {
  const { state, language, shows } = context;
  const { errors, lowest, readings } = numbers;
  const w = words[language];
  const byDegree = state.against === 'degree';
  const [places, here] = byDegree ? [DEGREES, state.degree] : [DECAYS.map(placeOf), placeOf(state.decay)];
  const f = panel(cell, [(places[0] ?? 0) - 0.3, (places.at(-1) ?? 0) + 0.1], [0, heightOf(1000)]);

  function series(values: number[], now: number, style: Style): unknown[] {
    const known = places
      .map((x, i) => ({ x, y: heightOf(values[i] ?? 0) }))
      .filter(({ x, y }) => !Number.isNaN(y) && (shows('ahead') || x <= here));
    return [
      curve(f, { x: known.map(({ x }) => x), y: known.map(({ y }) => y), ...style }),
      Number.isNaN(now)
        ? ''
        : (heightOf(now) > f.y.domain()[1] ? marker : dot)(f, { x: here, y: heightOf(now), role: style.role }),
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
          label(f, { x: 'right', y: 'top', dx: -2, dy: 13, text: w.notUnique, look: 'tick', place: 'end' }),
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
    shows('fit') || hasLowest
      ? ''
      : label(f, { x: 'middle', y: 'top', dy: 14, text: w.scores(readings, shows('held-out')), place: 'centred' }),
  ];
}
