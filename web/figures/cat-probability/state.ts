import type { Declaration, StateOf } from '../../state/declaration.ts';
import { number } from '../../state/fields.ts';

export const WEIGHTS = { min: 1.5, max: 6.5, step: 0.05 };

export const fields = {
  from: number(4, WEIGHTS),
  to: number(5, WEIGHTS),
  mu: number(4, { min: 2.5, max: 5.5, step: 0.05 }),
  sigma: number(0.5, { min: 0.1, max: 1, step: 0.01 }),
};

export type State = StateOf<typeof fields>;

export const declaration: Declaration<State> = {
  fields,
  conflict: ({ from, to }) =>
    from > to
      ? { en: `from (${from}) must not exceed to (${to}).`, ko: `from 값(${from})은 to 값(${to})보다 클 수 없습니다.` }
      : undefined,
};
