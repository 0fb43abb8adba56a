import { sum } from 'd3-array';
import type { Lab } from '../../engine/index.ts';
import { LOADED } from '../../figure-kit/loaded-die.ts';
import type { Memo } from '../../figure-kit/memo.ts';
import { chance, fixed, fromLog, short } from '../../text/format.ts';
import { FACES, fields, type State } from './state.ts';

const FAIR = { p: fields.p.initial };
const DICE = { fair: FAIR, loaded: LOADED };
/** Published totals. NOTICE.md credits them. */
const WOLF = [3246, 3449, 2897, 2841, 3635, 3932];

const rolled = (lab: Lab, die: keyof typeof DICE, count: number, seed: number) =>
  lab.sampleCounts('categorical', DICE[die], { count, seed });

/** The most dice that a table holds. */
const MOST_SHOWN = 60;

function lastRolled(lab: Lab, die: keyof typeof DICE, rolls: number, seed: number): number[] {
  const count = Math.min(rolls, MOST_SHOWN);
  return lab.sample('categorical', DICE[die], { count, seed, skip: rolls - count });
}

function fitted(lab: Lab, weights: number[]) {
  const hasRolls = sum(weights) > 0;
  const best = hasRolls ? lab.fit('categorical', FACES, { weights }).params : FAIR;
  const perFace = FACES.flatMap((k) => [
    [`n${k + 1}`, short(weights[k] ?? 0)],
    [`best${k + 1}`, hasRolls ? chance(best.p[k] ?? 0) : ''],
  ]);
  return {
    best,
    fairLog: lab.logLikelihood('categorical', FAIR, FACES, { weights }),
    bestLog: lab.logLikelihood('categorical', best, FACES, { weights }),
    bestRatio: fromLog(lab.logLikelihoodRatio('categorical', best, FAIR, FACES, { weights })),
    tallied: Object.fromEntries(perFace) as Record<string, string>,
  };
}

export function measure(lab: Lab, state: State, memo: Memo) {
  const { p } = state;
  const counts = state.counts ?? (state.die === 'wolf' ? WOLF : memo(rolled, lab, state.die, state.rolls, state.seed));
  const tally = { weights: counts };
  const rolls = sum(counts);
  const { best, fairLog, bestLog, bestRatio, tallied } = memo(fitted, lab, counts);
  const logs = { model: lab.logLikelihood('categorical', { p }, FACES, tally), fair: fairLog, best: bestLog };

  const ruledOut = FACES.filter((k) => p[k] === 0 && counts[k] !== 0);
  const perFace = FACES.map((k) => [`p${k + 1}`, chance(p[k] ?? 0, 4)]);
  const inFormula = (k: number): string => (p[k] === FAIR.p[k] ? '(1/6)' : chance(p[k] ?? 0, 4));
  return {
    counts,
    rolls,
    logs,
    // Totals do not say in what order the faces came.
    latest: state.counts || state.die === 'wolf' ? [] : memo(lastRolled, lab, state.die, state.rolls, state.seed),
    slopes: lab.gradient('categorical', { p }, FACES, tally).p,
    shares: rolls > 0 ? best.p : counts,
    readings: {
      ...(Object.fromEntries(perFace) as Record<string, string>),
      ...tallied,
      firstP: inFormula(0),
      lastP: inFormula(5),
      case: rolls === 0 ? 'empty' : 'rolled',
      rolls: short(rolls),
      logLikelihood: fixed(logs.model),
      fairLog: fixed(logs.fair),
      bestLog: fixed(logs.best),
      ratio: fromLog(lab.logLikelihoodRatio('categorical', { p }, FAIR, FACES, tally)),
      bestRatio,
      ruledOutCount: short(counts[ruledOut[0] ?? 0] ?? 0),
      ruledOut: ruledOut.map((k) => k + 1).join(', '),
      neverRolled: FACES.filter((k) => counts[k] === 0)
        .map((k) => k + 1)
        .join(', '),
    },
  };
}

export type Numbers = ReturnType<typeof measure>;
