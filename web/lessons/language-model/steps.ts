import type { Part } from '../../figures/language-model/parts.ts';
import type { State } from '../../figures/language-model/state.ts';
import { type Direction, type Storyboard, stepsOn } from '../storyboard.ts';

type Scene = Partial<State>;

const anyStep = stepsOn<State, Part>('language-model');

/** The Korean lesson learns from the Korean text, and has its own words to start from and to score. */
const step = (id: string, direction: Direction<State, Part>, inKorean: Scene = {}) =>
  anyStep(id, { ...direction, ko: { ...direction.ko, scene: { ...direction.scene, corpus: 'korean', ...inKorean } } });

/** Where the first words show, and the end of any run. */
const [WORDS, END] = [2000, 50_000];
const [START, KOREAN_START] = [{ start: 'Alice ' }, { start: '가능도는 ' }];
const [PHRASE, KOREAN_PHRASE] = [
  { phrase: 'Alice looked at the Queen.' },
  { phrase: '고양이의 몸무게는 정규분포를 따릅니다.' },
];

// It is one run that only goes forwards, so no step waits for training to start again.
// The numbers that the text takes from it are checked in tests/unit/language-model.test.ts.
export const storyboard: Storyboard = {
  minutes: 10,
  checks: 'language-model',
  personal: ['corpus', 'text', 'start', 'phrase'],
  steps: [
    step('untrained', { scene: { ...START, rolls: 0 }, show: ['die'] }, KOREAN_START),
    step(
      'roll',
      {
        scene: { ...START, rolls: 0 },
        show: ['writing', 'die', 'roll'],
        roomy: ['sentence'],
        goal: { met: ({ rolls }) => rolls >= 5, moves: [1, 2, 3, 4, 5].map((rolls) => ({ rolls })), cuts: true },
      },
      KOREAN_START,
    ),
    step(
      'train',
      {
        scene: START,
        show: ['loss', 'guessing', 'writing', 'train'],
        goal: {
          met: ({ steps }) => steps >= WORDS,
          moves: [10, 50, 100, 300, 1000, WORDS].map((steps) => ({ steps })),
          cuts: true,
        },
        after: { scene: { steps: WORDS } },
      },
      KOREAN_START,
    ),
    step(
      'counts',
      {
        scene: { ...START, steps: WORDS, zoom: true },
        show: ['loss', 'counts', 'writing', 'train'],
        goal: { met: ({ steps }) => steps === END, moves: [{ steps: END }], cuts: true },
      },
      KOREAN_START,
    ),
    step(
      'write',
      {
        scene: { start: 'Alice w', steps: END, rolls: 0 },
        show: ['writing', 'die', 'start', 'roll'],
        roomy: ['sentence'],
        goal: { met: ({ rolls }) => rolls >= 200, moves: [{ rolls: 1 }, { rolls: 2 }, { rolls: 200 }] },
        after: { hide: ['die'] },
      },
      KOREAN_START,
    ),
    step(
      'temperature',
      {
        scene: { ...START, steps: END },
        show: ['writing'],
        roomy: ['die'],
        after: { scene: { temperature: 0 }, show: ['temperature'] },
      },
      KOREAN_START,
    ),
    step(
      'score',
      {
        scene: { ...PHRASE, steps: END, view: 'score' },
        show: ['score', 'phrase'],
        roomy: ['legend', 'sentence'],
        after: { scene: { phrase: 'Alice had 3 cats.' } },
        ko: { after: { scene: { phrase: '얘는 고양이입니다.' } } },
      },
      KOREAN_PHRASE,
    ),
    step('large', { scene: { ...START, steps: END, rolls: 40 }, show: ['writing', 'die', 'roll'] }, KOREAN_START),
    step(
      'tokens',
      {
        scene: { ...PHRASE, steps: END, view: 'score' },
        show: ['loss', 'guessing', 'counts', 'sentence'],
        after: { show: ['score', 'words', 'phrase'], hide: ['loss', 'sentence'] },
      },
      KOREAN_PHRASE,
    ),
    step('play', { scene: { steps: END } }),
  ],
};
