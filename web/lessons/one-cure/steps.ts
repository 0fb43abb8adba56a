import type * as DigitsParts from '../../figures/digits/parts.ts';
import type * as Digits from '../../figures/digits/state.ts';
import type * as LogisticParts from '../../figures/logistic/parts.ts';
import type * as Logistic from '../../figures/logistic/state.ts';
import type * as PriorParts from '../../figures/prior/parts.ts';
import type * as Prior from '../../figures/prior/state.ts';
import { numberIn, type Storyboard, stepsOn } from '../storyboard.ts';

const counts = stepsOn<Prior.State, PriorParts.Part>('prior');
const cats = stepsOn<Logistic.State, LogisticParts.Part>('logistic');
const network = stepsOn<Digits.State, DigitsParts.Part>('digits');

/** The best of each slider's strengths, on held-out data. */
const [FOR_CATS, FOR_NETWORK] = [0.2, 0.002];
/** The run that overfits in the digits lesson. tests/unit/one-cure.test.ts checks what the text says of it. */
const OVERTRAINED = { steps: 4000, zoom: true };

export const storyboard: Storyboard = {
  minutes: 10,
  checks: 'one-cure',
  steps: [
    counts('heads', {
      // Other data than in the lesson on priors, so that the best strength must be found again.
      scene: { strength: 0, seed: 43 },
      show: ['data', 'imaginary', 'estimate', 'loss', 'strength'],
      goal: { met: (_, { loss }) => numberIn(loss) < 0.66, moves: [{ strength: 4 }] },
      after: { scene: { strength: 4 } },
    }),
    counts('face', {
      scene: { object: 'die', rolls: 5, strength: 0 },
      show: ['estimate', 'mle', 'map', 'legend', 'loss', 'strength'],
      roomy: ['data', 'imaginary'],
      goal: { met: (_, { loss }) => numberIn(loss) < 1.72, moves: [{ strength: 2 }] },
      after: { scene: { strength: 2 } },
    }),
    counts('label', {
      side: true,
      scene: { object: 'die', rolls: 1, strength: 0 },
      show: ['data', 'imaginary', 'estimate', 'map', 'strength'],
      goal: { met: ({ strength }) => strength > 0, moves: [{ strength: 0.5 }] },
    }),
    cats('cliff', {
      scene: { cats: 'separable', decay: 0 },
      show: ['scatter', 'best', 'decay'],
      goal: { met: (_, { bestSlope }) => numberIn(bestSlope) < 5, moves: [{ decay: 0.01 }, { decay: 1 }] },
    }),
    cats('strength', {
      scene: { cats: 'ten', decay: 0 },
      show: ['scatter', 'best', 'held-out', 'legend', 'decay'],
      goal: {
        met: (_, { bestHeldOutLoss }) => numberIn(bestHeldOutLoss) < 0.48,
        moves: [{ decay: 0.01 }, { decay: FOR_CATS }],
      },
      after: { scene: { decay: FOR_CATS } },
    }),
    cats('fade', {
      scene: { decay: 0, proportions: 'all' },
      show: ['scatter', 'proportions', 'best'],
      after: { scene: { decay: FOR_CATS }, show: ['decay'] },
    }),
    network('network', {
      scene: OVERTRAINED,
      show: ['loss', 'baseline', 'decay'],
      goal: { met: ({ decay }) => decay >= 0.001 && decay <= 0.005, moves: [{ decay: FOR_NETWORK }], cuts: true },
      after: { scene: { decay: FOR_NETWORK } },
    }),
    network('price', {
      scene: OVERTRAINED,
      show: ['loss', 'training', 'baseline', 'legend'],
      after: { scene: { decay: FOR_NETWORK } },
    }),
    network('weights', {
      scene: { ...OVERTRAINED, decay: FOR_NETWORK, view: 'weights' },
      show: ['inside', 'baseline', 'decay'],
    }),
    cats('play', { scene: { cats: 'ten', decay: FOR_CATS } }),
  ],
};
