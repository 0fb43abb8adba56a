// Which cats a curve is fitted to, and which are held out to judge it.
import { flatRollup } from 'd3-array';
import cats from '../../data/cats.json' with { type: 'json' };
import type { Lab } from '../../engine/index.ts';
import type { State } from './state.ts';

interface Cat {
  kg: number;
  male: number;
}

const ALL: Cat[] = cats.bodyKg.map((kg, i) => ({ kg, male: cats.sex[i] === 'M' ? 1 : 0 }));

/** Real cats, few enough to follow one by one. No threshold separates them. */
export const FOUR: Cat[] = [
  { kg: 2, male: 0 },
  { kg: 2.4, male: 1 },
  { kg: 2.7, male: 0 },
  { kg: 3.2, male: 1 },
];

/** The rows of a random draw that came out separable, as about one draw of ten cats in six does. */
const TEN = [4, 17, 18, 21, 68, 69, 82, 84, 100, 109];

const CHOSEN: Record<State['cats'], Cat[]> = {
  all: ALL,
  separable: ALL.filter(({ kg, male }) => (male ? kg >= 2.8 : kg <= 2.5)),
  four: FOUR,
  ten: ALL.filter((_, row) => TEN.includes(row)),
};

function tabulated(lab: Lab, some: Cat[]) {
  return {
    x: some.map(({ kg }) => kg),
    y: some.map(({ male }) => male),
    groups: flatRollup(
      some,
      (each) => each.length,
      ({ kg }) => kg,
      ({ male }) => male,
    ),
    tallies: flatRollup(
      some,
      (each) => lab.describe(each.map(({ male }) => male)),
      ({ kg }) => kg,
    ),
  };
}

export function sample(lab: Lab, which: State['cats']) {
  const chosen = CHOSEN[which];
  const weightsOf = (sex: number): number[] => chosen.filter(({ male }) => male === sex).map(({ kg }) => kg);
  const others = ALL.filter((cat) => !chosen.includes(cat));
  return {
    ...tabulated(lab, chosen),
    /** For separable cats, the middle of the gap. The best curve tends to a step there as its prior weakens. */
    cliff: lab.describe([Math.max(...weightsOf(0)), Math.min(...weightsOf(1))]).mean,
    // Only a random draw leaves a fair judge. Those left out of `separable` are just the ones that do not fit it.
    heldOut: which === 'ten' ? tabulated(lab, others) : undefined,
  };
}

export type Sample = ReturnType<typeof sample>;
