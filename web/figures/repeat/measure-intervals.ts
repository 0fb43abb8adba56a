// Each sample's interval for μ, with σ known: z standard errors on each side of its estimate.
import type { Interval, Lab } from '../../engine/index.ts';
import { TRUTH } from './truth.ts';

export const MOST_STACKED = 100;
const Z_95 = 1.96;

export function intervalsOf(lab: Lab, means: Float64Array, lastSample: number[], z: number) {
  const { params, logLikelihood, standardErrors } = lab.fit('normal', lastSample, { fixed: { sigma: TRUTH.sigma } });
  const sigma = standardErrors.mu ?? 0;
  // The core's interval is the one at Z_95. Any other z is that interval for a σ that is changed in proportion.
  const fixed = { sigma: (sigma * z) / Z_95 };
  const around = (mean: number): Interval => lab.fit('normal', [mean], { fixed }).exactIntervals.mu ?? [mean, mean];
  // An interval catches the truth just when its middle is within that same reach of the truth.
  const [from, to] = around(TRUTH.mu);
  const [caught = 0] = lab.histogram(means, { from, to, bins: 1 }).counts;
  const last = around(params.mu);
  const sweep = { parameter: 'mu', from: params.mu - 4 * sigma, to: params.mu + 4 * sigma, points: 49 } as const;
  return {
    /** The newest is first. */
    latest: [...means.subarray(-MOST_STACKED)].reverse().map(around),
    caught,
    last,
    top: logLikelihood,
    drop: lab.logLikelihoodRatio('normal', params, { ...params, mu: last[1] }, lastSample),
    log: lab.likelihoodCurve('normal', params, lastSample, sweep),
  };
}
