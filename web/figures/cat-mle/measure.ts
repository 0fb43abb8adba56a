import cats from '../../data/cats.json' with { type: 'json' };
import type { Families, Lab } from '../../engine/index.ts';
import { bellOf } from '../../figure-kit/bell.ts';
import type { Memo } from '../../figure-kit/memo.ts';
import { fixed, percent, short } from '../../text/format.ts';
import { fields, type State } from './state.ts';

const weights = new Float64Array(cats.bodyKg);
/** The cats were weighed to 0.1 kg, so each bin is centred on one such weight. */
export const BIN = 0.1;

const sweep = (parameter: keyof Families['normal'], points: number) => ({
  parameter,
  from: fields[parameter].min,
  to: fields[parameter].max,
  points,
});

/** The core's ℓ, upside down and for one cat. */
const asLoss = (logLikelihood: number): number => -logLikelihood / weights.length;

function summary(lab: Lab) {
  const best = lab.fit('normal', weights);
  const sums = lab.describe(weights);
  return {
    best,
    bestLoss: asLoss(best.logLikelihood),
    histogram: lab.histogram(weights, { from: 2 - BIN / 2, to: 4 - BIN / 2, bins: 20 }),
    map: lab.likelihoodGrid('normal', best.params, weights, sweep('mu', 101), sweep('sigma', 96)),
    readings: {
      bestMu: fixed(best.params.mu),
      bestSigma: fixed(best.params.sigma),
      bestLog: fixed(best.logLikelihood),
      bestLoss: fixed(asLoss(best.logLikelihood)),
      count: short(sums.count),
      sum: short(sums.sum),
      squares: fixed(sums.sumOfSquares),
      variance: fixed(sums.variance, 4),
      unbiasedVariance: fixed(sums.unbiasedVariance, 4),
      belowTwo: percent(lab.probability('normal', best.params, -Infinity, 2 - BIN / 2)),
    },
  };
}

// A slice depends only on the parameter that it holds still.
const alongMu = (lab: Lab, sigma: number) =>
  lab.likelihoodCurve('normal', { mu: fields.mu.min, sigma }, weights, sweep('mu', 81));
const alongSigma = (lab: Lab, mu: number) =>
  lab.likelihoodCurve('normal', { mu, sigma: fields.sigma.min }, weights, sweep('sigma', 81));

export function climb(lab: Lab, { mu, sigma, rate }: State, steps: number) {
  return lab.ascend('normal', { mu, sigma }, weights, { stepSize: rate, steps, tolerance: 1e-4 });
}

export function measure(lab: Lab, state: State, memo: Memo) {
  const known = memo(summary, lab);
  const { best } = known;
  const { path, ending } = climb(lab, state, state.steps);
  const here = path.at(-1) as (typeof path)[number];
  const { params } = here;
  const losses = path.map(({ logLikelihood }) => asLoss(logLikelihood));
  return {
    ...known,
    path,
    ending,
    here,
    losses,
    bell: bellOf(lab, params),
    // At the peak there is no uphill, only rounding.
    uphill: best.logLikelihood - here.logLikelihood > 0.01 ? lab.gradient('normal', params, weights) : undefined,
    alongMu: memo(alongMu, lab, params.sigma),
    alongSigma: memo(alongSigma, lab, params.mu),
    readings: {
      ...known.readings,
      mu: short(params.mu, 3),
      sigma: short(params.sigma, 3),
      logLikelihood: fixed(here.logLikelihood),
      loss: fixed(asLoss(here.logLikelihood)),
      steps: short(path.length - 1),
      rate: short(state.rate),
      shortfall: fixed(lab.logLikelihoodRatio('normal', best.params, params, weights)),
    },
  };
}

export type Numbers = ReturnType<typeof measure>;
