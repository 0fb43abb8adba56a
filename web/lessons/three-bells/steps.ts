import type { Part } from '../../figures/three-bells/parts.ts';
import type { State } from '../../figures/three-bells/state.ts';
import { near, numberIn, type Storyboard, stepsOn } from '../storyboard.ts';

const step = stepsOn<State, Part>('three-bells');
const BELLS: Part[] = ['bell-a', 'bell-b', 'bell-c'];
const cats = true;
/** Bell A, where the first step leaves it. */
const centred = { cats, means: [20, 20, 24] };

export const storyboard: Storyboard = {
  minutes: 9,
  checks: 'three-bells',
  steps: [
    step('heights', {
      scene: { cats },
      show: ['bell-a', 'heights'],
      goal: { met: ({ means: [a = 0] }) => near(a, 20, 0.5), moves: [centred] },
    }),
    step('multiply', { scene: centred, show: ['bell-a', 'heights'], after: { show: ['product'] } }),
    step('stray', {
      scene: { ...centred, selected: 3 },
      show: ['bell-a', 'heights', 'product', 'data'],
      goal: { met: (_, { logA }) => numberIn(logA) < Math.log(1e-4), moves: [{ points: [17, 20, 28] }] },
    }),
    step('contest', {
      scene: { cats },
      show: [...BELLS, 'heights', 'product', 'data', 'best'],
      // Moving the bells alone could make C win too, and the text says that the data did it.
      goal: {
        met: ({ points }, { leaders }) => leaders === 'C' && points.join() !== '17,20,23',
        moves: [{ points: [26, 20, 23] }],
      },
    }),
    step('iid', { scene: { cats }, show: ['bell-b', 'heights', 'product'] }),
    step('underflow', {
      scene: { cats, sample: '100' },
      show: [...BELLS, 'heights', 'product', 'data'],
      after: { scene: { sample: '1000' } },
    }),
    step('log', { scene: { cats }, show: ['bell-b', 'heights', 'product'], after: { show: ['log'] } }),
    step('winner', {
      scene: { cats, sample: '1000' },
      show: [...BELLS, 'heights', 'log', 'data'],
      after: { show: ['best'] },
    }),
    step('positive', {
      scene: { cats },
      show: ['bell-b', 'heights', 'log'],
      after: { scene: { points: [19.8, 20, 20.2], means: [19.7, 20, 20.4], sigma: 0.2 } },
    }),
    step('play', { scene: { cats } }),
  ],
};
