import { minIndex } from 'd3-array';
import type { Lab } from '../../engine/index.ts';
import { chance, fixed } from '../../text/format.ts';
import type { State } from './state.ts';

/** The axis reaches the surprise of an outcome this rare, in either unit. */
const RAREST_DRAWN = 1 / 64;

export function measure(lab: Lab, state: State) {
  const withTerms = (p: number[]) => ({ p, ...lab.entropyTerms(p, state.unit) });
  const twoWay = (p: number) => withTerms(lab.withProbability([0.5, 0.5], 0, p));
  const [coin, die] = [twoWay(state.coin), withTerms(state.die)];
  const outcomes = [coin, die].flatMap(({ p, surprise, area }) =>
    p.map((each, k) => ({ p: each, surprise: surprise[k] ?? 0, area: area[k] ?? 0 })),
  );
  const rarest = outcomes[minIndex(outcomes, ({ p }) => p)] as (typeof outcomes)[number];
  return {
    coin,
    die,
    rarest,
    tallest: twoWay(RAREST_DRAWN).surprise[0] ?? 0,
    readings: {
      heads: chance(state.coin),
      tails: chance(coin.p[1] ?? 0),
      headsSurprise: fixed(coin.surprise[0] ?? 0),
      tailsSurprise: fixed(coin.surprise[1] ?? 0),
      coin: fixed(coin.entropy),
      die: fixed(die.entropy),
      dieAreas: die.area.map((area) => fixed(area)).join(' + '),
      rareP: chance(rarest.p),
      rareSurprise: fixed(rarest.surprise),
      rareArea: fixed(rarest.area),
    },
  };
}

export type Numbers = ReturnType<typeof measure>;
export type Outcomes = Numbers['coin'];
