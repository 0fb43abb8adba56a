// The fields that the editor has a box for. The others are set with the figure's own controls, in the preview.
import type { Localised } from '../../text/language.ts';

export interface Setting extends Localised {
  example?: Localised;
  options?: Record<string, string>;
}

const box = (en: string, ko: string, example?: string, inKorean = example): Setting => ({
  en,
  ko,
  ...(example && inKorean && { example: { en: example, ko: inKorean } }),
});

const QUANTITY = {
  name: box('Quantity', '변수 이름', 'e.g. height', '예: 키'),
  unit: box('Unit', '단위', 'e.g. cm', '예: cm'),
  range: box('Range', '범위', 'e.g. 140 to 200', '예: 140~200'),
};
const BELL = { mu: box('Mean μ', '평균 μ'), sigma: box('Spread σ', '표준편차 σ') };
const CLASSES = { classes: box('Classes', '클래스', 'e.g. cat, dog, bird', '예: 고양이, 개, 새') };
const LABEL = { label: box('True class', '정답') };
const LETTERS = {
  'truth-letter': { ...box('Letter of the truth', '참 분포의 기호'), options: { p: 'p', q: 'q' } },
};
const FLIPS = { heads: box('Heads', '앞면 횟수'), flips: box('Flips', '던진 횟수') };
const pairs = (outcomes: string): Record<string, Setting> => ({
  xname: box('Name of x', 'x의 이름', 'e.g. hours of study', '예: 공부 시간'),
  x: box('Values of x', 'x 값', 'e.g. 1, 2, 3, 5, 8', '예: 1, 2, 3, 5, 8'),
  yname: box('Name of y', 'y의 이름'),
  y: box('Values of y', 'y 값', `e.g. ${outcomes}`, `예: ${outcomes}`),
});

export const SETTINGS: Record<string, Record<string, Setting>> = {
  'cat-probability': { ...QUANTITY, ...BELL, from: box('From', '구간 시작'), to: box('Up to', '구간 끝') },
  'cat-likelihood': { ...QUANTITY, x: box('Observed', '관측값'), ...BELL },
  'three-bells': {
    ...QUANTITY,
    points: box('Your data', '측정값'),
    means: box('Three means', '세 평균'),
    sigmas: box('Three σs', '세 표준편차', 'e.g. 2, 3, 4', '예: 2, 3, 4'),
    overlay: box('On one axis, in three colours', '한 축에 세 가지 색으로 겹쳐 그리기'),
  },
  coin: FLIPS,
  die: { counts: box('Six counts', '눈별 횟수', 'e.g. 3, 5, 2, 6, 4, 10', '예: 3, 5, 2, 6, 4, 10') },
  entropy: { die: box('Six probabilities', '눈별 확률'), ...LETTERS },
  questions: {
    die: box('Six probabilities', '눈별 확률'),
    tree: box('Your tree’s questions', '내 트리의 질문', 'e.g. 12, 1, 3', '예: 12, 1, 3'),
  },
  'cross-entropy': { ...CLASSES, truth: box('Truth', '참 분포'), model: box('Model', '모델'), ...LETTERS },
  regression: pairs('52, 60, 61, 75, 88'),
  logistic: { ...pairs('0, 0, 1, 0, 1'), ...LETTERS },
  'three-models': {
    ...CLASSES,
    ...LABEL,
    a: box('A predicts', 'A의 예측'),
    b: box('B predicts', 'B의 예측'),
    c: box('C predicts', 'C의 예측'),
    ...LETTERS,
  },
  softmax: { ...CLASSES, ...LABEL, logits: box('Logits', '로짓'), ...LETTERS },
  'loss-curve': { label: box('Label y', '레이블 y'), logit: box('Logit z', '로짓 z') },
  prior: {
    ...FLIPS,
    alpha: box('The prior’s α', '사전분포의 α', 'e.g. 2', '예: 2'),
    beta: box('The prior’s β', '사전분포의 β', 'e.g. 5', '예: 5'),
  },
  overfit: { y: box('Ten values of y', 'y 값 10개') },
  compress: { word: box('Word', '단어'), die: box('Its letters’ probabilities', '글자별 확률') },
};
