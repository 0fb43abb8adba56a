import type { Part } from '../../figures/loss-curve/parts.ts';
import type { State } from '../../figures/loss-curve/state.ts';
import { near, numberIn, type Storyboard, stepsOn } from '../storyboard.ts';

const step = stepsOn<State, Part>('loss-curve');

const ONE: Part[] = ['values', 'cross-entropy', 'prediction'];
const BOTH: Part[] = [...ONE, 'square'];

/** The logits of some round predictions, with all their digits so that q is shown as round. */
const AT = {
  0.02: -3.8918202981106265,
  0.1: -2.197224577336219,
  0.7: 0.8472978603872034,
  0.9: 2.1972245773362196,
};

/** 97 of the 144 cats are male. */
const MALES = { rate: 97 / 144, logit: 0.7245633767933243 };

export const storyboard: Storyboard = {
  minutes: 10,
  checks: 'loss-curve',
  steps: [
    step('two', {
      scene: { logit: AT[0.7], top: 4 },
      show: [...BOTH, 'probability', 'q'],
      goal: { met: (_, { q }) => numberIn(q) < 0.05, moves: [{ logit: AT[0.02] }] },
    }),
    step('logit', {
      scene: { logit: 0 },
      show: ['sigmoid', 'prediction', 'z'],
      goal: { met: (_, { q }) => numberIn(q) < 0.01, moves: [{ logit: -5 }] },
    }),
    step('train', {
      show: [...BOTH, 'probability'],
      after: { show: ['logit'], hide: ['probability'] },
    }),
    step('slopes', {
      scene: { logit: 0 },
      show: [...BOTH, 'logit', 'tangents', 'z'],
      roomy: ['sigmoid'],
      goal: { met: ({ logit }) => near(logit, -5, 0.2), moves: [{ logit: -1 }, { logit: -5 }] },
      after: { scene: { logit: -5 } },
    }),
    step('race', {
      scene: { steps: 0 },
      show: ['values', 'cross-entropy', 'square', 'logit', 'runners', 'run'],
      roomy: ['race'],
      goal: { met: ({ steps }) => steps === 150, moves: [6, 40, 85, 150].map((steps) => ({ steps })) },
      after: { show: ['race'], hide: ['logit', 'runners'] },
    }),
    step('smoothing', {
      scene: { logit: 5, top: 1 },
      show: [...ONE, 'logit', 'smoothing'],
      goal: { met: ({ smoothing }) => near(smoothing, 0.2, 0.03), moves: [{ smoothing: 0.2 }] },
      after: { scene: { smoothing: 0.2 } },
    }),
    step('bottom', {
      scene: { logit: 5, smoothing: 0.2, top: 1 },
      show: [...ONE, 'logit', 'tangents', 'z'],
      goal: { met: ({ logit }) => near(logit, 2.2, 0.2), moves: [{ logit: 1.2 }, { logit: AT[0.9] }] },
      after: { scene: { logit: AT[0.9] }, show: ['minimum'] },
    }),
    step('guessing', {
      scene: { logit: AT[0.7], top: 4 },
      show: [...ONE, 'probability', 'q'],
      goal: { met: (_, { q }) => near(numberIn(q), 0.1, 0.015), moves: [{ logit: AT[0.1] }] },
      after: { scene: { logit: AT[0.1] }, show: ['guessing'] },
    }),
    step('base-rate', {
      scene: { logit: AT[0.9], label: MALES.rate, top: 1 },
      show: [...ONE, 'probability', 'guessing', 'q'],
      goal: { met: (_, { q }) => near(numberIn(q), MALES.rate, 0.04), moves: [{ logit: MALES.logit }] },
      after: { scene: { logit: MALES.logit }, show: ['minimum'] },
    }),
    step('play', {}),
  ],
};
