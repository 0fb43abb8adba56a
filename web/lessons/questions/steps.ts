import type { Part } from '../../figures/questions/parts.ts';
import type { State } from '../../figures/questions/state.ts';
import { numberIn, type Storyboard, stepsOn } from '../storyboard.ts';

const step = stepsOn<State, Part>('questions');

const FAIR = Array<number>(6).fill(1 / 6);
/** No two of its joins tie, and its tree keeps the faces in order. */
const UNEVEN = [0.35, 0.25, 0.18, 0.1, 0.07, 0.05];
/** The best tree for the die of halves. */
const tree = ['1', '2', '3'];
/** The game opens on these questions, which show how it goes and leave two faces to pick from. */
const BEGUN = ['123', '45'];
const AREAS: Part[] = ['areas', 'entropy'];

/** For each question, its faces are picked, and then it is asked. */
const asking = (questions: string[]): Partial<State>[] =>
  questions.flatMap((question, i) => [{ picked: [...question] }, { tree: questions.slice(0, i + 1), picked: [] }]);

export const storyboard: Storyboard = {
  minutes: 9,
  checks: 'questions',
  steps: [
    step('find', {
      scene: { die: FAIR, view: 'game', asked: BEGUN },
      show: ['game', 'ask'],
      goal: {
        met: (_, { face }) => face !== undefined,
        moves: [{ picked: ['4'] }, { asked: [...BEGUN, '4'], picked: [] }],
        cuts: true,
      },
      after: { show: ['bits', 'again'] },
    }),
    step('path', { show: ['tree'], after: { show: ['bits'] } }),
    step('build', {
      scene: { tree: [] },
      show: ['tree', 'bits', 'areas', 'ask'],
      roomy: ['formula'],
      goal: { met: (_, { mean }) => numberIn(mean) < 2, moves: asking(tree), cuts: true },
    }),
    step('halve', { scene: { tree }, show: ['tree', 'bits', 'areas'], after: { show: ['entropy'] } }),
    step('prefix', {
      scene: { tree, seed: 9, rolls: 3 },
      show: ['tree', 'bits', 'message'],
      after: { show: ['decoded'] },
    }),
    step('floor', {
      scene: { tree },
      show: ['tree', 'bits', ...AREAS],
      after: { scene: { tree: ['123', '1', '2'] } },
    }),
    step('fair', {
      scene: { die: FAIR, tree: [] },
      show: ['tree', 'bits', ...AREAS, 'ask'],
      roomy: ['formula'],
      goal: {
        met: (_, { mean, huffman }) => mean === huffman,
        moves: asking(['123', '1', '2', '4', '5']),
        cuts: true,
      },
    }),
    step('huffman', {
      scene: { die: UNEVEN, view: 'huffman', joins: 0 },
      show: ['huffman', 'bits', ...AREAS, 'join'],
      goal: { met: ({ joins }) => joins === 5, moves: [1, 2, 3, 4, 5].map((joins) => ({ joins })), cuts: true },
    }),
    step('race', {
      scene: { rolls: 0 },
      show: ['tree', 'bits', 'race', 'roll'],
      roomy: AREAS,
      goal: { met: ({ rolls }) => rolls >= 1000, moves: [{ rolls: 100 }, { rolls: 1100 }] },
    }),
    step('play', {}),
  ],
};
