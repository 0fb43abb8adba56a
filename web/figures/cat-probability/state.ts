import type { Declaration, StateOf } from '../../state/declaration.ts';
import { flag, number } from '../../state/fields.ts';

export const WEIGHTS = { min: 1.5, max: 6.5, step: 0.05 };

export const fields = {
  /** The low end of the range, in kg. */
  from: number(4, WEIGHTS),
  /** Its high end. */
  to: number(5, WEIGHTS),
  /** The bell’s mean, in kg. */
  mu: number(4, { min: 2.5, max: 5.5, step: 0.05 }),
  /** Its standard deviation. */
  sigma: number(0.5, { min: 0.1, max: 1, step: 0.01 }),
  /** A close-up in which the bell holds still. It is built from the parts `cats`, `curve` and `scale`. */
  zoom: flag(false),
};

export type State = StateOf<typeof fields>;

export const declaration: Declaration<State> = {
  fields,
  conflict: ({ from, to }) =>
    from > to
      ? { en: `from (${from}) must not exceed to (${to}).`, ko: `from 값(${from})은 to 값(${to})보다 클 수 없습니다.` }
      : undefined,
};
