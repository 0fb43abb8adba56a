import type { Part } from '../../figures/entropy/parts.ts';
import type { State } from '../../figures/entropy/state.ts';
import { near, numberIn, type Storyboard, stepsOn } from '../storyboard.ts';

const step = stepsOn<State, Part>('entropy');

const FAIR = Array<number>(6).fill(1 / 6);
const AREAS: Part[] = ['surprise', 'average', 'entropy'];

export const storyboard: Storyboard = {
  minutes: 7,
  checks: 'entropy',
  steps: [
    step('surprise', {
      show: ['curve', 'heads'],
      goal: { met: ({ coin }) => near(coin, 0.25, 0.02), moves: [{ coin: 0.95 }, { coin: 0.25 }] },
      after: { scene: { coin: 0.25 } },
    }),
    step('average', {
      scene: { coin: 0.8 },
      show: ['coin', 'surprise'],
      after: { show: ['average', 'entropy', 'formula'] },
    }),
    step('most', {
      scene: { coin: 0.8 },
      show: ['coin', ...AREAS, 'formula'],
      roomy: ['heads'],
      goal: { met: ({ coin }) => near(coin, 0.5, 0.02), moves: [{ coin: 0.3 }, { coin: 0.5 }] },
      after: { scene: { coin: 0.5 } },
    }),
    step('rare', { show: ['coin', ...AREAS, 'formula'], after: { scene: { coin: 0.98 } } }),
    step('certain', {
      scene: { coin: 0.9 },
      show: ['coin', ...AREAS, 'formula', 'heads'],
      goal: { met: (_, { coin }) => numberIn(coin) === 0, moves: [{ coin: 1 }] },
    }),
    step('faces', {
      scene: { die: [0.08, 0.08, 0.08, 0.08, 0.08, 0.6] },
      show: ['die', ...AREAS, 'six'],
      roomy: ['formula'],
      goal: { met: (_, { die }) => numberIn(die) >= 1.785, moves: [{ die: FAIR }] },
      after: { scene: { die: FAIR } },
    }),
    step('bits', {
      scene: { unit: 'bits', die: [0.25, 0.25, 0.25, 0.25, 0, 0] },
      show: ['coin', ...AREAS],
      after: { show: ['die', 'unit'], hide: ['coin'] },
    }),
    step('play', {}),
  ],
};
