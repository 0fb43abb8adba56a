import type { Part as CoinPart } from '../../figures/coin/parts.ts';
import type { State as CoinState } from '../../figures/coin/state.ts';
import type { Part } from '../../figures/practice/parts.ts';
import type { State } from '../../figures/practice/state.ts';
import { type Storyboard, stepsOn } from '../storyboard.ts';

const coin = stepsOn<CoinState, CoinPart>('coin');
const step = stepsOn<State, Part>('practice');

export const storyboard: Storyboard = {
  minutes: 5,
  steps: [
    coin('recall', {
      scene: { heads: 2, flips: 10 },
      show: ['flips', 'p'],
      guess: ({ p }) => ({ guess: p }),
      after: { show: ['likelihood', 'mle', 'guess'] },
    }),
    step('slip', { scene: { kind: 'coin-mle', seed: 1 }, show: ['exercise'] }),
    // These two topics have no question that needs a figure, which a phone's stage would be too small for.
    step('test', { scene: { mode: 'test', lessons: ['die', 'softmax'] }, show: ['exercise'] }),
    step('review', { scene: { mode: 'progress' }, show: ['exercise'], roomy: ['sentence'] }),
    step('play', { scene: { lessons: [] } }),
  ],
};
