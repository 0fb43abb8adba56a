import type { Part } from '../../figures/bayes/parts.ts';
import { fields, type State } from '../../figures/bayes/state.ts';
import { near, numberIn, type Storyboard, stepsOn } from '../storyboard.ts';

const step = stepsOn<State, Part>('bayes');

const REAL = fields.prior.initial;
const AREAS: Part[] = ['bells', 'likelihoods', 'areas'];

export const storyboard: Storyboard = {
  minutes: 9,
  checks: 'bayes',
  steps: [
    step('weigh', {
      scene: { weight: 3.6 },
      show: ['bells', 'weight'],
      goal: { met: ({ weight }) => near(weight, 2.5, 0.05), moves: [{ weight: 2.5 }] },
      after: { scene: { weight: 2.5 }, show: ['likelihoods'] },
    }),
    step('higher', { show: ['bells', 'likelihoods'], after: { show: ['cats'] } }),
    step('areas', {
      scene: { prior: 0.7 },
      show: [...AREAS, 'prior'],
      roomy: ['cats'],
      goal: { met: ({ prior }) => near(prior, REAL, 0.025), moves: [{ prior: 0.33 }] },
      after: { scene: { prior: REAL } },
    }),
    step('rescale', { show: AREAS, after: { show: ['posterior'] } }),
    step('rule', { show: ['areas', 'formula'], roomy: ['bells', 'likelihoods', 'posterior'] }),
    step('flip', {
      scene: { prior: 0.8 },
      show: [...AREAS, 'posterior', 'prior'],
      roomy: ['formula'],
      goal: {
        met: (_, { posterior }) => near(numberIn(posterior), 0.5, 0.025),
        moves: [{ prior: 0.12 }, { prior: 0.315 }],
      },
    }),
    step('map', {
      scene: { prior: 0.2, weight: 3.2 },
      show: [...AREAS, 'posterior', 'weight'],
      goal: { met: (_, readings) => readings.case === 'overruled', moves: [{ weight: 2.45 }] },
      after: { show: ['mle', 'map'] },
    }),
    step('even', {
      scene: { prior: 0.2 },
      show: [...AREAS, 'mle', 'posterior', 'map'],
      after: { scene: { prior: 0.5 }, show: ['weight'] },
    }),
    step('tails', {
      side: true,
      scene: { weight: 2.1 },
      show: ['bells', 'posterior'],
      after: { scene: { weight: 1.3, curve: true }, show: ['likelihoods', 'curve', 'sigmoid'], hide: ['posterior'] },
    }),
    step('play', {}),
  ],
};
