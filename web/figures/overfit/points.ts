// The made-up data: a cubic, plus normal noise of σ = 1.
import type { Lab } from '../../engine/index.ts';

export interface Points {
  x: number[];
  y: number[];
}

export const TRUTH = [1, 12, -2, -14];
export const COUNT = 10;

/** −0.99, −0.97 and so on to 0.99. Each has a held-out point, and one in each ten has a training point too. */
const PLACES = Array.from({ length: 100 }, (_, i) => (2 * i - 99) / 100);
/** Past the random numbers that the noise uses. */
const AFTER_NOISE = 1000;

export function pointsOf(lab: Lab, seed: number): Record<'training' | 'heldOut', Points> {
  const noise = lab.sample('normal', { mu: 0, sigma: 1 }, { count: COUNT + PLACES.length, seed });
  const noisy = (x: number[], first: number): number[] =>
    lab.polynomial(x, TRUTH).map((height, i) => height + (noise[first + i] ?? 0));
  const picks = lab.sample('categorical', { p: Array(10).fill(0.1) }, { count: COUNT, seed, skip: AFTER_NOISE });
  const x = picks.map((pick, i) => PLACES[10 * i + pick] ?? 0);
  return {
    // Rounded as a drag would leave them, and so that they can be typed into Python.
    training: { x, y: noisy(x, 0).map((y) => Number(y.toFixed(1))) },
    heldOut: { x: PLACES, y: noisy(PLACES, COUNT) },
  };
}
