// Prior × likelihood as two rectangles, and the same two rescaled to one bar.
import { handle } from '../../controls/handle.ts';
import type { Quantity } from '../../controls/quantity.ts';
import { xAxis } from '../../plot/axes.ts';
import { label, labelAt } from '../../plot/labels.ts';
import { classOf } from '../../plot/look.ts';
import { band } from '../../plot/marks.ts';
import { type Domain, type Panel, pinned } from '../../plot/panel.ts';
import { rectangle, vertical } from '../../plot/shapes.ts';
import { STRIP } from './bells.ts';
import { type Numbers, SEXES, type Sex } from './measure.ts';
import type { Context } from './parts.ts';
import { FILL, type Tag, tags } from './sexes.ts';
import { words } from './words.ts';

/** The stretch from 0 to 1, with the females' part first. A sex with none of it is left out. */
const split = (female: number): [Sex, Domain][] =>
  SEXES.map((sex): [Sex, Domain] => [sex, sex === 'female' ? [0, female] : [female, 1]]).filter(
    ([, [from, to]]) => from < to,
  );

export function areas({ state, language }: Context, { terms, readings }: Numbers, f: Panel): unknown[] {
  const w = words[language];
  const middle = f.bottom + STRIP / 2;
  const named = (sex: Sex, end: number, text: string): Tag => ({
    x: f.x(end),
    y: pinned(f, 0, terms[sex].area > 0 ? terms[sex].likelihood : 0).y - 5,
    align: end,
    text: `${w.sex[sex]} ${text}`,
    look: 'small',
  });
  const both = [named('male', 1, readings.maleArea), named('female', 0, readings.area)];
  return [
    xAxis(f, w.priorAxis, { drop: STRIP, ticks: f.x.ticks(f.right - f.left > 260 ? 5 : 2) }),
    split(state.prior).map(([sex, x]) => [
      band(f, { x, y: [0, terms[sex].likelihood], role: 'data', look: FILL[sex] }),
      rectangle(
        { left: f.x(x[0]), right: f.x(x[1]), top: middle - 5, bottom: middle + 5 },
        `area ${classOf({ role: 'model', look: FILL[sex] })}`,
      ),
    ]),
    tags(
      { ...f, left: f.left - 8 },
      both.sort((a, b) => b.y - a.y),
    ),
  ];
}

export const priorHandle = (f: Panel, prior: Quantity): unknown =>
  handle({ at: { x: f.x(prior.value), y: f.bottom + STRIP / 2 }, x: [prior, f.x] });

export function posterior({ language, shows }: Context, { terms, map, readings }: Numbers, f: Panel): unknown[] {
  const w = words[language];
  const named = (sex: Sex, value: string) => ({
    text: `${w.sex[sex]} ${value}${shows('map') && map === sex ? ' MAP' : ''}`,
    role: 'best' as const,
    look: 'term' as const,
    y: 'top' as const,
    dy: -6,
  });
  const half = f.x(0.5);
  return [
    split(terms.female.posterior).map(([sex, x]) => band(f, { x, role: 'best', look: FILL[sex] })),
    label(f, { x: 'left', ...named('female', readings.posterior) }),
    label(f, { x: 'right', place: 'end', ...named('male', readings.malePosterior) }),
    vertical(half, f.top - 4, f.top, 'axis'),
    label(f, { x: 0.5, y: 'top', dy: -6, text: '0.5', look: 'tick', place: 'middle' }),
    labelAt(f, { x: half, y: f.bottom + 15 }, { text: w.posteriorAxis(readings), look: 'name', place: 'centred' }),
  ];
}
