import type { Part } from '../../figures/cat-likelihood/parts.ts';
import type { State } from '../../figures/cat-likelihood/state.ts';
import { near, numberIn, type Storyboard, stepsOn } from '../storyboard.ts';

const step = stepsOn<State, Part>('cat-likelihood');
const WHOLE = [3, 7];

export const storyboard: Storyboard = {
  minutes: 7,
  checks: 'cat-likelihood',
  steps: [
    step('slide', { show: ['density'], goal: { met: ({ mu }) => near(mu, 5, 0.15), moves: [{ mu: 5 }] } }),
    step('height', {
      scene: { mu: 5 },
      show: ['density', 'height', 'mu'],
      // A very small reading has a power of ten, and is NaN.
      goal: { met: (_, { likelihood }) => !(numberIn(likelihood) >= 0.2), moves: [{ mu: 4 }] },
    }),
    step('trace', {
      scene: { mu: 3.5, traced: [3, 3.5] },
      show: ['density', 'likelihood', 'height'],
      goal: { met: ({ mu }) => mu >= 6, moves: [{ mu: 6.5, traced: [3, 6.5] }] },
      after: { scene: { mu: 6, traced: WHOLE }, show: ['mle'] },
    }),
    step('fixed', {
      scene: { mu: 4.5, traced: WHOLE },
      show: ['density', 'likelihood', 'height'],
    }),
    step('meaning', {
      scene: { mu: 5, traced: WHOLE },
      show: ['density', 'height', 'formula'],
      after: { scene: { sigma: 0.25 } },
    }),
    step('theta', {
      scene: { traced: WHOLE },
      show: ['density', 'height', 'sigma'],
      // Sliding the bell would raise the likelihood too.
      goal: {
        met: ({ sigma }, { likelihood }) => sigma > 0.6 && numberIn(likelihood) > 0.2,
        moves: [{ sigma: 1 }],
      },
    }),
    step('map', {
      side: true,
      scene: { view: 'map', traced: WHOLE },
      show: ['likelihood', 'density-slice'],
      after: { show: ['likelihood-slice', 'legend'] },
    }),
    step('play', { scene: { traced: WHOLE } }),
  ],
};
