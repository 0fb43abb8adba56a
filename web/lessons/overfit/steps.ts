import type { Part } from '../../figures/overfit/parts.ts';
import type { State } from '../../figures/overfit/state.ts';
import { numberIn, type Storyboard, stepsOn } from '../storyboard.ts';

const step = stepsOn<State, Part>('overfit');

/** The best of the slider's strengths, for the opening points at degree 9. */
const BEST = 0.005;

export const storyboard: Storyboard = {
  minutes: 10,
  checks: 'overfit',
  steps: [
    step('bend', {
      scene: { degree: 1 },
      show: ['fit', 'residuals', 'degree'],
      goal: { met: ({ degree }) => degree >= 9, moves: [{ degree: 3 }, { degree: 6 }, { degree: 9 }] },
      after: { scene: { degree: 9 } },
    }),
    step('held-out', { show: ['fit'], after: { show: ['held-out', 'legend'] } }),
    step('degree', {
      scene: { degree: 0, against: 'degree' },
      show: ['fit', 'losses', 'held-out', 'degree'],
      roomy: ['legend'],
      goal: { met: ({ degree }) => degree === 3, moves: [{ degree: 9 }, { degree: 3 }] },
      after: { scene: { degree: 3 }, show: ['ahead', 'lowest', 'truth'] },
    }),
    step('weights', {
      scene: { degree: 3 },
      show: ['fit', 'weights'],
      after: { scene: { degree: 9 }, show: ['degree'] },
    }),
    step('bell', {
      show: ['fit', 'held-out', 'prior', 'decay'],
      roomy: ['weights'],
      goal: { met: (_, { heldOutError }) => numberIn(heldOutError) < 2, moves: [{ decay: 0.001 }] },
    }),
    step('best', {
      show: ['fit', 'losses', 'held-out', 'decay'],
      roomy: ['legend'],
      goal: { met: ({ decay }) => decay >= 0.002 && decay <= 0.02, moves: [{ decay: 100 }, { decay: BEST }] },
      after: { scene: { decay: BEST }, show: ['ahead', 'lowest', 'truth'] },
    }),
    step('penalty', {
      scene: { decay: BEST },
      show: ['prior', 'decay'],
      roomy: ['fit'],
      after: { show: ['penalty', 'spread', 'formula'] },
    }),
    step('mean', { side: true, scene: { decay: BEST }, show: ['fit', 'held-out', 'formula'] }),
    step('many', {
      side: true,
      scene: { degree: 12 },
      show: ['fit', 'held-out', 'decay'],
      roomy: ['sentence'],
      goal: { met: (_, { heldOutError }) => numberIn(heldOutError) < 2, moves: [{ decay: BEST }] },
    }),
    step('play', {}),
  ],
};
