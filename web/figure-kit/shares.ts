import type { Quantity } from '../controls/quantity.ts';
import type { Lab } from '../engine/index.ts';
import { PROBABILITY } from '../state/fields.ts';
import type { Role } from '../text/markup.ts';

/** For each figure, the boxes that have been typed into one after another, and the probabilities that this led to. */
const typing = new WeakMap<Node, { result: string; outcomes: number[] }>();

/**
 * Probabilities that keep summing to 1. A drag keeps working from them as they were when it began,
 * so pulling one to 1 and back loses nothing. Typing spares the boxes that were just typed.
 */
export function sharesOf(
  lab: Lab,
  p: number[],
  role: Role,
  name: (outcome: number) => string,
  set: (p: number[]) => void,
  keep: number[] = [],
): Quantity[] {
  return p.map((value, k) => ({
    name: name(k),
    role,
    value,
    range: PROBABILITY,
    decimals: 3,
    set: (next) => set(lab.withProbability(p, k, next, keep)),
    type(next, figure) {
      const last = typing.get(figure);
      const typed = last?.result === p.join() ? last.outcomes : [];
      const result = lab.withProbability(p, k, next, [...keep, ...typed]);
      typing.set(figure, { result: result.join(), outcomes: [...typed, k] });
      set(result);
    },
  }));
}
