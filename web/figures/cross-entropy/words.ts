import { inLetters } from '../../figure-kit/truth-letter.ts';
import { withCommon } from '../../figure-kit/words.ts';
import type { Localised } from '../../text/language.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';

type R = Numbers['readings'];

const en = {
  title: 'The truth, as a model sees it',
  truth: 'Truth $p$',
  model: 'Model $q$',
  shares: 'Rolls',
  area: (total: string) => `area: ${total}`,
  modelSurprise: (log: string) => `−${log} $q$`,
  ownSurprise: (log: string, observed: boolean) => `−${log} ${observed ? '$p̂$' : '$p$'}`,
  level: (value: string) => `$H$($p$, $q$) = ${value}`,
  truthOf: (face: string) => `True probability of face ${face}`,
  modelOf: (face: string) => `Model probability of face ${face}`,
  surpriseAxis: (unit: string) => `surprise (${unit})`,
  meanAxis: (unit: string) => `mean surprise (${unit})`,
  widthAxis: 'width: true probability $p$',
  shareAxis: 'width: observed proportion',
  stripAxis: 'width: 1/$n$ for each roll',
  drawsAxis: 'rolls so far',
  views: 'View',
  areas: 'Areas',
  draws: 'Rolls',
  swap: 'Swap',
  match: 'Match',
  draw: 'Roll',
  clear: 'Clear',
  observed: 'Use the rolls’ proportions as truth',
  die: 'This die has four faces, and {truth|the truth} is how often each comes up.',
  guess: '{model|The model} is a guess at how often each of the die’s four faces comes up.',
  own: (r: R, unit: string) => `The die’s own entropy is {truth|${r.entropy} ${unit}}.`,
  price: (r: R, unit: string) => `KL, the surprise that {model|the model} adds, is ${r.kl} ${unit}.`,
  total: (r: R, unit: string) => `{model|The model} is surprised by ${r.crossEntropy} ${unit} on average.`,
  split: (r: R) => `Of that, {truth|${r.entropy}} is the die’s own entropy, and ${r.kl} is the price of being wrong.`,
  nearly: 'It is very close to {truth|the truth}, so KL rounds to 0, and almost all of that is the die’s own entropy.',
  matched: (r: R, unit: string) =>
    `{model|The model} matches {truth|the truth}, so KL is 0. The cross-entropy is ${r.crossEntropy} ${unit}, the die’s own entropy, and no model gets below that.`,
  infinite:
    '{model|The model} gives probability 0 to a face that {truth|can come up}. Its surprise at that face is infinite, and so is the cross-entropy.',
  noDraws: 'Roll {truth|the true die}, and keep a running average of how surprised {model|the model} is.',
  running: (r: R, unit: string) =>
    `Over {data|${r.draws} rolls}, {model|the model’s} mean surprise is ${r.mean} ${unit}.`,
  settles: (r: R) => `With more rolls it settles on the cross-entropy, ${r.crossEntropy}.`,
  exact: (r: R, unit: string) =>
    `With {data|the proportions of these ${r.draws} rolls} as the truth, the cross-entropy is ${r.crossEntropy} ${unit}. That is exactly their mean surprise, ${r.meanName} = ${r.mean}.`,
};

const ko: typeof en = {
  title: '모델의 눈으로 본 참 분포',
  truth: '참 분포 $p$',
  model: '모델 $q$',
  shares: '관측',
  area: (total) => `넓이: ${total}`,
  modelSurprise: en.modelSurprise,
  ownSurprise: en.ownSurprise,
  level: en.level,
  truthOf: (face) => `${face}의 눈이 나올 참 확률`,
  modelOf: (face) => `모델에서 ${face}의 눈이 나올 확률`,
  surpriseAxis: (unit) => `놀라움 (${unit})`,
  meanAxis: (unit) => `평균 놀라움 (${unit})`,
  widthAxis: '폭: 참 확률 $p$',
  shareAxis: '폭: 관측 비율',
  stripAxis: '폭: 한 번에 1/$n$씩',
  drawsAxis: '굴린 횟수',
  views: '보기',
  areas: '넓이',
  draws: '실험',
  swap: '맞바꾸기',
  match: '맞추기',
  draw: '굴리기',
  clear: '비우기',
  observed: '관측 비율을 참 분포 자리에 놓기',
  die: '4면체 주사위입니다. {truth|참 분포}는 각 눈이 실제로 나올 확률입니다.',
  guess: '{model|모델}은 주사위의 네 눈이 각각 얼마나 자주 나올지 짐작한 것입니다.',
  own: (r, unit) => `주사위 자체의 엔트로피는 {truth|${r.entropy}${unit}}입니다.`,
  price: (r, unit) => `{model|모델} 때문에 늘어난 놀라움인 KL은 ${r.kl}${unit}입니다.`,
  total: (r, unit) => `{model|모델}의 평균 놀라움은 ${r.crossEntropy}${unit}입니다.`,
  split: (r) => `그중 {truth|${r.entropy}}만큼은 주사위 자체의 엔트로피이고, ${r.kl}만큼은 모델이 틀린 대가입니다.`,
  nearly: '{truth|참 분포}와 매우 가까워서 KL은 반올림하면 0이고, 놀라움은 거의 다 주사위 자체의 엔트로피입니다.',
  matched: (r, unit) =>
    `{model|모델}이 {truth|참 분포}와 같아서 KL은 0입니다. 교차 엔트로피는 주사위 자체의 엔트로피인 ${r.crossEntropy}${unit}이고, 어떤 모델도 더 낮출 수 없습니다.`,
  infinite:
    '{truth|나올 수 있는 눈}에 {model|모델}이 확률 0을 주었습니다. 그 눈의 놀라움이 무한대여서 교차 엔트로피도 무한대입니다.',
  noDraws: '{truth|주사위}를 굴리면서 {model|모델}이 평균적으로 얼마나 놀라는지 재어 보세요.',
  running: (r, unit) => `{data|${r.draws}번} 굴리는 동안 {model|모델}의 평균 놀라움은 ${r.mean}${unit}입니다.`,
  settles: (r) => `더 굴리면 교차 엔트로피인 ${r.crossEntropy}에 가까워집니다.`,
  exact: (r, unit) =>
    `{data|${r.draws}번 굴려 얻은 비율}을 참 분포 자리에 놓으면 교차 엔트로피는 ${r.crossEntropy}${unit}입니다. 평균 놀라움(${r.meanName} = ${r.mean})과 정확히 같습니다.`,
};

