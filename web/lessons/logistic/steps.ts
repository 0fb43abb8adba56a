import type { Part } from '../../figures/logistic/parts.ts';
import type { State } from '../../figures/logistic/state.ts';
import { numberIn, type Storyboard, stepsOn } from '../storyboard.ts';

const step = stepsOn<State, Part>('logistic');

const BEST = { slope: 3.635, midpoint: 2.388 };

export const storyboard: Storyboard = {
  minutes: 9,
  checks: 'logistic',
  steps: [
    step('coins', {
      scene: { weight: 3.5, proportions: 'one' },
      show: ['scatter', 'probe', 'proportions'],
      goal: { met: (_, { malesHere, here }) => 2 * numberIn(malesHere) < numberIn(here), moves: [{ weight: 2.3 }] },
      after: { scene: { proportions: 'all' } },
    }),
    step('sigmoid', {
      scene: { proportions: 'all' },
      show: ['scatter', 'proportions', 'model'],
      guess: ({ slope, midpoint }) => ({ slope, midpoint }),
    }),
    step('multiply', {
      scene: { cats: 'four', midpoint: 3.1 },
      show: ['scatter', 'model', 'factors'],
      goal: {
        met: (_, { likelihood }) => numberIn(likelihood) > 0.1,
        moves: [{ midpoint: 2.55 }, { slope: 3 }],
      },
    }),
    step('sure', {
      scene: { cats: 'four', slope: 3, midpoint: 2.55 },
      show: ['scatter', 'model', 'factors', 'losses', 'slope'],
      goal: { met: (_, { worstLoss }) => numberIn(worstLoss) > 3, moves: [{ slope: 25 }] },
      after: { show: ['loss'] },
    }),
    step('cats', {
      show: ['scatter', 'model', 'residuals', 'loss'],
      goal: { met: (_, { loss }) => numberIn(loss) < 0.47, moves: [{ midpoint: BEST.midpoint }, BEST] },
      after: { scene: BEST, show: ['best'] },
    }),
    step('accuracy', {
      show: ['scatter', 'model', 'residuals', 'loss', 'accuracy'],
      after: { scene: { slope: 30, midpoint: 2.35 } },
    }),
    step('separable', {
      scene: { cats: 'separable', slope: 4, midpoint: 2.65 },
      show: ['scatter', 'model', 'residuals', 'loss', 'slope'],
      // A loss that is written with a power of ten is smaller still.
      goal: { met: (_, { loss = '' }) => numberIn(loss) < 0.002 || loss.includes('×'), moves: [{ slope: 40 }] },
    }),
    step('play', {}),
  ],
};
