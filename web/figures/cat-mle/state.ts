import type { Declaration, StateOf } from '../../state/declaration.ts';
import { count, number } from '../../state/fields.ts';

/** The bell on screen is where `steps` steps of gradient ascent lead from (mu, sigma). */
export const fields = {
  mu: number(3.5, { min: 1.8, max: 3.8, step: 0.01 }),
  sigma: number(0.9, { min: 0.3, max: 1.1, step: 0.01 }),
  steps: count(0, 500),
  rate: number(0.1, { min: 0.01, max: 0.5, step: 0.01 }),
};

export type State = StateOf<typeof fields>;
export const declaration: Declaration<State> = { fields };
