import type { Part } from '../../figures/cross-entropy/parts.ts';
import type { State } from '../../figures/cross-entropy/state.ts';
import { numberIn, type Storyboard, stepsOn } from '../storyboard.ts';

const step = stepsOn<State, Part>('cross-entropy');

const TRUTH = [0.5, 0.25, 0.15, 0.1];
/** Its four heights all differ, so that the faces can be told apart. */
const model = [0.1, 0.2, 0.3, 0.4];
/** The proportions of the first 20 rolls. */
const ROLLED = [0.7, 0.15, 0.1, 0.05];
const SOFT = [0.9, 0.1, 0, 0];
const [LOPSIDED, FAIR] = [
  [0.49, 0.49, 0.01, 0.01],
  [0.25, 0.25, 0.25, 0.25],
];

const BARS: Part[] = ['bars', 'truth-bars', 'model-bars'];
const AREAS: Part[] = ['areas', 'cross-entropy'];
const GAPS: Part[] = [...AREAS, 'entropy', 'kl'];

export const storyboard: Storyboard = {
  minutes: 10,
  checks: 'cross-entropy',
  steps: [
    step('believe', { scene: { model, grips: 'none' }, show: BARS, after: { show: AREAS } }),
    step('shrink', {
      scene: { model, grips: 'model' },
      show: [...BARS, ...AREAS, 'total'],
      goal: {
        met: (_, { kl }) => numberIn(kl) <= 0.005,
        moves: [{ model: [0.5, 0.11, 0.17, 0.22] }, { model: TRUTH }],
      },
      after: { scene: { model: TRUTH } },
    }),
    step('perfect', {
      scene: { truth: SOFT, model: SOFT, grips: 'none' },
      show: BARS,
      after: { show: [...AREAS, 'entropy', 'total'] },
    }),
    step('gap', {
      scene: { model: TRUTH, grips: 'heights' },
      show: [...GAPS, 'total'],
      goal: { met: ({ model: [first = 0] }) => first >= 0.7, moves: [{ model: [0.75, 0.125, 0.075, 0.05] }] },
      after: { show: ['formula'] },
    }),
    step('roll', {
      scene: { model },
      show: ['draws', 'roll', 'sentence'],
      goal: { met: ({ draws }) => draws >= 2000, moves: [{ draws: 120 }, { draws: 2020 }] },
      after: { show: ['cross-entropy'] },
    }),
    step('sort', {
      scene: { model },
      show: ['areas', 'strips'],
      after: { scene: { observed: true }, show: ['total'] },
    }),
    step('train', {
      scene: { model, observed: true, grips: 'model' },
      show: [...BARS, ...AREAS, 'total'],
      goal: {
        met: (_, { kl }) => numberIn(kl) <= 0.01,
        moves: [{ model: [0.7, 0.07, 0.1, 0.13] }, { model: ROLLED }],
      },
      after: { scene: { model: ROLLED } },
    }),
    step('order', {
      side: true,
      scene: { truth: LOPSIDED, model: FAIR, grips: 'none' },
      show: [...BARS, 'formula'],
      roomy: GAPS,
      after: { scene: { truth: FAIR, model: LOPSIDED }, show: ['swap'] },
    }),
    step('floor', { side: true, scene: { model, grips: 'heights' }, show: [...GAPS, 'formula'] }),
    step('play', { scene: { model } }),
  ],
};
