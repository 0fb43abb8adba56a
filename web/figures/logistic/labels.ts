import { FORMULA, INTERNAL, type Labels, label, SENTENCE } from '../../figure-kit/labels.ts';
import type { Numbers } from './measure.ts';
import type { Part } from './parts.ts';

const CATS = 'With the cats';
const FITTED = 'With the cats, or with `x` and `y` that have a best curve';
const PRIOR = 'With `decay`, or with the ten cats';

export const labels: Labels<Part, Numbers['readings']> = {
  parts: {
    scatter: label('Scatter plot', '산점도'),
    model: label('The model’s curve', '모델의 곡선'),
    residuals: label('Stems to the curve', '점과 곡선을 잇는 선'),
    proportions: label('Proportions of males', '수컷의 비율'),
    factors: label('Each probability, with four cats', '각각의 확률(네 마리일 때)'),
    losses: label('Each loss, with four cats', '각각의 손실(네 마리일 때)'),
    loss: label('Mean loss', '평균 손실'),
    accuracy: label('Accuracy', '정확도'),
    best: label('Best curve', '가장 잘 맞는 곡선'),
    'held-out': label('Held-out cats, with ten fitted', '검증용 고양이(열 마리로 학습할 때)'),
    probe: label('The cat at one weight', '몸무게 하나를 짚는 고양이'),
    legend: label('Numbers at that weight', '짚은 몸무게에서의 값'),
    formula: FORMULA,
    slope: label('Slider for the slope', '기울기 슬라이더'),
    midpoint: label('Slider for the midpoint', '중간점 슬라이더'),
    weight: label('Slider for the weight', '몸무게 슬라이더'),
    decay: label('Slider for the prior’s strength', '사전분포 세기 슬라이더'),
    'best-fit': label('Best fit button', '최적값으로 버튼'),
    cats: label('Choice of cats', '고양이 선택'),
    sentence: SENTENCE,
    estimates: label('Table of estimates, with your own data', '추정값 표(내 데이터일 때)'),
  },
  readings: {
    loss: label('The curve’s mean loss −ℓ/n, its binary cross-entropy', '곡선의 평균 손실 −ℓ/n, 곧 이진 교차 엔트로피'),
    slope: label('The curve’s slope a, in sigmoid(ax + b)', 'sigmoid(ax + b)의 기울기 a'),
    intercept: label('The curve’s intercept b, in sigmoid(ax + b)', 'sigmoid(ax + b)의 절편 b'),
    midpoint: label('Weight at which the curve crosses one half', '곡선이 0.5를 지나는 몸무게', CATS),
    likelihood: label('The curve’s likelihood', '곡선의 가능도', CATS),
    accuracy: label('Percentage of the cats that the curve gets right', '곡선이 성별을 맞힌 고양이의 비율(%)', CATS),
    worstLoss: label('Largest loss of any one cat', '고양이 한 마리의 손실 중 가장 큰 값', CATS),
    bestSlope: label(
      'Slope of the best curve, or ∞ for separable cats with no prior',
      '가장 잘 맞는 곡선의 기울기(암수가 완전히 갈리고 사전분포가 없으면 ∞)',
      FITTED,
    ),
    bestIntercept: label(
      'Intercept of the best curve, or −∞ for separable cats with no prior',
      '가장 잘 맞는 곡선의 절편(암수가 완전히 갈리고 사전분포가 없으면 −∞)',
      FITTED,
    ),
    bestLoss: label(
      'Mean loss of the best curve, or 0 for separable cats with no prior',
      '가장 잘 맞는 곡선의 평균 손실(암수가 완전히 갈리고 사전분포가 없으면 0)',
      FITTED,
    ),
    bestHeldOutLoss: label(
      'Mean loss of the best curve on the held-out cats',
      '검증용 고양이에서 잰, 가장 잘 맞는 곡선의 평균 손실',
      'With the ten cats',
    ),
    decay: label('The prior’s strength λ', '사전분포 세기 λ', PRIOR),
    penalty: label('The curve’s penalty λa²/(2n)', '곡선의 벌점 λa²/(2n)', PRIOR),
    penalisedLoss: label('The curve’s mean loss plus its penalty', '곡선의 평균 손실과 벌점의 합', PRIOR),
    bestPenalisedLoss: label(
      'The best curve’s mean loss plus its penalty',
      '가장 잘 맞는 곡선의 평균 손실과 벌점의 합',
      `${PRIOR}, if there is a best curve`,
    ),
    count: label('Number of points', '점의 개수'),
    weight: label('The weight that is picked out', '짚은 몸무게', CATS),
    q: label('The curve’s probability of a male at the picked weight', '짚은 몸무게에서 곡선이 준 수컷일 확률', CATS),
    ifMale: label('Loss of a male at the picked weight', '짚은 몸무게에서 수컷의 손실', CATS),
    ifFemale: label('Loss of a female at the picked weight', '짚은 몸무게에서 암컷의 손실', CATS),
    here: label('Number of cats at the picked weight', '짚은 몸무게인 고양이의 수', CATS),
    malesHere: label('Number of males at the picked weight', '짚은 몸무게인 수컷의 수', CATS),
    offset: INTERNAL,
  },
};
