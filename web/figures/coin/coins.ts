// Where the flips come from.
import type { Lab } from '../../engine/index.ts';
import { biasOf, headsIn } from '../../figure-kit/mystery-coin.ts';

/** Published totals. NOTICE.md credits them. */
export const EXPERIMENTS = {
  kerrich: { heads: 5067, flips: 10_000 },
  bartos: { heads: 175_420, flips: 350_757 },
  sameSide: { heads: 178_078, flips: 350_757 },
};

export type Experiment = keyof typeof EXPERIMENTS;

/** The most coins that the widest figure lays out. */
export const MOST_SHOWN = 40;

export function mysteryCoin(lab: Lab, seed: number, flips: number) {
  const bias = biasOf(lab, seed);
  const count = Math.min(flips, MOST_SHOWN);
  return {
    bias,
    heads: headsIn(lab, seed, 0, flips),
    latest: lab.sample('bernoulli', { p: bias }, { count, seed, skip: flips - count }),
  };
}
