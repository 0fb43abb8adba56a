import type { Part } from '../../figures/cat-mle/parts.ts';
import type { State } from '../../figures/cat-mle/state.ts';
import { near, numberIn, type Storyboard, stepsOn } from '../storyboard.ts';

const step = stepsOn<State, Part>('cat-mle');

const PEAK = { mu: 2.7236, sigma: 0.4836 };

export const storyboard: Storyboard = {
  minutes: 10,
  checks: 'cat-mle',
  steps: [
    step('bell', {
      show: ['cats', 'bell', 'spread', 'legend', 'formula'],
      goal: { met: (_, { logLikelihood }) => numberIn(logLikelihood) > -110, moves: [{ mu: 2.6 }, { sigma: 0.56 }] },
    }),
    step('map', {
      show: ['cats', 'bell', 'spread', 'map', 'formula'],
      goal: { met: (_, { shortfall }) => numberIn(shortfall) === 0, moves: [{ mu: 2.4, sigma: 0.7 }, PEAK] },
      after: { scene: PEAK, show: ['mle'] },
    }),
    step('mean', {
      scene: PEAK,
      show: ['map', 'mu-slice', 'formula'],
      after: { scene: { sigma: 0.9 } },
    }),
    step('variance', {
      scene: { mu: PEAK.mu, sigma: 1 },
      show: ['cats', 'bell', 'spread', 'sigma-slice', 'formula'],
      goal: { met: ({ sigma }) => near(sigma, PEAK.sigma, 0.005), moves: [{ sigma: 0.34 }, { sigma: PEAK.sigma }] },
      after: { scene: PEAK },
    }),
    step('divisor', {
      side: true,
      scene: PEAK,
      show: ['cats', 'bell', 'formula'],
      after: { scene: { sigma: 0.4853 } },
    }),
    step('shape', { side: true, scene: PEAK, show: ['cats', 'bell', 'legend'] }),
    step('climb', {
      show: ['map', 'mle', 'gradient', 'trail', 'formula', 'climb'],
      goal: { met: ({ steps }) => steps >= 5, moves: [1, 2, 3, 4, 5].map((steps) => ({ steps })), cuts: true },
    }),
    step('loss', {
      show: ['map', 'mle', 'gradient', 'trail'],
      after: { scene: { steps: 20 }, show: ['loss', 'climb'] },
    }),
    step('rate', {
      scene: { steps: 20 },
      show: ['map', 'mle', 'trail', 'loss'],
      roomy: ['sentence'],
      after: { scene: { rate: 0.35, steps: 14 }, show: ['rate', 'climb'] },
    }),
    step('play', {}),
  ],
};
