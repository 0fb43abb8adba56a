import type { Part } from '../../figures/prior/parts.ts';
import type { State } from '../../figures/prior/state.ts';
import { near, numberIn, type Storyboard, stepsOn } from '../storyboard.ts';

const step = stepsOn<State, Part>('prior');

const CURVES: Part[] = ['prior', 'likelihood', 'posterior', 'legend'];

export const storyboard: Storyboard = {
  minutes: 10,
  checks: 'prior',
  steps: [
    step('impossible', { scene: { strength: 0 }, show: ['data', 'estimate'], after: { show: ['later', 'loss'] } }),
    step('imagine', {
      scene: { strength: 0 },
      show: ['data', 'imaginary', 'estimate', 'loss', 'strength'],
      goal: { met: (_, { loss }) => numberIn(loss) < 0.57, moves: [{ strength: 1 }] },
      after: { scene: { strength: 1 }, show: ['losses'] },
    }),
    step('curve', {
      show: ['data', 'imaginary', 'density', 'prior', 'legend'],
      goal: {
        met: ({ peak, strength }) => near(peak, 0.25, 0.06) && strength >= 4.5,
        moves: [{ peak: 0.25, strength: 6 }],
      },
    }),
    step('multiply', {
      show: ['density', ...CURVES, 'strength'],
      roomy: ['data', 'imaginary'],
      goal: { met: ({ strength }) => strength === 0, moves: [{ strength: 0 }] },
      after: { show: ['mle', 'map'] },
    }),
    step('mean', {
      show: ['data', 'imaginary', 'density', 'posterior', 'map', 'legend'],
      roomy: ['formula'],
      after: { show: ['mean'] },
    }),
    step('logs', {
      show: ['log', ...CURVES, 'map', 'strength'],
      roomy: ['data', 'imaginary', 'formula'],
      goal: { met: (_, { map }) => numberIn(map) < 0.6, moves: [{ strength: 8 }] },
    }),
    step('swamp', {
      scene: { strength: 10, peak: 0.2 },
      show: ['data', 'imaginary', 'density', ...CURVES, 'mle', 'map'],
      roomy: ['formula'],
      after: { scene: { heads: 755, flips: 1003 }, show: ['flip'] },
    }),
    step('die', {
      scene: { object: 'die', strength: 0 },
      show: ['estimate', 'data', 'imaginary', 'mle', 'map', 'legend', 'loss', 'strength'],
      roomy: ['formula'],
      goal: { met: (_, { loss }) => numberIn(loss) < 1.75, moves: [{ strength: 6 }] },
    }),
    step('interval', {
      side: true,
      show: ['density', 'likelihood', 'posterior', 'legend', 'intervals'],
      after: { show: ['strength'] },
    }),
    step('play', {}),
  ],
};
