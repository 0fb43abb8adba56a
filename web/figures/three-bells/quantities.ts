// The points and the means, as the handles and the boxes share them.
import type { Quantity } from '../../controls/quantity.ts';
import { type Range, within } from '../../state/fields.ts';
import type { Row } from './measure.ts';
import type { Context } from './parts.ts';
import { type State, VALUES } from './state.ts';
import { words } from './words.ts';

/** Narrow bells over close points would be slivers on the whole axis. */
const CLOSE_UP = { min: 18, max: 22, step: 0.05 };
/** Cats need more room than dots. */
const TAILS = { ...VALUES, min: 11, max: 29 };

function visibleRange({ means, sigma, cats, sample }: State, data: number[]): Range {
  const ends = [...data, ...means.flatMap((mu) => [mu - 3 * sigma, mu + 3 * sigma])];
  if (ends.every((x) => x > CLOSE_UP.min && x < CLOSE_UP.max)) return CLOSE_UP;
  return cats && sample === 'own' && [...data, ...means].every((x) => within(TAILS, x)) ? TAILS : VALUES;
}

export function quantitiesFor({ state, set, language, hold }: Context, data: number[]) {
  const w = words[language];
  const range = hold('range', visibleRange(state, data));
  const entry = (key: 'points' | 'means', i: number, name: string): Quantity => ({
    name,
    role: key === 'points' ? 'data' : 'model',
    value: state[key][i] ?? 0,
    range,
    set: (value) => set((latest) => ({ [key]: latest[key].map((old, k) => (k === i ? value : old)) })),
  });
  return {
    range,
    /** The index of the selected point. */
    lit: Math.min(state.selected, state.points.length) - 1,
    point: (i: number) => entry('points', i, w.point(i + 1)),
    mean: ({ index, name }: Row) => entry('means', index, w.meanOf(name)),
  };
}

export type Quantities = ReturnType<typeof quantitiesFor>;
