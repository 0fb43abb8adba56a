import type { Part } from '../../figures/regression/parts.ts';
import type { State } from '../../figures/regression/state.ts';
import { numberIn, type Storyboard, stepsOn } from '../storyboard.ts';

const step = stepsOn<State, Part>('regression');

const BEST_OF_FOUR = { slope: 4.05, intercept: -0.34 };
const BEST = { slope: 4.034, intercept: -0.357 };

export const storyboard: Storyboard = {
  minutes: 10,
  checks: 'regression',
  steps: [
    step('line', {
      scene: { cats: 'four', slope: 1.5, intercept: 5.5 },
      show: ['scatter', 'model', 'equation'],
      guess: ({ slope, intercept }) => ({ slope, intercept }),
      after: { show: ['gaps'] },
    }),
    step('squares', {
      scene: { cats: 'four', slope: 1.5, intercept: 8.5 },
      show: ['scatter', 'model', 'equation', 'residuals', 'loss'],
      goal: {
        met: (_, { error }) => numberIn(error) < 0.7,
        moves: [{ intercept: 6.8 }, BEST_OF_FOUR],
      },
      after: { scene: BEST_OF_FOUR, show: ['best'] },
    }),
    step('bells', {
      scene: { cats: 'four', slope: 2.5, intercept: 4.6 },
      show: ['scatter', 'model', 'bells', 'heights'],
      goal: {
        met: (_, { likelihood }) => numberIn(likelihood) > 0.006,
        moves: [{ intercept: 4 }, BEST_OF_FOUR],
      },
      after: { scene: BEST_OF_FOUR },
    }),
    step('log', {
      scene: { cats: 'four', slope: 1.5, intercept: 6.8 },
      show: ['loss-curve', 'best'],
      roomy: ['scatter'],
      after: { show: ['nll', 'model', 'loss', 'formula'] },
    }),
    step('cats', {
      show: ['scatter', 'model', 'residuals', 'loss'],
      goal: { met: (_, { error }) => numberIn(error) < 2.25, moves: [{ intercept: 5.2 }, BEST] },
      after: { scene: BEST, show: ['best', 'best-slope'] },
    }),
    step('surprise', {
      scene: BEST,
      show: ['scatter', 'model', 'loss'],
      after: { show: ['bells', 'formula'] },
    }),
    step('groups', {
      side: true,
      scene: { cats: 'ends', slope: 4, intercept: 0 },
      show: ['scatter', 'histogram'],
      after: { show: ['model', 'bells'] },
    }),
    step('outlier', {
      scene: BEST,
      show: ['scatter', 'best', 'best-slope', 'ring'],
      goal: { met: ({ outlier }) => outlier < 4, moves: [{ outlier: 3 }] },
      after: { scene: { outlier: 3 }, show: ['model', 'residuals'] },
    }),
    step('laplace', {
      scene: { noise: 'laplace', slope: 3.75, intercept: 0.3 },
      show: ['scatter', 'model', 'bells', 'best', 'best-slope', 'ring'],
      goal: { met: ({ outlier }) => outlier < 4, moves: [{ outlier: 3 }] },
      after: { scene: { outlier: 3 }, show: ['residuals', 'formula'] },
    }),
    step('play', {}),
  ],
};
