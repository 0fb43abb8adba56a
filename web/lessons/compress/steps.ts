import type { Part } from '../../figures/compress/parts.ts';
import type { State } from '../../figures/compress/state.ts';
import { type Direction, numberIn, type Storyboard, stepsOn } from '../storyboard.ts';

const step = stepsOn<State, Part>('compress');

/** A scene of the file view. Each language's lesson compresses its own text. */
const onFile = (scene: Partial<State>): Direction<State, Part> => ({
  scene: { view: 'file', ...scene },
  ko: { scene: { view: 'file', corpus: 'korean', ...scene } },
});

/** The proportions of a, e and s in “assess”. */
const BEST = [1 / 6, 1 / 6, 4 / 6];

// What the text claims is checked in tests/unit/compress.test.ts.
export const storyboard: Storyboard = {
  minutes: 10,
  checks: 'compress',
  personal: ['text', 'word'],
  steps: [
    step('narrow', {
      scene: { letters: 0 },
      show: ['intervals', 'letters'],
      goal: {
        met: ({ letters }) => letters >= 6,
        moves: [1, 2, 3, 4, 5, 6].map((letters) => ({ letters })),
        cuts: true,
      },
    }),
    step('width', { show: ['intervals'], after: { show: ['widths'] } }),
    step('digits', { scene: { view: 'code' }, show: ['intervals', 'widths'], after: { show: ['code'] } }),
    step('shortest', {
      scene: { word: 'assess' },
      show: ['intervals', 'widths', 'code', 'grips'],
      roomy: ['formula', 'die'],
      goal: { met: (_, { wordBits }) => numberIn(wordBits) < 7.7, moves: [{ die: BEST }] },
      after: { scene: { die: BEST } },
    }),
    step('whole', {
      ...onFile({ context: 0, compressed: false }),
      show: ['sizes', 'surprise', 'compress'],
      roomy: ['formula'],
      goal: { met: ({ compressed }) => compressed, moves: [{ compressed: true }], cuts: true },
    }),
    step('context', {
      ...onFile({ context: 0 }),
      show: ['sizes', 'surprise', 'gzip', 'context'],
      roomy: ['formula'],
      goal: { met: ({ context }) => context >= 2, moves: [{ context: 1 }, { context: 2 }], cuts: true },
    }),
    step('decoder', {
      ...onFile({}),
      show: ['sizes', 'surprise'],
      after: { show: ['passages', 'legend'], hide: ['sizes'] },
    }),
    step('reopen', { ...onFile({}), show: ['sizes', 'files'] }),
    step('limit', {
      ...onFile({ input: 'random', compressed: false }),
      show: ['sizes', 'gzip'],
      after: { scene: { compressed: true } },
    }),
    step('play', { ko: { scene: { corpus: 'korean' } } }),
  ],
};
