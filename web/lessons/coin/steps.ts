import type { Part } from '../../figures/coin/parts.ts';
import type { State } from '../../figures/coin/state.ts';
import { near, numberIn, type Storyboard, stepsOn } from '../storyboard.ts';

const step = stepsOn<State, Part>('coin');

export const storyboard: Storyboard = {
  minutes: 9,
  checks: 'coin',
  steps: [
    step('guess', { show: ['flips', 'p'], guess: ({ p }) => ({ guess: p }) }),
    step('multiply', {
      scene: { p: 0.3 },
      show: ['flips', 'factors', 'p'],
      goal: { met: (_, { likelihood }) => numberIn(likelihood) > 0.001, moves: [{ p: 0.55 }] },
    }),
    step('trace', {
      scene: { p: 0.2, traced: [0.2, 0.2] },
      show: ['flips', 'likelihood', 'formula', 'p'],
      goal: { met: ({ p }) => near(p, 0.7, 0.02), moves: [{ p: 0.92, traced: [0.2, 0.92] }, { p: 0.7 }] },
      after: { scene: { p: 0.7, traced: [0, 1] }, show: ['mle', 'guess'] },
    }),
    step('log', { show: ['likelihood', 'mle', 'p'], roomy: ['formula'], after: { show: ['log'] } }),
    step('flat', {
      scene: { p: 0.35 },
      show: ['log', 'tangent', 'formula', 'p'],
      goal: { met: ({ p }) => near(p, 0.7, 0.02), moves: [{ p: 0.86 }, { p: 0.7 }] },
      after: { scene: { p: 0.7 }, show: ['mle'] },
    }),
    step('luck', {
      show: ['flips', 'likelihood', 'mle', 'truth', 'sentence'],
      after: { scene: { reveal: true }, show: ['flip'] },
    }),
    step('orders', {
      side: true,
      scene: { p: 0.7 },
      show: ['log', 'mle', 'formula'],
      after: { scene: { coefficient: true }, show: ['coefficient'] },
    }),
    step('area', {
      side: true,
      scene: { p: 0.7 },
      show: ['likelihood', 'area', 'legend', 'formula'],
      after: { scene: { coefficient: true }, show: ['coefficient'] },
    }),
    step('interval', {
      side: true,
      scene: { p: 0.6 },
      show: ['flips', 'log', 'mle', 'interval', 'legend', 'flip'],
      goal: {
        met: (_, { low, high }) => numberIn(high) - numberIn(low) < 0.1,
        moves: [
          { heads: 13, flips: 20 },
          { heads: 64, flips: 110 },
          { heads: 287, flips: 510 },
        ],
        cuts: true,
      },
    }),
    step('play', {}),
  ],
};
