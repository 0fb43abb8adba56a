import { greatest, minIndex, range } from 'd3-array';
import type { Lab } from '../../engine/index.ts';
import { bellOf } from '../../figure-kit/bell.ts';
import type { Memo } from '../../figure-kit/memo.ts';
import { strengthStops } from '../../figure-kit/strength.ts';
import { precise, short, significant } from '../../text/format.ts';
import { COUNT, type Points, pointsOf, TRUTH } from './points.ts';
import { fields, type State } from './state.ts';

export const DEGREES = range(fields.degree.max + 1);
export const DECAYS = strengthStops(fields.decay.step, fields.decay.max);
/** Where curves are drawn. */
export const ACROSS = range(-200, 201).map((i) => i / 200);

/** A curve through every point misses them only by rounding, which is far below this. */
const ROUNDING = 1e-17;
const amount = (value: number): string => (value < ROUNDING ? '0' : significant(value));

/** The core may refuse a weaker prior than this, whose fit would be the same to every digit shown. */
const solvable = (decay: number): number => decay && Math.max(decay, 1e-30);

const truthOf = (lab: Lab): number[] => lab.polynomial(ACROSS, TRUTH);
const spreadsOf = (lab: Lab): number[] => DECAYS.map((decay) => lab.priorSpread(decay));

const errorsOf = (lab: Lab, training: Points, heldOut: Points, degrees: number[], decays: number[]) =>
  lab.validationCurve(training.x, training.y, heldOut.x, heldOut.y, { degrees, decays });

/** Two more curves through all the points, which pass above and below the first at x = 0. */
const rivalsOf = (lab: Lab, { x, y }: Points, constant: number): number[][] =>
  [-1.5, 1.5].map((shift) =>
    lab.polynomial(ACROSS, lab.fitPolynomial([...x, 0], [...y, constant + shift], { degree: COUNT }).weights),
  );

export function measure(lab: Lab, { degree, decay, against, seed, y }: State, memo: Memo) {
  const { training: drawn, heldOut } = memo(pointsOf, lab, seed);
  const training = { x: drawn.x, y: y ?? drawn.y };
  const { status, weights } = lab.fitPolynomial(training.x, training.y, { degree, decay: solvable(decay) });
  const isUnique = status === 'ok';
  const { error, misfit, penalty } = lab.polynomialLosses(training.x, training.y, weights, { decay });
  const heldOutError = isUnique ? lab.polynomialLosses(heldOut.x, heldOut.y, weights).error : Number.NaN;
  const [degrees, decays] = against === 'degree' ? [DEGREES, [solvable(decay)]] : [[degree], DECAYS];
  const errors = memo(errorsOf, lab, training, heldOut, degrees, decays);
  const lowest = minIndex(errors.heldOut);
  const spread = lab.priorSpread(decay);
  const largest = greatest(weights.slice(1), (weight) => Math.abs(weight));
  const bell = decay > 0 ? bellOf(lab, { mu: 0, sigma: spread }) : undefined;
  return {
    training,
    heldOut,
    weights,
    isUnique,
    errors,
    lowest,
    spread,
    trainingError: error,
    heldOutError,
    truth: memo(truthOf, lab),
    curve: lab.polynomial(ACROSS, weights),
    predictions: lab.polynomial(training.x, weights),
    rivals: isUnique ? [] : rivalsOf(lab, training, weights[0] ?? 0),
    spreads: memo(spreadsOf, lab),
    bell,
    parabola: bell ? lab.polynomial(bell.x, [0, 0, decay / 2]) : [],
    readings: {
      case: decay > 0 ? 'prior' : isUnique ? 'flat' : 'flat not-unique',
      degree: short(degree),
      weightCount: short(weights.length),
      decay: precise(decay, 3),
      spread: decay > 0 ? precise(spread, 3) : '∞',
      trainingError: amount(error),
      misfit: amount(misfit),
      penalty: amount(penalty),
      ...(isUnique && { heldOutError: amount(heldOutError) }),
      ...(isUnique && largest !== undefined && { largestWeight: precise(Math.abs(largest), 3) }),
      leastError: amount(errors.heldOut[lowest] ?? 0),
      ...(against === 'degree' && { bestDegree: short(lowest) }),
      ...(against === 'decay' && { bestDecay: precise(DECAYS[lowest] ?? 0) }),
    },
  };
}

export type Numbers = ReturnType<typeof measure>;
