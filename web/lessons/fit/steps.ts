import type { Part } from '../../figures/fit/parts.ts';
import type { State } from '../../figures/fit/state.ts';
import { near, numberIn, type Storyboard, stepsOn } from '../storyboard.ts';

const step = stepsOn<State, Part>('fit');

const PEAK = { preset: 'horse-kicks', solved: true, zoom: true, rate: 0.61 } as const;

export const storyboard: Storyboard = {
  minutes: 10,
  checks: 'fit',
  personal: ['data', 'counts', 'file', 'name'],
  steps: [
    step('counts', {
      scene: { preset: 'horse-kicks', rate: 1.4 },
      show: ['data', 'model', 'parameters'],
      goal: {
        met: ({ rate }, { best_rate }) => near(rate ?? 0, numberIn(best_rate), 0.06),
        moves: [{ rate: 0.42 }, { rate: 0.61 }],
      },
      after: { scene: { rate: 0.61 } },
    }),
    step('error', {
      scene: PEAK,
      show: ['view', 'mle', 'drop'],
      goal: { met: (_, { drop }) => near(numberIn(drop), 0.5, 0.1), moves: [{ rate: 0.667 }] },
      after: { show: ['error'] },
    }),
    step('curvature', { side: true, scene: PEAK, show: ['view', 'mle', 'error', 'parabola'] }),
    step('report', { scene: PEAK, show: ['view', 'mle', 'interval', 'drop', 'estimates'] }),
    step('humps', {
      scene: { preset: 'faithful', family: 'normal', solved: true },
      show: ['data', 'model', 'family'],
      goal: { met: ({ family }) => family === 'normal-mixture', moves: [{ family: 'normal-mixture' }], cuts: true },
    }),
    step('tails', {
      scene: { preset: 'newcomb', family: 'normal', solved: true },
      show: ['data', 'model', 'values'],
      after: { scene: { family: 'student-t' }, show: ['family'] },
    }),
    step('check', { scene: { solved: true, view: 'qq' }, show: ['view'], after: { show: ['family'] } }),
    step('rank', {
      scene: { solved: true, family: 'normal-mixture', view: 'ranking' },
      show: ['data', 'model'],
      after: { show: ['view'], hide: ['data'] },
    }),
    step('edges', {
      side: true,
      scene: { data: [4, 4, 4], family: 'normal', solved: true },
      show: ['data', 'model', 'mle', 'values', 'sentence'],
    }),
    step('play', { scene: { solved: true } }),
  ],
};
