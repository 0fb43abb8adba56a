import cats from '../../data/cats.json' with { type: 'json' };
import type { Lab } from '../../engine/index.ts';
import { bellOf } from '../../figure-kit/bell.ts';
import type { Memo } from '../../figure-kit/memo.ts';
import { chance, fixed, short, significant } from '../../text/format.ts';
import { fields, type State } from './state.ts';

export const SEXES = ['female', 'male'] as const;
export type Sex = (typeof SEXES)[number];

export const WEIGHTS: [number, number] = [fields.weight.min, fields.weight.max];
const EVERY_WEIGHT = { from: WEIGHTS[0], to: WEIGHTS[1], points: 176 };
const IS_FEMALE = [...cats.sex].map((sex) => Number(sex === 'F'));

function fitBells(lab: Lab) {
  const fitted = (isFemale: number) => {
    const weights = cats.bodyKg.filter((_, i) => IS_FEMALE[i] === isFemale);
    const { params } = lab.fit('normal', weights);
    return { count: weights.length, ...params, bell: bellOf(lab, params) };
  };
  return { female: fitted(1), male: fitted(0) };
}

type Fits = ReturnType<typeof fitBells>;

const ruleOver = (lab: Lab, { female, male }: Fits, prior: number, span: typeof EVERY_WEIGHT) =>
  lab.posteriorCurves([prior, 1 - prior], [female.mu, male.mu], [female.sigma, male.sigma], span);

function ruleAt(lab: Lab, fits: Fits, prior: number, weight: number) {
  const { classes, evidence } = ruleOver(lab, fits, prior, { from: weight, to: weight, points: 1 });
  const termsOf = (k: number) => ({
    likelihood: classes[k]?.likelihood[0] ?? 0,
    area: classes[k]?.joint[0] ?? 0,
    posterior: classes[k]?.posterior[0] ?? 0,
  });
  return { female: termsOf(0), male: termsOf(1), evidence: evidence[0] ?? 0 };
}

function posteriorCurve(lab: Lab, fits: Fits, prior: number) {
  const { x, classes } = ruleOver(lab, fits, prior, EVERY_WEIGHT);
  return { x, y: classes[0]?.posterior ?? [] };
}

const fitSigmoid = (lab: Lab) => lab.fitLogistic(cats.bodyKg, IS_FEMALE).params;

const density = (value: number): string => (value >= 1 ? fixed(value) : significant(value));
/** Three decimals would make certainty of what is not. */
const probability = (p: number, other: number): string => (other > 0 && other < 0.001 ? '> 0.999' : chance(p));

/** Neither, where they differ by no more than rounding. */
const larger = (female: number, male: number): Sex | undefined =>
  Math.abs(female - male) <= 1e-12 * male ? undefined : female > male ? 'female' : 'male';

export function measure(lab: Lab, { weight, prior, curve }: State, memo: Memo) {
  const fits = memo(fitBells, lab);
  const { female, male, evidence } = ruleAt(lab, fits, prior, weight);
  const even = ruleAt(lab, fits, 0.5, weight);
  const traced = curve ? memo(posteriorCurve, lab, fits, prior) : undefined;
  const [mle, map] = [larger(female.likelihood, male.likelihood), larger(female.posterior, male.posterior)];
  return {
    fits,
    terms: { female, male },
    mle,
    map,
    curve: traced && { ...traced, sigmoid: lab.sigmoid(traced.x, memo(fitSigmoid, lab)) },
    readings: {
      weight: short(weight),
      prior: chance(prior),
      malePrior: probability(1 - prior, prior),
      likelihood: density(female.likelihood),
      maleLikelihood: density(male.likelihood),
      area: density(female.area),
      maleArea: density(male.area),
      evidence: density(evidence),
      posterior: chance(female.posterior),
      malePosterior: probability(male.posterior, female.posterior),
      evenPosterior: chance(even.female.posterior),
      // The areas are equal when each sex's prior is in proportion to the other's likelihood.
      tiePrior: probability(even.male.posterior, even.female.posterior),
      females: short(fits.female.count),
      males: short(fits.male.count),
      case: mle && map && mle !== map ? 'overruled' : 'agreed',
    },
  };
}

export type Numbers = ReturnType<typeof measure>;
