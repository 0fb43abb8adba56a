// Prior × likelihood as two rectangles, and the same two rescaled to one bar.
import { handle } from '../../controls/handle.ts';
import type { Quantity } from '../../controls/quantity.ts';
import { xAxis } from '../../plot/axes.ts';
import { label, labelAt, widthOf } from '../../plot/labels.ts';
import { classOf } from '../../plot/look.ts';
import { band } from '../../plot/marks.ts';
import { type Domain, type Panel, pinned } from '../../plot/panel.ts';
import { rectangle, vertical } from '../../plot/shapes.ts';
import { STRIP } from './bells.ts';
import { type Numbers, SEXES, type Sex } from './measure.ts';
import type { Context } from './parts.ts';
import { FILL, LETTER, type Tag, tags } from './sexes.ts';
import { words } from './words.ts';

/** The stretch from 0 to 1, with the females' part first. A sex with none of it is left out. */
const split = (female: number): [Sex, Domain][] =>
  SEXES.map((sex): [Sex, Domain] => [sex, sex === 'female' ? [0, female] : [female, 1]]).filter(
    ([, [from, to]]) => from < to,
  );

/** Each area is written inside its rectangle if there is room, and otherwise above it. */
function areaLabels({ state, language }: Context, { terms, readings }: Numbers, f: Panel): unknown[] {
  const values = { female: readings.area, male: readings.maleArea };
  const topOf = (sex: Sex): number => pinned(f, 0, terms[sex].area > 0 ? terms[sex].likelihood : 0).y;
  const above: Tag[] = [];
  const inside = SEXES.map((sex, end) => {
    const [edge, cut, top] = [f.x(end), f.x(state.prior), topOf(sex)];
    const fits = (text: string): boolean => widthOf(text, 11) <= Math.abs(cut - edge);
    const at = { x: (edge + cut) / 2, y: (top + f.bottom) / 2 + 4 };
    const write = (text: string, dy = 0): unknown =>
      labelAt(f, { ...at, y: at.y + dy }, { text, look: ['small', 'bare'], place: 'middle' });
    const [name, value] = [words[language].sex[sex], values[sex]];
    const text = `${LETTER[sex]} ${value}`;
    if (fits(value) && f.bottom - top >= 32) return [write(fits(name) ? name : LETTER[sex], -7), write(value, 7)];
    if (fits(text) && f.bottom - top >= 15) return write(text);
    // One that is wider than its rectangle stays above the other too, which it would otherwise seem to name.
    const y = (fits(text) ? top : Math.min(...SEXES.map(topOf))) - 5;
    above.push({ x: edge, y, align: end, text, look: 'small' });
    return '';
  });
  return [inside, tags({ ...f, left: f.left - 10, right: f.right + 12 }, above.reverse())];
}

export function areas(context: Context, numbers: Numbers, f: Panel): unknown[] {
  const { state, language } = context;
  const middle = f.bottom + STRIP / 2;
  return [
    xAxis(f, words[language].priorAxis, { drop: STRIP, ticks: f.x.ticks(f.right - f.left > 260 ? 5 : 2) }),
    split(state.prior).map(([sex, x]) => [
      band(f, { x, y: [0, numbers.terms[sex].likelihood], role: 'data', look: FILL[sex] }),
      rectangle(
        { left: f.x(x[0]), right: f.x(x[1]), top: middle - 5, bottom: middle + 5 },
        `area ${classOf({ role: 'model', look: FILL[sex] })}`,
      ),
    ]),
    areaLabels(context, numbers, f),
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
