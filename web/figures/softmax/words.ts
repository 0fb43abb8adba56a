import { inLetters } from '../../figure-kit/truth-letter.ts';
import { withCommon } from '../../figure-kit/words.ts';
import type { Language, Localised } from '../../text/language.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import type { State } from './state.ts';

type R = Numbers['readings'];

const en = {
  title: 'From logits to a loss',
  logitsAxis: 'logits $z$',
  answers: (digit: number) => `the network answers ${digit}`,
  stages: {
    stable: ['softmax: probabilities $q$', 'log'],
    naive: ['softmax, as written: $q$', 'log'],
    twice: ['softmax, and softmax again', 'log'],
    'no-log': ['softmax: probabilities $q$', 'no log'],
  },
  pick: '↓ pick, negate: ',
  gradientAxis: (loss: string) => `gradient of the ${loss}: softmax − one-hot`,
  logit: (digit: string) => `Logit of ${digit}`,
  loss: 'loss',
  right: 'right loss',
  recipe: 'Recipe',
  recipes: { stable: 'The right way', naive: 'Naive formula', twice: 'Softmax twice', 'no-log': 'NLLLoss without log' },
  scores: 'Each digit has {model|a logit}. The larger it is, the more the model favours that digit.',
  softmax: 'Softmax turns {model|the logits} into probabilities.',
  picked: (r: R) => `{data|The label ${r.label}} gets a probability of {model|${r.q}}.`,
  scored: (r: R) => `With {data|the label ${r.label}}, the loss is ${r.loss}.`,
  stable: (r: R) =>
    `Softmax gives {data|the label ${r.label}} a probability of {model|${r.q}}, so the loss is ${r.loss}.`,
  steps: 'A step raises that logit and lowers the others.',
  agrees: (r: R) => `With logits of this size the naive formula agrees, at ${r.loss}.`,
  dare: 'Type 1000 as a logit.',
  breaks: (r: R) =>
    `An exponential has left the range of the computer’s numbers, so the naive formula gives ${r.loss}. The right loss is ${r.rightLoss}.`,
  twice: (r: R) =>
    `The second softmax flattens the probabilities, so the loss comes out as ${r.loss}. The right loss is ${r.rightLoss}.`,
  'no-log': (r: R) =>
    `NLLLoss only picks and negates. Given probabilities, it returns ${r.loss}. The right loss is ${r.rightLoss}.`,
};

const ko: typeof en = {
  title: '로짓에서 손실까지',
  logitsAxis: '로짓 $z$',
  answers: (digit) => `신경망의 답: ${digit}`,
  stages: {
    stable: ['소프트맥스: 확률 $q$', '로그'],
    naive: ['식 그대로 계산한 소프트맥스 $q$', '로그'],
    twice: ['소프트맥스를 두 번', '로그'],
    'no-log': ['소프트맥스: 확률 $q$', '로그 없음'],
  },
  pick: '↓ 고르고 부호 바꾸기: ',
  gradientAxis: (loss) => `${loss}의 그래디언트: 소프트맥스 − 원-핫`,
  logit: (digit) => `${digit}의 로짓`,
  loss: '손실',
  right: '올바른 손실',
  recipe: '계산 방법',
  recipes: { stable: '올바른 방법', naive: '식 그대로 계산', twice: '소프트맥스 두 번', 'no-log': '로그 없이 NLLLoss' },
  scores: '숫자마다 {model|로짓}이 하나씩 있습니다. 로짓이 클수록 모델이 그 숫자를 유력하게 봅니다.',
  softmax: '소프트맥스는 {model|로짓}을 확률로 바꿉니다.',
  picked: (r) => `{data|정답 ${r.label}}의 확률은 {model|${r.q}}입니다.`,
  scored: (r) => `{data|정답 ${r.label}}에 대한 손실은 ${r.loss}입니다.`,
  stable: (r) => `소프트맥스가 {data|정답 ${r.label}}에 준 확률은 {model|${r.q}}, 손실은 ${r.loss}입니다.`,
  steps: '걸음마다 정답의 로짓은 올라가고 나머지는 내려갑니다.',
  agrees: (r) => `로짓이 이 정도 크기면 식 그대로 계산해도 똑같이 ${r.loss}입니다.`,
  dare: '로짓에 1000을 입력해 보세요.',
  breaks: (r) =>
    `지수함수의 값이 컴퓨터가 다루는 범위를 벗어나, 식 그대로 계산한 결과는 ${r.loss}입니다. 올바른 손실은 ${r.rightLoss}입니다.`,
  twice: (r) =>
    `두 번째 소프트맥스가 확률의 차이를 줄여 버려서 결과는 ${r.loss}입니다. 올바른 손실은 ${r.rightLoss}입니다.`,
  'no-log': (r) =>
    `NLLLoss는 하나를 골라 부호만 바꿉니다. 확률을 그대로 넣은 결과는 ${r.loss}이고, 올바른 손실은 ${r.rightLoss}입니다.`,
};

export const words = withCommon({ en, ko });

const ofClasses: Localised<Partial<typeof en>> = {
  en: { scores: 'Each class has {model|a logit}. The larger it is, the more the model favours that class.' },
  ko: { scores: '클래스마다 {model|로짓}이 하나씩 있습니다. 로짓이 클수록 모델이 그 클래스를 유력하게 봅니다.' },
};

export const wordsFor = ({ state, language }: Context) =>
  inLetters({ ...words[language], ...(state.classes.length > 0 && ofClasses[language]) }, state);

/** It needs calling the right one only beside a wrong one. */
export const lossName = ({ recipe }: State, language: Language): string =>
  words[language][recipe === 'stable' ? 'loss' : 'right'];
