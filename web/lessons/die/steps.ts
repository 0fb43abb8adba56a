import type { Part } from '../../figures/die/parts.ts';
import type { State } from '../../figures/die/state.ts';
import { numberIn, type Storyboard, stepsOn } from '../storyboard.ts';

const step = stepsOn<State, Part>('die');

// The proportions in the loaded die's first 60 and first 18 rolls, and in 60 of a fair die.
const SIXTY = [8 / 60, 8 / 60, 6 / 60, 12 / 60, 5 / 60, 21 / 60];
const EIGHTEEN = [3 / 18, 2 / 18, 3 / 18, 0, 1 / 18, 9 / 18];
const LUCKY = [15 / 60, 10 / 60, 7 / 60, 12 / 60, 8 / 60, 8 / 60];

const MORE_SIXES = [0.14, 0.14, 0.14, 0.14, 0.14, 0.3];

export const storyboard: Storyboard = {
  minutes: 9,
  checks: 'die',
  steps: [
    step('roll', {
      scene: { rolls: 10 },
      show: ['rolls', 'roll'],
      goal: { met: ({ rolls }) => rolls >= 60, moves: [20, 30, 40, 50, 60].map((rolls) => ({ rolls })), cuts: true },
    }),
    step('bars', {
      show: ['faces', 'model', 'values'],
      goal: { met: ({ p }) => Math.max(...p) >= 0.3, moves: [{ p: [0.12, 0.4, 0.12, 0.12, 0.12, 0.12] }] },
    }),
    step('score', {
      show: ['faces', 'model', 'tally', 'log'],
      roomy: ['values', 'formula'],
      goal: { met: (_, { logLikelihood }) => numberIn(logLikelihood) > -103, moves: [{ p: MORE_SIXES }] },
    }),
    step('match', {
      scene: { p: MORE_SIXES },
      keep: ['p'],
      show: ['faces', 'model', 'values', 'tally', 'log'],
      roomy: ['formula'],
      goal: {
        met: (_, { logLikelihood }) => numberIn(logLikelihood) > -100.3,
        moves: [{ p: [0.115, 0.115, 0.115, 0.2, 0.115, 0.34] }, { p: [0.13, 0.13, 0.11, 0.2, 0.09, 0.34] }],
      },
      after: { scene: { p: SIXTY }, show: ['observed', 'legend', 'best'] },
    }),
    step('slopes', {
      side: true,
      show: ['faces', 'model', 'observed', 'legend', 'slopes'],
      roomy: ['tally', 'values'],
      after: { scene: { p: SIXTY } },
    }),
    step('luck', {
      scene: { p: SIXTY },
      show: ['rolls', 'faces', 'model', 'observed', 'legend', 'fair', 'sentence'],
      roomy: ['log'],
      after: { scene: { die: 'fair', seed: 26, p: LUCKY } },
    }),
    step('unseen', {
      scene: { rolls: 18 },
      show: ['rolls'],
      after: {
        scene: { p: EIGHTEEN },
        show: ['faces', 'model', 'observed', 'values', 'tally', 'legend'],
        hide: ['rolls'],
      },
    }),
    step('impossible', {
      scene: { rolls: 18, p: EIGHTEEN },
      show: ['rolls', 'faces', 'model', 'observed', 'legend', 'formula', 'roll'],
      roomy: ['values', 'tally'],
      goal: { met: ({ rolls }) => rolls > 18, moves: [{ rolls: 19 }], cuts: true },
      after: { scene: { p: EIGHTEEN } },
    }),
    step('play', {}),
  ],
};
