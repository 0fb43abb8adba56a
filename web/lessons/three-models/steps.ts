import type { Part } from '../../figures/three-models/parts.ts';
import type { State } from '../../figures/three-models/state.ts';
import { numberIn, type Storyboard, stepsOn } from '../storyboard.ts';

const step = stepsOn<State, Part>('three-models');

/** Model A with 0.62 on the label, and the other nine in their old proportions. */
const RAISED = [0.02, 0.62, 0.04, 0.06, 0, 0.02, 0.12, 0.04, 0.08, 0];
/** Model A with the 6 lowered, and the other wrong digits in their old proportions. */
const LOWERED = [0.07, 0.05, 0.14, 0.21, 0, 0.07, 0.04, 0.14, 0.28, 0];

export const storyboard: Storyboard = {
  minutes: 8,
  checks: 'three-models',
  steps: [
    step('classifier', {
      scene: { handles: 'none' },
      show: ['image', 'model-a', 'values'],
      after: { show: ['answer'] },
    }),
    step('compare', {
      scene: { handles: 'none' },
      show: ['model-a', 'model-b', 'model-c', 'values', 'answer'],
      after: { show: ['loss', 'best'] },
    }),
    step('raise', {
      scene: { handles: 'one' },
      show: ['model-a', 'values', 'answer', 'loss'],
      goal: { met: (_, { lossA }) => numberIn(lossA) < 0.511, moves: [{ a: RAISED }] },
    }),
    step('others', {
      scene: { handles: 'one', digit: 6 },
      show: ['model-a', 'values', 'answer', 'loss'],
      goal: { met: ({ a }) => (a[6] ?? 1) < 0.05, moves: [{ a: LOWERED }] },
    }),
    step('one-hot', {
      scene: { handles: 'none', model: 'c' },
      show: ['image', 'one-hot', 'model-c', 'values'],
      after: { show: ['answer', 'loss', 'formula'] },
    }),
    step('soft', {
      side: true,
      scene: { handles: 'none', model: 'c', soft: 0.1, c: [0, 0.9, 0, 0, 0, 0, 0, 0.1, 0, 0] },
      show: ['image', 'one-hot', 'model-c', 'values'],
      after: { show: ['loss', 'formula'] },
    }),
    step('zero', {
      scene: { handles: 'none' },
      show: ['model-a', 'values', 'answer', 'loss', 'label'],
      goal: { met: (_, { lossA }) => numberIn(lossA) === Infinity, moves: [{ label: 4 }] },
    }),
    step('delta', {
      side: true,
      scene: { handles: 'none' },
      show: ['model-a', 'model-b', 'model-c', 'answer', 'loss', 'best'],
      after: { scene: { delta: true }, show: ['delta'] },
    }),
    step('play', {}),
  ],
};
