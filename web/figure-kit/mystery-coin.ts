// A coin of hidden bias, and its flips, from a seed.
import type { Lab } from '../engine/index.ts';

const BIASES = [0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85];
/** Past every seed that a scene can have, so that a coin's bias owes nothing to any coin's flips. */
const BIAS_SEEDS = 1e9;

export function biasOf(lab: Lab, seed: number): number {
  const evenly = { p: BIASES.map(() => 1 / BIASES.length) };
  const [pick = 0] = lab.sample('categorical', evenly, { count: 1, seed: BIAS_SEEDS + seed });
  return BIASES[pick] ?? 0.5;
}

/** A seed stands for a coin and all its flips. This counts the heads in one stretch of them. */
export function headsIn(lab: Lab, seed: number, skip: number, count: number): number {
  return lab.sampleCounts('bernoulli', { p: biasOf(lab, seed) }, { count, seed, skip })[1] ?? 0;
}
