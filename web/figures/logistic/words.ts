import { inLetters } from '../../figure-kit/truth-letter.ts';
import { withCommon } from '../../figure-kit/words.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';

type R = Numbers['readings'];

const en = {
  title: 'Guessing a cat’s sex from its weight',
  axis: 'probability of a male, $q$',
  shortAxis: 'probability $q$',
  males: 'males, $y$ = 1',
  females: 'females, $y$ = 0',
  accuracy: (r: R) => `accuracy ${r.accuracy}`,
  loss: (r: R) => `loss ${r.loss}`,
  midpoint: 'Midpoint',
  weight: 'Cat (kg)',
  groups: {
    all: 'All cats',
    separable: 'Light females, heavy males',
    four: 'Four cats',
    ten: 'Ten, the rest held out',
  },
  probe: (r: R, withLoss: boolean) =>
    `At {data|${r.weight} kg}, $q$ = {model|${r.q}}${withLoss ? `. Loss: male ${r.ifMale}, female ${r.ifFemale}` : ''}`,
  proportionAxis: 'proportion of males',
  tally: (r: R) => `males: ${r.malesHere} of ${r.here}`,
  tallied: (r: R) => `The males at {data|${r.weight} kg} are ${r.malesHere} of ${r.here}.`,
  product: (r: R) => `{data|product: $L$ = ${r.likelihood}}`,
  likely: (r: R) => `{model|This curve} gives {data|the four cats} a likelihood of ${r.likelihood}.`,
  worst: (r: R) => `The largest of their losses is ${r.worstLoss}.`,
  dots: (r: R) => `Among {data|these ${r.count} cats}, the heavier ones are more often male.`,
  curve: (r: R) => `{model|This curve} says that a cat of over ${r.midpoint} kg is more likely male than female.`,
  scored: (r: R) => `Under {model|this curve}, {data|the ${r.count} cats} have a mean loss of ${r.loss}.`,
  lower: (r: R) => `{best|The best curve} brings that down to ${r.bestLoss}.`,
  atBest: (r: R) =>
    `At {best|$a$ = ${r.bestSlope}, $b$ = ${r.bestIntercept}} the binary cross-entropy is at its lowest, ${r.bestLoss}, so the likelihood is at its highest.`,
  separable: (r: R) =>
    `The loss is ${r.loss}. With the midpoint in the gap between {data|the two groups}, a steeper curve always does better, so there is no best curve.`,
  bestSlope: (r: R) => `slope $a$ = ${r.bestSlope}`,
  trainingLoss: (r: R) => `{data|training loss ${r.bestLoss}} (${r.count} cats)`,
  bothLosses: (r: R) => `Loss: {data|training ${r.bestLoss}} (dots), {truth|held-out ${r.bestHeldOutLoss}} (bars)`,
  cliff: 'With no prior, a steeper curve always does better on {data|these cats}. The limit is {best|a cliff}.',
  ruledOut: 'It calls some of {truth|the held-out cats} impossible.',
  oneClass: '{data|Only one class} was seen. The intercept has no prior, so there is still no estimate.',
  mle: (r: R) => `With no prior, {best|the best curve} is the MLE, and has a slope of ${r.bestSlope}.`,
  map: (r: R) => `With {model|$λ$ = ${r.decay}}, {best|the MAP curve} has a slope of ${r.bestSlope}.`,
  aboveMap: (r: R) =>
    `For {model|this curve}, loss plus penalty is ${r.penalisedLoss}. {best|The MAP curve} brings that down to ${r.bestPenalisedLoss}.`,
  atMap: (r: R) => `This is {best|the MAP curve}: loss plus penalty is at its lowest, ${r.bestPenalisedLoss}.`,
  judged: (r: R) => `Its {truth|held-out loss} is ${r.bestHeldOutLoss}.`,
};

