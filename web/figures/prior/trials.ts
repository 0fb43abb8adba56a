// The real flips or rolls, and the held-out ones that come next. A coin's outcomes are tails and then heads.
import { range } from 'd3-array';
import type { Lab } from '../../engine/index.ts';
import { LOADED } from '../../figure-kit/loaded-die.ts';
import { biasOf, headsIn } from '../../figure-kit/mystery-coin.ts';
import { fields } from './state.ts';

export const HELD_OUT = 1000;
/** The most that a row holds. */
const MOST_SHOWN = 30;
/** That of the `die` figure's opening scene. */
const DIE_SEED = 2;

export interface Trials {
  counts: number[];
  /** The outcomes in order, if they are few. */
  outcomes: number[] | undefined;
  later: { counts: number[]; outcomes: number[] } | undefined;
}

export function flipped(lab: Lab, seed: number, heads: number, flips: number): Trials {
  const counts = [flips - heads, heads];
  const few = flips <= MOST_SHOWN;
  // Counts that are someone's own have no order, and no coin to flip on.
  if (headsIn(lab, seed, 0, flips) !== heads)
    return { counts, outcomes: few ? range(flips).map((i) => Number(i < heads)) : undefined, later: undefined };
  const coin = { p: biasOf(lab, seed) };
  const next = { seed, skip: flips };
  return {
    counts,
    outcomes: few ? lab.sample('bernoulli', coin, { count: flips, seed }) : undefined,
    later: {
      counts: lab.sampleCounts('bernoulli', coin, { ...next, count: HELD_OUT }),
      outcomes: lab.sample('bernoulli', coin, { ...next, count: MOST_SHOWN }),
    },
  };
}

export function rolled(lab: Lab, rolls: number): Trials {
  const next = { seed: DIE_SEED, skip: rolls };
  return {
    counts: lab.sampleCounts('categorical', LOADED, { count: rolls, seed: DIE_SEED }),
    outcomes: undefined,
    later: {
      counts: lab.sampleCounts('categorical', LOADED, { ...next, count: HELD_OUT }),
      outcomes: lab.sample('categorical', LOADED, { ...next, count: MOST_SHOWN }),
    },
  };
}

/** Where the strengths lie along an axis, on which the first few imaginary counts matter most. */
export const along = Math.log1p;
export const strengthAt = Math.expm1;

const STRENGTHS = [0, 0.001, 0.01, ...range(1, 121).map((i) => strengthAt((i / 120) * along(fields.strength.max)))];

/** The held-out loss at every strength of a prior with this peak, and that of guessing. */
export function judged(lab: Lab, { counts, later }: Trials, options: { peak?: number[] }) {
  if (!later) return undefined;
  const losses = lab.smoothingLosses(counts, later.counts, STRENGTHS, options);
  // With no real counts, a strength of 0 gives no estimate.
  const first = Number.isNaN(losses[0]) ? 1 : 0;
  const nothing = counts.map(() => 0);
  return {
    ...later,
    proportions: lab.smoothedProportions(later.counts, 0),
    x: STRENGTHS.slice(first).map(along),
    losses: losses.slice(first),
    guessing: lab.entropy(lab.smoothedProportions(nothing, 1)),
  };
}