export const words = withCommon({ en, ko });

const ofClasses: Localised<Partial<typeof en>> = {
  en: {
    shares: 'Draws',
    truthOf: (name) => `True probability of ${name}`,
    modelOf: (name) => `Model probability of ${name}`,
    stripAxis: 'width: 1/$n$ for each draw',
    drawsAxis: 'draws so far',
    draws: 'Draws',
    draw: 'Draw',
    observed: 'Use the draws’ proportions as truth',
    die: '{truth|The truth} is how often each class comes up.',
    guess: '{model|The model} is a guess at how often each class comes up.',
    own: (r, unit) => `The truth’s own entropy is {truth|${r.entropy} ${unit}}.`,
    split: (r) => `Of that, {truth|${r.entropy}} is the truth’s own entropy, and ${r.kl} is the price of being wrong.`,
    nearly:
      'It is very close to {truth|the truth}, so KL rounds to 0, and almost all of that is the truth’s own entropy.',
    matched: (r, unit) =>
      `{model|The model} matches {truth|the truth}, so KL is 0. The cross-entropy is ${r.crossEntropy} ${unit}, the truth’s own entropy, and no model gets below that.`,
    infinite:
      '{model|The model} gives probability 0 to a class that {truth|can come up}. Its surprise at that class is infinite, and so is the cross-entropy.',
    noDraws: 'Draw from {truth|the truth}, and keep a running average of how surprised {model|the model} is.',
    running: (r, unit) =>
      `Over {data|${r.draws} ${r.draws === '1' ? 'draw' : 'draws'}}, {model|the model’s} mean surprise is ${r.mean} ${unit}.`,
    settles: (r) => `With more draws it settles on the cross-entropy, ${r.crossEntropy}.`,
    exact: (r, unit) =>
      `With {data|the proportions of these ${r.draws} draws} as the truth, the cross-entropy is ${r.crossEntropy} ${unit}. That is exactly their mean surprise, ${r.meanName} = ${r.mean}.`,
  },
  ko: {
    truthOf: (name) => `${name}의 참 확률`,
    modelOf: (name) => `모델에서 ${name}의 확률`,
    drawsAxis: '뽑은 횟수',
    draw: '뽑기',
    die: '{truth|참 분포}는 각 클래스가 실제로 나올 확률입니다.',
    guess: '{model|모델}은 각 클래스가 얼마나 자주 나올지 짐작한 것입니다.',
    own: (r, unit) => `참 분포 자체의 엔트로피는 {truth|${r.entropy}${unit}}입니다.`,
    split: (r) => `그중 {truth|${r.entropy}}만큼은 참 분포 자체의 엔트로피이고, ${r.kl}만큼은 모델이 틀린 대가입니다.`,
    nearly: '{truth|참 분포}와 매우 가까워서 KL은 반올림하면 0이고, 놀라움은 거의 다 참 분포 자체의 엔트로피입니다.',
    matched: (r, unit) =>
      `{model|모델}이 {truth|참 분포}와 같아서 KL은 0입니다. 교차 엔트로피는 참 분포 자체의 엔트로피인 ${r.crossEntropy}${unit}이고, 어떤 모델도 더 낮출 수 없습니다.`,
    infinite:
      '{truth|나올 수 있는 클래스}에 {model|모델}이 확률 0을 주었습니다. 그 클래스의 놀라움이 무한대여서 교차 엔트로피도 무한대입니다.',
    noDraws: '{truth|참 분포}에서 하나씩 뽑으면서 {model|모델}이 평균적으로 얼마나 놀라는지 재어 보세요.',
    running: (r, unit) => `{data|${r.draws}번} 뽑는 동안 {model|모델}의 평균 놀라움은 ${r.mean}${unit}입니다.`,
    settles: (r) => `더 뽑으면 교차 엔트로피인 ${r.crossEntropy}에 가까워집니다.`,
    exact: (r, unit) =>
      `{data|${r.draws}번 뽑아 얻은 비율}을 참 분포 자리에 놓으면 교차 엔트로피는 ${r.crossEntropy}${unit}입니다. 평균 놀라움(${r.meanName} = ${r.mean})과 정확히 같습니다.`,
  },
};

export const wordsFor = ({ state, language }: Context) =>
  inLetters({ ...words[language], ...(state.classes.length > 0 && ofClasses[language]) }, state);
