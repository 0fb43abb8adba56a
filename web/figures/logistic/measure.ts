import { ticks } from 'd3-array';
import type { Lab } from '../../engine/index.ts';
import type { Memo } from '../../figure-kit/memo.ts';
import { measurePairs, type PairNumbers } from '../../figure-kit/pairs/measure.ts';
import { pairReadings, printError } from '../../figure-kit/pairs/readings.ts';
import { chance, fixed, fromLog, percent, precise, short, significant } from '../../text/format.ts';
import { FOUR, type Sample, sample } from './cats.ts';
import type { State } from './state.ts';

export const BODIES: [number, number] = [1.7, 4.25];
const GRID = ticks(...BODIES, 250);

function bestCurve(lab: Lab, { x, y, heldOut }: Sample, decay: number) {
  const { status, params } = lab.fitLogistic(x, y, { decay });
  if (status !== 'ok') return undefined;
  return {
    ...params,
    loss: lab.logisticLosses(x, y, params).loss,
    heldOutLoss: heldOut && lab.logisticLosses(heldOut.x, heldOut.y, params).loss,
    curve: lab.sigmoid(GRID, params),
  };
}

type Scored = { slope: number; loss: number };

/** What the prior adds to the model's mean loss, and to the best curve's. */
function penalties(lab: Lab, count: number, decay: number, model: Scored, best: Scored | undefined) {
  const of = ({ slope, loss }: Scored) => lab.penalisedLoss(loss, count, [slope], { decay });
  return { ...of(model), least: best && of(best).total };
}

function ownPenalties(lab: Lab, decay: number, { x, line, error, best, leastError = 0 }: PairNumbers) {
  return penalties(lab, x.length, decay, { ...line, loss: error }, best && { ...best, loss: leastError });
}

export function measure(lab: Lab, { slope, midpoint, weight, cats: which, ...own }: State, memo: Memo) {
  const decay = own.decay ?? 0;
  const cats = memo(sample, lab, which);
  const { x, y, groups, tallies, cliff, heldOut } = cats;
  const best = memo(bestCurve, lab, cats, decay);
  const line = { slope, intercept: -slope * midpoint };
  const { loss, losses, accuracy } = lab.logisticLosses(x, y, line);
  const tally = tallies.find(([kg]) => Math.abs(kg - weight) < 0.05);
  const [q = 0, shoulder = 0] = lab.sigmoid([weight, midpoint + 1 / slope], line);
  const [ifFemale = 0, ifMale = 0] = lab.logisticLosses([weight, weight], [0, 1], line).losses;
  const pairs = own.x && own.y ? measurePairs(lab, 'logistic', own.x, own.y, own.line, memo, decay) : undefined;
  const { penalty, total, least } = pairs
    ? ownPenalties(lab, decay, pairs)
    : penalties(lab, x.length, decay, { slope, loss }, best);
  const hasPrior = own.decay !== null || (!pairs && which === 'ten');
  const print = pairs ? printError : significant;
  const ofPrior = hasPrior && {
    decay: precise(decay),
    penalty: print(penalty),
    penalisedLoss: print(total),
    ...(least !== undefined && { bestPenalisedLoss: print(least) }),
  };
  const readings = {
    count: short(x.length),
    slope: short(slope, 3),
    midpoint: short(midpoint, 3),
    intercept: short(line.intercept, 3),
    offset: short(-line.intercept, 3),
    loss: significant(loss),
    likelihood: fromLog(-x.length * loss),
    worstLoss: significant(Math.max(...losses)),
    here: short(tally?.[1].count ?? 0),
    malesHere: short(tally?.[1].sum ?? 0),
    accuracy: percent(accuracy),
    weight: short(weight),
    q: chance(q),
    ifMale: significant(ifMale),
    ifFemale: significant(ifFemale),
    bestSlope: best ? fixed(best.slope) : '∞',
    bestIntercept: best ? fixed(best.intercept) : '−∞',
    bestLoss: significant(best?.loss ?? 0),
    // A cliff gives a probability of 0 to each held-out cat on its wrong side.
    ...(heldOut && { bestHeldOutLoss: significant(best?.heldOutLoss ?? Infinity) }),
  };
  return {
    pairs,
    hasPrior,
    cliff,
    heldOut,
    groups,
    tallies,
    tally,
    few: which === 'four' ? FOUR.map((cat, i) => ({ ...cat, loss: losses[i] ?? 0 })) : undefined,
    best,
    q,
    shoulder,
    atBest: least !== undefined && total - least < 1e-6,
    grid: GRID,
    curve: lab.sigmoid(GRID, line),
    atGroups: lab.sigmoid(
      groups.map(([kg]) => kg),
      line,
    ),
    readings: { ...(pairs ? pairReadings(readings, pairs, ['loss', 'bestLoss']) : readings), ...ofPrior },
  };
}

export type Numbers = ReturnType<typeof measure>;
