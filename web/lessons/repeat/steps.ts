import type { Part } from '../../figures/repeat/parts.ts';
import type { State } from '../../figures/repeat/state.ts';
import { near, numberIn, type Storyboard, stepsOn } from '../storyboard.ts';

const step = stepsOn<State, Part>('repeat');

export const storyboard: Storyboard = {
  minutes: 10,
  checks: 'repeat',
  steps: [
    step('again', {
      scene: { samples: 1 },
      show: ['sample', 'fit', 'truth', 'draw'],
      goal: { met: ({ samples }) => samples >= 4, moves: [{ samples: 2 }, { samples: 3 }, { samples: 4 }], cuts: true },
    }),
    step('pile', {
      scene: { samples: 4 },
      show: ['sample', 'means', 'fit', 'truth', 'draw'],
      goal: { met: ({ samples }) => samples >= 1000, moves: [{ samples: 12 }, { samples: 120 }, { samples: 1004 }] },
    }),
    step('average', { show: ['means', 'truth', 'average', 'draw'], roomy: ['sentence'] }),
    step('variance', {
      // This sample's estimate is near the truth, so it hints at no answer.
      scene: { samples: 8 },
      show: ['sample', 'fit', 'truth'],
      after: { scene: { samples: 2000 }, show: ['variances', 'average'], hide: ['sample'] },
    }),
    step('more', {
      show: ['means', 'variances', 'truth', 'average'],
      after: { scene: { size: 50 }, show: ['size'] },
    }),
    step('half', {
      scene: { size: 20 },
      show: ['variances', 'truth', 'average', 'size'],
      roomy: ['formula'],
      goal: { met: ({ size }) => size === 2, moves: [{ size: 2 }] },
      after: { show: ['unbiased'] },
    }),
    step('closer', {
      side: true,
      scene: { samples: 1, centre: 4 },
      show: ['sample', 'distances', 'truth'],
      goal: {
        met: ({ centre }, { lastMean }) => near(centre ?? 0, numberIn(lastMean), 0.05),
        moves: [{ centre: 3.1 }, { centre: 3.53 }],
      },
      after: { scene: { centre: 3.53 }, show: ['fit'] },
    }),
    step('catch', {
      scene: { z: 0.8 },
      show: ['intervals', 'truth', 'z'],
      goal: { met: (_, { caught }) => near(numberIn(caught), 95, 1), moves: [{ z: 2.6 }, { z: 1.96 }] },
      after: { scene: { z: 1.96 } },
    }),
    step('intervals', {
      side: true,
      scene: { z: 1 },
      show: ['intervals', 'cut', 'truth', 'z'],
      goal: { met: (_, { drop }) => near(numberIn(drop), 1.92, 0.12), moves: [{ z: 1.96 }] },
      after: { scene: { z: 1.96 } },
    }),
    step('play', {}),
  ],
};
