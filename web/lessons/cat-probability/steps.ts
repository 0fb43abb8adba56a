import type { Part } from '../../figures/cat-probability/parts.ts';
import type { State } from '../../figures/cat-probability/state.ts';
import { near, numberIn, type Storyboard, stepsOn } from '../storyboard.ts';

const step = stepsOn<State, Part>('cat-probability');

export const storyboard: Storyboard = {
  minutes: 8,
  checks: 'cat-probability',
  steps: [
    step('count', {
      scene: { zoom: true, from: 3.75, to: 4.25 },
      show: ['density', 'cats', 'interval'],
      goal: { met: (_, { caught }) => numberIn(caught) >= 40, moves: [{ to: 4.75 }, { from: 3.25 }] },
    }),
    step('area', {
      scene: { zoom: true, from: 3.25, to: 4.5 },
      show: ['density', 'cats', 'curve', 'interval', 'area'],
      goal: { met: ({ from, to }) => near(from, 4, 0.1) && near(to, 5, 0.1), moves: [{ to: 5 }, { from: 4 }] },
    }),
    step('exact', {
      scene: { zoom: true },
      show: ['density', 'curve', 'interval', 'area'],
      after: { scene: { from: 4.5, to: 4.5 } },
    }),
    step('density', {
      scene: { zoom: true, from: 4.4, to: 4.6 },
      // The axis's name would answer the question.
      show: ['density', 'curve', 'height'],
      after: { show: ['scale', 'area'] },
    }),
    step('mean', {
      scene: { mu: 3.5 },
      show: ['density', 'area', 'mu'],
      goal: { met: (_, { probability }) => numberIn(probability) > 0.6, moves: [{ mu: 4.5 }] },
    }),
    step('spread', {
      scene: { mu: 4.5 },
      show: ['density', 'area', 'spread', 'sigma'],
      // Moving the mean away would shrink the area too.
      goal: {
        met: ({ sigma }, { probability }) => sigma > 0.6 && numberIn(probability) < 0.5,
        moves: [{ sigma: 0.9 }],
      },
    }),
    step('tall', { show: ['density', 'one'], after: { scene: { sigma: 0.25 }, show: ['spread', 'sigma'] } }),
    step('formula', { scene: { from: 5, to: 5 }, show: ['density', 'height', 'spread'], roomy: ['mu', 'sigma'] }),
    step('play', {}),
  ],
};
