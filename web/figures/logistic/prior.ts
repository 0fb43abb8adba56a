// What the figure gains with a prior on the slope: its slider, the held-out cats, and what to say of the MAP curve.
import { range } from 'd3-array';
import { joined } from '../../figure-kit/sentences.ts';
import { PRIOR_STRENGTH, strengthSlider } from '../../figure-kit/strength.ts';
import { band } from '../../plot/marks.ts';
import type { Panel } from '../../plot/panel.ts';
import { dot } from '../../plot/shapes.ts';
import type { Sample } from './cats.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { fields } from './state.ts';
import { wordsFor } from './words.ts';

export function strength({ state, set, language, part }: Context): unknown {
  const decay = {
    name: `${PRIOR_STRENGTH[language]} $λ$`,
    role: 'model',
    value: state.decay ?? 0,
    range: fields.decay,
    set: (value: number) => set({ decay: value }),
  } as const;
  return part('decay', strengthSlider, decay, 0.001, 10, language);
}

/** A few cats as large dots, so that they stand out from the held-out bars. */
export const fittedDots = (f: Panel, groups: Sample['groups']): unknown =>
  groups.flatMap(([kg, male, count]) =>
    range(count).map((k) => dot({ x: f.x(kg), y: f.y(male) + (male ? -7 : 7) * k }, 'data', 4.5)),
  );

/** The proportion of males among the held-out cats of each weight. */
export const heldOutProportions = (f: Panel, tallies: Sample['tallies']): unknown =>
  tallies.map(([kg, { mean }]) => band(f, { x: [kg - 0.04, kg + 0.04], y: [0, mean], role: 'truth' }));

/** The best curve's plain losses, for the legend. */
export function scores({ state, language, shows }: Context, { heldOut, readings }: Numbers): string {
  const w = wordsFor({ state, language });
  return heldOut && shows('held-out') ? w.bothLosses(readings) : w.trainingLoss(readings);
}

/** For a scene with a prior on offer, and the best curve on show. */
export function priorSentence({ state, language, shows }: Context, numbers: Numbers): string {
  const { pairs, best, atBest, heldOut, readings } = numbers;
  const w = wordsFor({ state, language });
  const judged = !pairs && heldOut !== undefined && shows('held-out');
  if (pairs ? pairs.fit.status !== 'ok' : !best) return pairs ? w.oneClass : joined(w.cliff, judged && w.ruledOut);
  const found = (state.decay ? w.map : w.mle)(readings);
  if (!shows('model') || !shows('loss')) return joined(found, judged && w.judged(readings));
  return joined((atBest ? w.atMap : w.aboveMap)(readings), judged && w.judged(readings));
}
