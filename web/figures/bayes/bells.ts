// The two bells, and their heights at the cat's weight.
import { svg } from 'lit-html';
import { handle, surface } from '../../controls/handle.ts';
import type { Quantity } from '../../controls/quantity.ts';
import { outlineOf } from '../../figure-kit/bell-marks.ts';
import { xAxis } from '../../plot/axes.ts';
import { cat } from '../../plot/glyphs/cat.ts';
import { area, dot, rule } from '../../plot/marks.ts';
import { type Panel, pinned } from '../../plot/panel.ts';
import { type Numbers, SEXES, type Sex } from './measure.ts';
import type { Context } from './parts.ts';
import { LETTER, type Tag, tags } from './sexes.ts';
import { words } from './words.ts';

/** Under a panel, where its handle slides. */
export const STRIP = 28;
const CAT = svg`<circle class="knob" r="13" /><circle class="halo" r="13" />${cat({ x: -1, y: 8.5 }, 17)}`;

/** The axis of weights with the cat on it, and the cat's handle. */
export function weightAxis({ language }: Context, f: Panel, weight: Quantity, twin = false) {
  return {
    axis: xAxis(f, words[language].weightAxis, { drop: STRIP, ticks: f.x.ticks(f.right - f.left > 260 ? 7 : 4) }),
    grips: [
      surface(f, { x: [weight, f.x] }),
      handle({ at: { x: f.x(weight.value), y: f.bottom + STRIP / 2 }, x: [weight, f.x], shape: CAT, twin }),
    ],
  };
}

function names({ state, language, shows }: Context, { fits, terms, mle, readings }: Numbers, f: Panel): unknown {
  const name = (sex: Sex, align: number): Tag => {
    const { x, y } = pinned(f, fits[sex].mu, fits[sex].bell.peak);
    return { x, y: y - 5, align, text: words[language].bell[sex], role: 'data', look: 'small', optional: true };
  };
  const value = (sex: Sex, text: string): Tag => {
    const { x, y } = pinned(f, state.weight, terms[sex].likelihood);
    // Each goes on the outer side of its own bell.
    const toLeft = state.weight < fits[sex].mu;
    return {
      x: x + (toLeft ? -7 : 7),
      // Clear of its dot, which it must pass over at the panel's edge.
      y: y - 7,
      align: Number(toLeft),
      text: `${LETTER[sex]} ${text}${shows('mle') && mle === sex ? ' MLE' : ''}`,
      look: 'small',
    };
  };
  const values = [value('male', readings.maleLikelihood), value('female', readings.likelihood)];
  return tags({ ...f, right: f.right + 8 }, [
    ...(shows('likelihoods') ? values.sort((a, b) => b.y - a.y) : []),
    name('male', 0),
    name('female', 0.5),
  ]);
}

export function bells(context: Context, numbers: Numbers, f: Panel): unknown[] {
  const { state, shows } = context;
  const { fits, terms } = numbers;
  const heights = SEXES.map((sex) => terms[sex].likelihood);
  return [
    area(f, { ...outlineOf(f, fits.male.bell), role: 'data', look: 'half', edge: true }),
    area(f, { ...outlineOf(f, fits.female.bell), role: 'data', edge: true }),
    rule(f, {
      x: state.weight,
      to: Math.max(...heights),
      role: 'data',
      look: shows('likelihoods') ? 'bold' : 'dotted',
    }),
    shows('likelihoods') ? heights.map((y) => dot(f, { x: state.weight, y, role: 'data', radius: 4.5 })) : '',
    names(context, numbers, f),
  ];
}
