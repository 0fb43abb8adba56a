import { withCommon } from '../../figure-kit/words.ts';
import type { Numbers } from './measure.ts';

type R = Numbers['readings'];

const en = {
  title: 'Is this cat female?',
  sex: { female: 'female', male: 'male' },
  bell: { female: 'females (F)', male: 'males (M)' },
  counted: { female: (r: R) => `${r.females} females`, male: (r: R) => `${r.males} males` },
  likelihoodAxis: 'likelihood (per kg)',
  areaTitle: 'area = prior × likelihood',
  priorAxis: 'prior',
  posteriorAxis: (r: R) => `posterior = area ÷ total area (${r.evidence})`,
  curveAxis: 'posterior $P$(F | $x$)',
  sigmoid: 'dashed: logistic',
  weight: 'Cat (kg)',
  prior: 'Prior $P$(F)',
  realPrior: 'Real proportion',
  everyWeight: 'Every weight',
  weighs: (r: R) => `The cat weighs {data|${r.weight} kg}.`,
  counts: (r: R) => `The real cats are ${r.females} females and ${r.males} males.`,
  likelihoods: (r: R) =>
    `At ${r.weight} kg, {data|the likelihood} is ${r.likelihood} for a female and ${r.maleLikelihood} for a male.`,
  areas: (r: R) => `With {model|a prior of ${r.prior}}, the areas are ${r.area} and ${r.maleArea}.`,
  posterior: (r: R) =>
    `With {model|a prior of ${r.prior}}, a cat of {data|${r.weight} kg} is female with {best|probability ${r.posterior}}.`,
  overruled: (likelier: string, probable: string) =>
    `A ${likelier} has the higher likelihood, but a ${probable} is more probable.`,
  certain: 'The prior rules one sex out, so no weight can change that.',
};

const ko: typeof en = {
  title: '이 고양이는 암컷일까?',
  sex: { female: '암컷', male: '수컷' },
  bell: { female: '암컷(F)', male: '수컷(M)' },
  counted: { female: (r) => `암컷 ${r.females}마리`, male: (r) => `수컷 ${r.males}마리` },
  likelihoodAxis: '가능도 (1/kg)',
  areaTitle: '넓이 = 사전확률 × 가능도',
  priorAxis: '사전확률',
  posteriorAxis: (r) => `사후확률 = 넓이 ÷ 전체 넓이(${r.evidence})`,
  curveAxis: '사후확률 $P$(F | $x$)',
  sigmoid: '점선: 로지스틱 회귀',
  weight: '몸무게 $x$',
  prior: '사전확률 $P$(F)',
  realPrior: '실제 비율로',
  everyWeight: '모든 몸무게',
  weighs: (r) => `고양이의 몸무게는 {data|${r.weight} kg}입니다.`,
  counts: (r) => `실제 고양이는 암컷이 ${r.females}마리, 수컷이 ${r.males}마리입니다.`,
  likelihoods: (r) => `${r.weight} kg에서 {data|가능도}는 암컷이 ${r.likelihood}, 수컷이 ${r.maleLikelihood}입니다.`,
  areas: (r) => `{model|사전확률이 ${r.prior}}일 때 넓이는 각각 ${r.area}, ${r.maleArea}입니다.`,
  posterior: (r) =>
    `{model|사전확률이 ${r.prior}}일 때, {data|${r.weight} kg}인 고양이가 {best|암컷일 확률은 ${r.posterior}}입니다.`,
  overruled: (likelier, probable) => `가능도는 ${likelier}이 높지만 확률은 ${probable}이 더 높습니다.`,
  certain: '한쪽 성별의 사전확률이 0이어서 몸무게가 얼마든 답은 바뀌지 않습니다.',
};

export const words = withCommon({ en, ko });
