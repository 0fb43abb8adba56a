import { minIndex } from 'd3-array';
import type { Lab } from '../../engine/index.ts';
import type { Memo } from '../../figure-kit/memo.ts';
import { chance, fixed, short, term } from '../../text/format.ts';
import type { State } from './state.ts';
import { flipped, judged, rolled } from './trials.ts';

const sidesOf = (lab: Lab, p: number): number[] => [0, 1].map((side) => lab.pdf('bernoulli', { p }, side));

const known = (p: number[]): number[] | undefined => (p.some(Number.isNaN) ? undefined : p);

/** Where the posterior is highest, from its mode and its density at the two ends. */
function caseOf(mode: number, density: number[]) {
  const higherEnd = Math.max(density[0] ?? 0, density.at(-1) ?? 0);
  if (Number.isNaN(mode)) return higherEnd === Infinity ? 'u-shaped' : 'flat';
  return higherEnd === Infinity ? 'unbounded' : higherEnd > 0 ? 'boundary' : 'interior';
}

const likelihoodInterval = (lab: Lab, heads: number, flips: number) =>
  flips > 0 ? lab.fit('binomial', [heads], { fixed: { n: flips } }).intervals.p : undefined;

function coinOf(lab: Lab, state: State, memo: Memo) {
  const { heads, flips, strength, peak, alpha, beta } = state;
  const prior = lab.coinPrior(strength, { peak, ...(alpha !== null && { alpha }), ...(beta !== null && { beta }) });
  const shape = { alpha: prior.alpha, beta: prior.beta };
  const posterior = lab.coinPosterior(heads, flips, shape);
  const curves = lab.coinCurves(heads, flips, shape);
  const interval = memo(likelihoodInterval, lab, heads, flips);
  return {
    prior,
    posterior,
    curves,
    interval,
    case: caseOf(posterior.mode, curves.posterior),
    /** The prior's density under its handle. */
    height: lab.pdf('beta', shape, prior.peak),
    readings: {
      heads: short(heads),
      tails: short(flips - heads),
      flips: short(flips),
      peak: short(prior.peak),
      alpha: short(prior.alpha),
      beta: short(prior.beta),
      imaginaryHeads: term(short(prior.heads)),
      imaginaryTails: term(short(prior.tails)),
      posteriorAlpha: short(posterior.alpha),
      posteriorBeta: short(posterior.beta),
      mean: chance(posterior.mean),
      low: chance(posterior.interval[0]),
      high: chance(posterior.interval[1]),
      ...(interval && { likelihoodLow: chance(interval[0]), likelihoodHigh: chance(interval[1]) }),
    },
  };
}

export type Coin = ReturnType<typeof coinOf>;

export function measure(lab: Lab, state: State, memo: Memo) {
  const coin = state.object === 'coin' ? coinOf(lab, state, memo) : undefined;
  const trials = coin ? memo(flipped, lab, state.seed, state.heads, state.flips) : memo(rolled, lab, state.rolls);
  const { counts } = trials;
  const strength = coin?.prior.strength ?? state.strength;
  const mle = known(lab.smoothedProportions(counts, 0));
  const map = coin
    ? known([coin.posterior.mode])?.flatMap((p) => sidesOf(lab, p))
    : known(lab.smoothedProportions(counts, strength));
  const later = memo(judged, lab, trials, coin ? { peak: sidesOf(lab, coin.prior.peak) } : {});
  const [loss, mleLoss] = [map, mle].map((p) => later && p && lab.crossEntropy(later.proportions, p));
  // The outcome that the numbers are about: heads, or the die's rarest face.
  const outcome = coin ? 1 : minIndex(counts);
  const ofDie = { rolls: short(state.rolls), face: short(outcome + 1), count: short(counts[outcome] ?? 0) };
  return {
    coin,
    counts,
    outcomes: trials.outcomes,
    strength,
    /** Whether the prior is one that imaginary counts can stand for. */
    countable: !coin || (coin.prior.heads >= 0 && coin.prior.tails >= 0),
    mle,
    map,
    later,
    loss,
    readings: {
      case: coin?.case ?? 'die',
      strength: short(strength),
      ...coin?.readings,
      ...(!coin && ofDie),
      ...(mle && { mle: chance(mle[outcome] ?? 0) }),
      ...(map && { map: chance(map[outcome] ?? 0) }),
      ...(loss !== undefined && { loss: fixed(loss) }),
      ...(mleLoss !== undefined && { mleLoss: fixed(mleLoss) }),
      ...(later && { guessingLoss: fixed(later.guessing), laterCount: short(later.counts[coin ? 0 : outcome] ?? 0) }),
    },
  };
}

export type Numbers = ReturnType<typeof measure>;
