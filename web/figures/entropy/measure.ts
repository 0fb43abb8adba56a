import { minIndex, range } from 'd3-array';
import type { Lab } from '../../engine/index.ts';
import type { Memo } from '../../figure-kit/memo.ts';
import { chance, fixed } from '../../text/format.ts';
import type { State } from './state.ts';

/** The axis reaches the surprise of an outcome this rare, in either unit. */
const RAREST_DRAWN = 1 / 64;

function outcomesOf(lab: Lab, p: number[], unit: State['unit']) {
  const terms = lab.entropyTerms(p, unit);
  const k = minIndex(p);
  const rare = {
    rareP: chance(p[k] ?? 0),
    rareSurprise: fixed(terms.surprise[k] ?? 0),
    rareArea: fixed(terms.area[k] ?? 0),
  };
  return { p, ...terms, least: p[k] ?? 0, rare };
}
export type Outcomes = ReturnType<typeof outcomesOf>;

const twoWay = (lab: Lab, p: number, unit: State['unit']) =>
  outcomesOf(lab, lab.withProbability([0.5, 0.5], 0, p), unit);

/** The points crowd where the curve is steep. */
function curveOf(lab: Lab, unit: State['unit']) {
  const x = range(4, 41).map((i) => (i / 40) ** 2);
  return { x, y: x.map((p) => twoWay(lab, p, unit).surprise[0] ?? 0) };
}

/** Whichever holds the rarest outcome. */
export const rarestOf = (all: Outcomes[]): Outcomes => all[minIndex(all, ({ least }) => least)] as Outcomes;

export function measure(lab: Lab, state: State, memo: Memo) {
  const [coin, die] = [memo(twoWay, lab, state.coin, state.unit), memo(outcomesOf, lab, state.die, state.unit)];
  const areas = die.area.map((area) => fixed(area));
  return {
    coin,
    die,
    curve: memo(curveOf, lab, state.unit),
    tallest: memo(twoWay, lab, RAREST_DRAWN, state.unit).surprise[0] ?? 0,
    readings: {
      heads: chance(state.coin),
      tails: chance(coin.p[1] ?? 0),
      headsSurprise: fixed(coin.surprise[0] ?? 0),
      tailsSurprise: fixed(coin.surprise[1] ?? 0),
      coin: fixed(coin.entropy),
      die: fixed(die.entropy),
      // In halves, since a phone's line is too short for all six.
      firstAreas: areas.slice(0, 3).join(' + '),
      lastAreas: areas.slice(3).join(' + '),
      ...rarestOf([coin, die]).rare,
    },
  };
}

export type Numbers = ReturnType<typeof measure>;
