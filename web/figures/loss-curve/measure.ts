import { range } from 'd3-array';
import type { Lab } from '../../engine/index.ts';
import type { Memo } from '../../figure-kit/memo.ts';
import { chance, fixed, short, significant } from '../../text/format.ts';
import { fields, type State } from './state.ts';

/** The far ones carry a curve over q right up to its ends, where the cross-entropy has no limit. */
const LOGITS = [-1000, -10, ...range(-70, 71).map((tenths) => tenths / 10), 10, 1000];

/** A loss or a slope. What rounding leaves of one at its minimum is shown as 0. */
const amount = (value: number): string =>
  Math.abs(value) < 1e-14 ? '0' : Math.abs(value) < 0.1 ? significant(value) : fixed(value);

const probability = (q: number): string => chance(q, 4);

const guessingAmong = (lab: Lab, classes: number): number => lab.entropy(Array(classes).fill(1 / classes));

/** All that stays the same while the prediction is dragged. */
function backdrop(lab: Lab, target: number) {
  return {
    curves: { z: LOGITS, ...lab.binaryLosses(LOGITS, target) },
    lowest: { z: lab.logit(target), q: target, loss: lab.entropy([target, 1 - target]) },
    guessing: { two: guessingAmong(lab, 2), ten: guessingAmong(lab, 10) },
  };
}

/** The whole race, of which `steps` shows the beginning. */
function raceFrom(lab: Lab, start: number, target: number, stepSize: number) {
  const paths = lab.descendLogit(start, target, { stepSize, steps: fields.steps.max });
  const runner = (loss: keyof typeof paths) => {
    const along = lab.binaryLosses(paths[loss], target);
    const side = Math.sign(target - 0.5);
    return {
      z: paths[loss],
      q: along.q,
      loss: along[loss],
      /** The first step on the label's side of one half: 0 if it starts there, and −1 if there is none. */
      turn: paths[loss].findIndex((z) => side * z > 0),
    };
  };
  return { crossEntropy: runner('crossEntropy'), squaredError: runner('squaredError') };
}

export function measure(lab: Lab, { logit, label, smoothing, steps, rate }: State, memo: Memo) {
  const target = lab.smoothLabel(label, smoothing);
  const { curves, lowest, guessing } = memo(backdrop, lab, target);
  const race = memo(raceFrom, lab, logit, target, rate);
  const at = lab.binaryLosses([logit], target);
  const only = (name: keyof typeof at): number => at[name][0] ?? 0;
  const q = only('q');
  const here = {
    crossEntropy: { loss: only('crossEntropy'), slope: only('crossEntropySlope') },
    squaredError: { loss: only('squaredError'), slope: only('squaredErrorSlope') },
  };
  return {
    target,
    q,
    here,
    curves,
    lowest,
    guessing,
    race,
    readings: {
      q: probability(q),
      z: short(logit, 3),
      label: probability(label),
      target: probability(target),
      crossEntropy: amount(here.crossEntropy.loss),
      squaredError: amount(here.squaredError.loss),
      crossEntropySlope: amount(here.crossEntropy.slope),
      squaredErrorSlope: amount(here.squaredError.slope),
      lowest: amount(lowest.loss),
      bestLogit: short(lowest.z, 3),
      steps: short(steps),
      crossEntropyQ: probability(race.crossEntropy.q[steps] ?? q),
      squaredErrorQ: probability(race.squaredError.q[steps] ?? q),
      ...(race.crossEntropy.turn >= 0 && { crossEntropySteps: short(race.crossEntropy.turn) }),
      ...(race.squaredError.turn >= 0 && { squaredErrorSteps: short(race.squaredError.turn) }),
      guessingTwo: fixed(guessing.two),
      guessingTen: fixed(guessing.ten),
    },
  };
}

export type Numbers = ReturnType<typeof measure>;
