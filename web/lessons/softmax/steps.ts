import type { Part } from '../../figures/softmax/parts.ts';
import { fields, type State } from '../../figures/softmax/state.ts';
import { numberIn, type Storyboard, stepsOn } from '../storyboard.ts';

const step = stepsOn<State, Part>('softmax');

const OPENING = fields.logits.initial;
const withLabelAt = (logit: number) => ({ logits: OPENING.with(1, logit) });
const SURE = [0, 8, 0, 0, 0, 0, 0, 0, 0, 0];

/** What four presses of Step make of the opening logits. */
export const DESCENT = [
  [-0.05, 0.95, 0.59, 0.95, -5, -0.05, 1.491, 0.59, 1.189, -5],
  [-0.102, 1.81, 0.492, 0.81, -5, -0.102, 1.25, 0.492, 1.011, -5],
  [-0.148, 2.5, 0.409, 0.696, -5, -0.148, 1.073, 0.409, 0.871, -5],
  [-0.184, 2.998, 0.347, 0.613, -5, -0.184, 0.952, 0.347, 0.772, -5],
];

const SOFTMAX: Part[] = ['logits', 'probabilities', 'values', 'answer'];

export const storyboard: Storyboard = {
  minutes: 10,
  checks: 'softmax',
  steps: [
    step('scores', {
      scene: { grips: 'one' },
      show: ['logits', 'answer'],
      goal: {
        met: ({ logits }) => logits.every((z, digit) => digit === 1 || z < (logits[1] ?? 0)),
        moves: [withLabelAt(3)],
      },
    }),
    step('probabilities', {
      scene: { grips: 'one' },
      show: SOFTMAX,
      goal: { met: (_, { q }) => numberIn(q) > 0.6, moves: [withLabelAt(3.8)] },
    }),
    step('shift', {
      scene: { grips: 'none' },
      show: SOFTMAX,
      after: { scene: { logits: OPENING.map((z) => Number((z + 4).toFixed(2))) } },
    }),
    step('loss', {
      scene: { grips: 'one' },
      show: [...SOFTMAX, 'log', 'loss'],
      goal: { met: (_, { loss }) => numberIn(loss) < 0.1, moves: [withLabelAt(6)] },
    }),
    step('gradient', {
      scene: { grips: 'none' },
      show: SOFTMAX,
      after: { show: ['gradient', 'slopes'], hide: ['logits'] },
    }),
    step('descend', {
      scene: { grips: 'none' },
      show: ['logits', 'answer', 'loss', 'gradient', 'step'],
      goal: { met: (_, { loss }) => numberIn(loss) < 0.511, moves: DESCENT.map((logits) => ({ logits })) },
      after: { show: ['run'] },
    }),
    step('twice', {
      scene: { logits: SURE, grips: 'none' },
      show: [...SOFTMAX, 'loss'],
      after: { scene: { recipe: 'twice', grips: 'all' } },
    }),
    step('no-log', {
      scene: { logits: SURE, grips: 'none' },
      show: ['probabilities', 'values', 'answer'],
      roomy: ['logits'],
      after: { scene: { recipe: 'no-log' }, show: ['log', 'loss'] },
    }),
    step('overflow', {
      side: true,
      scene: { ...withLabelAt(1000), grips: 'none' },
      show: ['logits', 'answer'],
      after: { scene: { recipe: 'naive' }, show: ['probabilities', 'values', 'log', 'loss'] },
    }),
    step('play', {}),
  ],
};
