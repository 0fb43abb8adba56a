import type { Part } from '../../figures/digits/parts.ts';
import type { State } from '../../figures/digits/state.ts';
import { near, type Storyboard, stepsOn } from '../storyboard.ts';

const step = stepsOn<State, Part>('digits');

/** The digits lesson's overtrained network. Every step has it, so the learner waits for training only once. */
const TRAINED = { steps: 4000 };
/** A 9 that it takes for a 3, and a 0 that it gets right. */
const [MISTAKE, ZERO] = [909, 280];
/** The best temperature, as near as a slider's stop gets. */
const BEST = 1.7;

// The numbers that the text takes from the run are checked in tests/unit/temperature-lesson.test.ts.
export const storyboard: Storyboard = {
  minutes: 8,
  checks: 'temperature',
  steps: [
    step('too-sure', {
      scene: { ...TRAINED, digit: MISTAKE },
      show: ['inside', 'sentence'],
      after: { scene: { view: 'mistakes' }, hide: ['sentence'] },
    }),
    step('divide', {
      scene: { ...TRAINED, digit: ZERO },
      show: ['inside', 'temperature'],
      roomy: ['sentence'],
      goal: { met: ({ temperature }) => temperature >= 3.9, moves: [{ temperature: 4 }] },
    }),
    step('order', {
      scene: { ...TRAINED, digit: MISTAKE },
      show: ['inside'],
      roomy: ['sentence'],
      after: { scene: { temperature: 5 }, show: ['temperature'] },
    }),
    step('best', {
      scene: { ...TRAINED, view: 'temperature' },
      show: ['inside'],
      roomy: ['sentence'],
      goal: {
        met: ({ temperature }) => near(temperature, BEST, 0.15),
        moves: [{ temperature: 3 }, { temperature: BEST }],
      },
      after: { scene: { temperature: BEST }, show: ['best'] },
    }),
    step('judge', {
      scene: { ...TRAINED, view: 'temperature', temperature: BEST },
      show: ['inside', 'best'],
      roomy: ['sentence'],
      after: { show: ['judged'] },
    }),
    step('calibration', {
      scene: { ...TRAINED, view: 'confidence' },
      show: ['inside', 'temperature'],
      roomy: ['sentence'],
      goal: { met: ({ temperature }) => near(temperature, BEST, 0.15), moves: [{ temperature: BEST }] },
      after: { scene: { temperature: BEST } },
    }),
    step('shrink', {
      scene: { ...TRAINED, digit: ZERO },
      show: ['inside'],
      after: { scene: { temperature: 2 }, show: ['temperature'] },
    }),
    step('play', { scene: { ...TRAINED, view: 'temperature' } }),
  ],
};
