import type { Part } from '../../figures/digits/parts.ts';
import type { State } from '../../figures/digits/state.ts';
import { type Direction, type Storyboard, stepsOn } from '../storyboard.ts';

const step = stepsOn<State, Part>('digits');

/** Training is stopped at the last of these steps, which is the one that the text describes. */
function trainThrough(...stops: number[]): Direction<State, Part> {
  const last = Math.max(...stops);
  return {
    goal: { met: ({ steps }) => steps >= last, moves: stops.map((steps) => ({ steps })), cuts: true },
    after: { scene: { steps: last } },
  };
}

// The main road is one run that only goes forwards, so no step waits for training to start again.
// The numbers that the text takes from it are checked in tests/unit/network-lessons.test.ts.
export const storyboard: Storyboard = {
  minutes: 10,
  checks: 'digits',
  steps: [
    step('untrained', { show: ['inside'], after: { show: ['sentence'] } }),
    step('train', { show: ['inside', 'train'], ...trainThrough(1, 3, 5, 7, 9, 15) }),
    step('held-out', {
      scene: { steps: 15 },
      show: ['loss', 'training', 'guessing', 'legend', 'train'],
      ...trainThrough(30, 60, 120, 300),
    }),
    step('likelihood', {
      scene: { steps: 300 },
      show: ['loss', 'training', 'guessing', 'legend'],
      after: { show: ['formula'] },
    }),
    step('draw', { scene: { steps: 1000, view: 'draw' }, show: ['inside'] }),
    step('overfit', {
      scene: { steps: 1000, zoom: true },
      show: ['loss', 'accuracy', 'training', 'legend'],
      after: { scene: { steps: 4000 } },
    }),
    step('calibration', {
      scene: { steps: 4000, digit: 280 },
      show: ['inside'],
      after: { scene: { view: 'confidence' } },
    }),
    step('weights', { side: true, scene: { model: 'softmax', steps: 600, view: 'weights' }, show: ['inside'] }),
    step('files', {
      side: true,
      scene: { steps: 300 },
      show: ['loss', 'accuracy', 'training', 'legend', 'train', 'files'],
    }),
    step('play', {}),
  ],
};