const ko: typeof en = {
  title: '몸무게로 고양이의 성별 맞히기',
  axis: '수컷일 확률 $q$',
  shortAxis: '확률 $q$',
  males: '수컷, $y$ = 1',
  females: '암컷, $y$ = 0',
  accuracy: (r) => `정확도 ${r.accuracy}`,
  loss: (r) => `손실 ${r.loss}`,
  midpoint: '중간점',
  weight: '몸무게 $x$',
  groups: {
    all: '모든 고양이',
    separable: '가벼운 암컷과 무거운 수컷',
    four: '네 마리',
    ten: '열 마리(나머지는 검증용)',
  },
  probe: (r, withLoss) =>
    `{data|${r.weight} kg}에서 $q$ = {model|${r.q}}${withLoss ? `: 손실은 수컷 ${r.ifMale}, 암컷 ${r.ifFemale}` : ''}`,
  proportionAxis: '수컷의 비율',
  tally: (r) => `${r.here}마리 중 수컷 ${r.malesHere}마리`,
  tallied: (r) => `{data|${r.weight} kg}인 고양이 ${r.here}마리 중 수컷은 ${r.malesHere}마리입니다.`,
  product: (r) => `{data|곱: $L$ = ${r.likelihood}}`,
  likely: (r) => `{model|이 곡선}에서 {data|네 마리}의 가능도는 ${r.likelihood}입니다.`,
  worst: (r) => `그중 가장 큰 손실은 ${r.worstLoss}입니다.`,
  dots: (r) => `{data|고양이 ${r.count}마리}를 보면 무거운 쪽에 수컷이 많습니다.`,
  curve: (r) => `{model|이 곡선}대로라면 ${r.midpoint} kg이 넘는 고양이는 수컷일 확률이 더 높습니다.`,
  scored: (r) => `{model|이 곡선}에서 {data|${r.count}마리}의 평균 손실은 ${r.loss}입니다.`,
  lower: (r) => `{best|가장 잘 맞는 곡선}에서는 ${r.bestLoss}까지 내려갑니다.`,
  atBest: (r) =>
    `{best|$a$ = ${r.bestSlope}, $b$ = ${r.bestIntercept}}에서 이진 교차 엔트로피(${r.bestLoss})가 가장 작고, 따라서 가능도는 가장 큽니다.`,
  separable: (r) =>
    `손실은 ${r.loss}입니다. 중간점을 {data|두 무리} 사이에 두면 곡선이 가파를수록 계속 좋아져서, 가장 잘 맞는 곡선이 없습니다.`,
  bestSlope: (r) => `기울기 $a$ = ${r.bestSlope}`,
  trainingLoss: (r) => `{data|학습 손실 ${r.bestLoss}} (${r.count}마리)`,
  bothLosses: (r) => `손실: {data|학습 ${r.bestLoss}} (점), {truth|검증 ${r.bestHeldOutLoss}} (막대)`,
  cliff: '사전분포가 없으면 {data|이 고양이들}에게는 가파른 곡선일수록 잘 맞습니다. 그 끝은 {best|절벽}입니다.',
  ruledOut: '절벽대로라면 {truth|검증용 고양이} 중 일부는 있을 수 없습니다.',
  oneClass: '{data|한 클래스}만 있습니다. 절편에는 사전분포가 없어서 여전히 추정값이 없습니다.',
  mle: (r) => `사전분포가 없으면 {best|가장 잘 맞는 곡선}은 MLE이고, 기울기는 ${r.bestSlope}입니다.`,
  map: (r) => `{model|$λ$ = ${r.decay}}일 때 {best|MAP 곡선}의 기울기는 ${r.bestSlope}입니다.`,
  aboveMap: (r) =>
    `{model|이 곡선}의 손실과 벌점을 더하면 ${r.penalisedLoss}입니다. {best|MAP 곡선}에서는 ${r.bestPenalisedLoss}까지 내려갑니다.`,
  atMap: (r) => `{best|MAP 곡선}입니다. 손실과 벌점의 합(${r.bestPenalisedLoss})이 여기서 가장 작습니다.`,
  judged: (r) => `그 {truth|검증 손실}은 ${r.bestHeldOutLoss}입니다.`,
};

export const words = withCommon({ en, ko });

export const wordsFor = ({ state, language }: Pick<Context, 'state' | 'language'>) => inLetters(words[language], state);
