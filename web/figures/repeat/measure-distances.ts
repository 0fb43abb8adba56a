// The mean squared distance of a sample from a point, which is the variance that is fitted with μ held there.
import { range } from 'd3-array';
import type { Lab } from '../../engine/index.ts';
import type { Memo } from '../../figure-kit/memo.ts';
import { fields } from './state.ts';
import { TRUTH } from './truth.ts';

const squaresFrom = (lab: Lab, cats: number[], mu: number): number =>
  lab.fit('normal', cats, { fixed: { mu } }).params.sigma ** 2;

function curveOf(lab: Lab, cats: number[]) {
  const x = range(fields.centre.min, fields.centre.max + 0.01, 0.05);
  return { x, y: x.map((mu) => squaresFrom(lab, cats, mu)) };
}

export const distancesOf = (lab: Lab, cats: number[], centre: number, memo: Memo) => ({
  centre,
  curve: memo(curveOf, lab, cats),
  fromCentre: squaresFrom(lab, cats, centre),
  fromTruth: squaresFrom(lab, cats, TRUTH.mu),
  fromFit: lab.describe(cats).variance,
});

export type Distances = ReturnType<typeof distancesOf>;
