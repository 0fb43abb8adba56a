import type { Part } from '../../figures/next-letter/parts.ts';
import type { State } from '../../figures/next-letter/state.ts';
import { type Goal, numberIn, type Storyboard, stepsOn } from '../storyboard.ts';

const step = stepsOn<State, Part>('next-letter');

/** The Korean text, at a sentence about likelihood, with the best of the slider's strengths. */
const KOREAN = { corpus: 'korean', passage: 2, strength: 0.01 } as const;
const MLE = { strength: 0 };

/** Show me makes these guesses, one after another. */
const guessing = (from: number, letters: string): Goal<State> => ({
  met: (_, { guessed }) => numberIn(guessed) >= letters.length,
  moves: [...letters].map((_, i) => ({ at: from + i + 1, guesses: letters.slice(0, i + 1) })),
  cuts: true,
});

const sure = (...contexts: number[]): Goal<State> => ({
  met: (_, { probability }) => numberIn(probability) > 0.9,
  moves: contexts.map((context) => ({ context })),
});

const surprising = (bits: number, at: number): Goal<State> => ({
  met: (_, { surprise }) => numberIn(surprise) > bits,
  moves: [{ at }],
});

const below = (reading: string, limit: number, move: Partial<State>): Goal<State> => ({
  met: (_, readings) => numberIn(readings[reading]) < limit,
  moves: [move],
});

export const storyboard: Storyboard = {
  minutes: 10,
  checks: 'next-letter',
  personal: ['text'],
  steps: [
    step('guess', {
      scene: { at: 51, guessing: true },
      show: ['passage', 'letters', 'candidates'],
      goal: guessing(51, 'onth wat'),
      ko: { scene: { ...KOREAN, at: 36, guessing: true }, goal: guessing(36, '명하늘'.normalize('NFD')) },
    }),
    step('count', {
      scene: { ...MLE, context: 0 },
      show: ['letters', 'window', 'die', 'context'],
      roomy: ['passage'],
      goal: sure(1, 2, 3),
      after: { scene: { context: 3, at: 33 } },
      ko: {
        scene: { ...KOREAN, ...MLE, context: 0, at: 23 },
        goal: sure(1, 2, 3, 4),
        after: { scene: { context: 4, at: 23 } },
      },
    }),
    step('surprise', {
      scene: { ...MLE, context: 1 },
      show: ['passage', 'letters', 'window', 'surprise', 'legend'],
      roomy: ['die'],
      goal: surprising(6, 40),
      ko: { scene: { ...KOREAN, ...MLE, context: 1, passage: 56, at: 40 }, goal: surprising(5, 68) },
    }),
    step('unseen', {
      scene: { ...MLE, context: 5 },
      show: ['losses'],
      after: { show: ['passage', 'held-out', 'surprise', 'legend'] },
      ko: { scene: { ...KOREAN, ...MLE, context: 5 } },
    }),
    step('prior', {
      scene: MLE,
      show: ['losses', 'held-out', 'strength'],
      roomy: ['passage', 'surprise', 'legend'],
      goal: below('heldOutLoss', 2.5, { strength: 0.02 }),
      after: { scene: { strength: 0.02 } },
      ko: {
        scene: { ...KOREAN, ...MLE },
        goal: below('heldOutLoss', 2.25, { strength: KOREAN.strength }),
        after: { scene: { strength: KOREAN.strength } },
      },
    }),
    step('longer', {
      show: ['losses', 'held-out'],
      roomy: ['passage', 'surprise', 'legend'],
      after: { scene: { context: 5 }, show: ['ahead', 'lowest', 'context'] },
      ko: { scene: KOREAN },
    }),
    step('perplexity', {
      scene: { context: 0 },
      show: ['faces', 'perplexity', 'context'],
      roomy: ['losses', 'held-out', 'ahead'],
      goal: below('perplexity', 6, { context: 3 }),
      after: { scene: { context: 3 } },
      ko: { scene: { ...KOREAN, context: 0 }, goal: below('perplexity', 5, { context: 3 }) },
    }),
    step('base', { show: ['faces', 'perplexity'], after: { show: ['nats', 'context'] }, ko: { scene: KOREAN } }),
    step('jamo', {
      scene: { ...KOREAN, at: 27 },
      show: ['passage', 'letters', 'units'],
      after: { show: ['surprise', 'legend', 'per-character'] },
    }),
    step('play', { ko: { scene: { ...KOREAN, at: 23 } } }),
  ],
};
