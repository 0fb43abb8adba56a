import type { Lab } from '../../engine/index.ts';
import { bellOf } from '../../figure-kit/bell.ts';
import type { Memo } from '../../figure-kit/memo.ts';
import { fixed, short } from '../../text/format.ts';
import { distancesOf } from './measure-distances.ts';
import { intervalsOf } from './measure-intervals.ts';
import { fields, type State } from './state.ts';
import { TRUTH } from './truth.ts';

const VARIANCE = TRUTH.sigma ** 2;

/** Enough cats for the largest samples, so that sliding the size draws none afresh. */
const cats = (lab: Lab, samples: number, seed: number) =>
  Float64Array.from(lab.sample('normal', TRUTH, { count: samples * fields.size.max, seed }));

/** A typed array goes into the core in one copy, with no check of each value's type. */
function typed(list: number[]): Float64Array {
  const values = new Float64Array(list.length);
  values.set(list);
  return values;
}

export function measure(lab: Lab, { size, samples, seed, unbiased, z, centre }: State, memo: Memo) {
  const run = lab.splitSamples(memo(cats, lab, samples, seed).subarray(0, samples * size), size);
  const tally = (values: Float64Array, truth: number, from: number, to: number) => {
    return { ...lab.histogram(values, { from, to, bins: 40 }), from, to, truth, average: lab.describe(values).mean };
  };
  const allMeans = typed(run.means);
  const means = tally(allMeans, TRUTH.mu, 3, 5);
  const estimates = unbiased ? run.unbiasedVariances : run.variances;
  const variances = tally(typed(estimates), VARIANCE, 0, 0.8);
  const [lastMean = 0, lastVariance = 0] = [run.means.at(-1), estimates.at(-1)];
  const intervals = intervalsOf(lab, allMeans, run.lastSample, z);
  const distances = centre === null ? undefined : distancesOf(lab, run.lastSample, centre, memo);
  const squares = (value: number | undefined): string => (value === undefined ? '' : fixed(value));
  return {
    means,
    variances,
    intervals,
    distances,
    lastMean,
    lastSample: run.lastSample,
    truthBell: memo(bellOf, lab, TRUTH),
    lastBell: bellOf(lab, { mu: lastMean, sigma: Math.sqrt(lastVariance) }),
    readings: {
      size: short(size),
      fewer: short(size - 1),
      samples: short(samples),
      mu: short(TRUTH.mu),
      variance: short(VARIANCE),
      lastMean: fixed(lastMean, 2),
      lastVariance: fixed(lastVariance, 2),
      averageMean: fixed(means.average),
      averageVariance: fixed(variances.average),
      expected: fixed(run.shrinkage * VARIANCE),
      z: short(z),
      caught: `${fixed((100 * intervals.caught) / samples, 1)}%`,
      drop: fixed(intervals.drop, 2),
      fromCentre: squares(distances?.fromCentre),
      fromTruth: squares(distances?.fromTruth),
      fromFit: squares(distances?.fromFit),
    },
  };
}

export type Numbers = ReturnType<typeof measure>;
export type Tally = Numbers['means'];
