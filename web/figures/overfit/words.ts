import type { Numbers } from './measure.ts';

type R = Numbers['readings'];

const en = {
  title: 'A polynomial through ten points',
  degree: 'Degree',
  newPoints: 'New points',
  against: 'Plot the loss against',
  axes: { degree: 'By degree', decay: 'By $λ$' },
  point: (place: number) => `Height of point ${place}`,
  training: 'training',
  heldOut: 'held out',
  fit: 'fit',
  truth: 'true curve',
  notUnique: 'not unique',
  errorAxis: 'MSE (log-like scale)',
  degreeAxis: 'degree',
  decayAxis: 'prior strength $λ$',
  weightsAxis: 'weight $w$ (log-like scale)',
  powerAxis: 'the power of $x$ that it multiplies',
  priorAxis: (r: R, withSpread: boolean) => `prior${withSpread ? `, $τ$ = ${r.spread}` : ''} (height scaled)`,
  penaltyAxis: 'dashed: penalty',
  weightAxis: 'weight $w$',
  more: 'more',
  flatPrior: 'no prior: a flat line',
  largest: (size: string) => `largest size: ${size}`,
  bestDegree: (r: R) => `◆ best degree: ${r.bestDegree}`,
  bestDecay: (r: R) => `◆ best $λ$: ${r.bestDecay}`,
  scores: (r: R, withHeldOut: boolean) =>
    withHeldOut
      ? `MSE: {data|training ${r.trainingError}}, {truth|held-out ${r.heldOutError ?? 'not unique'}}`
      : `{data|training MSE ${r.trainingError}}`,
  trained: (r: R, withPrior: boolean) =>
    `{best|The fit} of degree ${r.degree}${withPrior ? `, with {model|$λ$ = ${r.decay}},` : ''} has an MSE of ${r.trainingError} on {data|its ten training points}.`,
  judged: (r: R, withPrior: boolean) =>
    `{best|The fit} of degree ${r.degree}${withPrior ? `, with {model|$λ$ = ${r.decay}},` : ''} has an MSE of ${r.trainingError} on {data|its ten training points}, and ${r.heldOutError} on {truth|100 held-out points}.`,
  largestIs: (size: string) => `Its largest weight has size ${size}.`,
  tooMany: (r: R) =>
    `Ten points cannot settle ${r.weightCount} weights. Endlessly many curves pass through {data|every point}, so the fit is not unique.`,
  three: 'Here are {best|three of them}.',
};

const ko: typeof en = {
  title: '점 열 개에 다항식 맞추기',
  degree: '차수',
  newPoints: '새 점 뽑기',
  against: '손실 곡선의 가로축',
  axes: { degree: '차수별', decay: '$λ$별' },
  point: (place) => `${place}번째 점의 높이`,
  training: '학습용',
  heldOut: '검증용',
  fit: '맞춘 곡선',
  truth: '참 곡선',
  notUnique: '해가 여럿',
  errorAxis: 'MSE (로그형 눈금)',
  degreeAxis: '차수',
  decayAxis: '사전분포 세기 $λ$',
  weightsAxis: '가중치 $w$ (로그형 눈금)',
  powerAxis: '가중치가 붙은 항의 차수',
  priorAxis: (r, withSpread) => `사전분포 (높이 고정)${withSpread ? `, $τ$ = ${r.spread}` : ''}`,
  penaltyAxis: '점선: 벌점',
  weightAxis: '가중치 $w$',
  more: '축 밖',
  flatPrior: '사전분포 없음: 평평한 선',
  largest: (size) => `최대 절댓값: ${size}`,
  bestDegree: (r) => `◆ 최적 차수: ${r.bestDegree}`,
  bestDecay: (r) => `◆ 최적 $λ$: ${r.bestDecay}`,
  scores: (r, withHeldOut) =>
    withHeldOut
      ? `MSE: {data|학습 ${r.trainingError}}, {truth|검증 ${r.heldOutError ?? '미정'}}`
      : `{data|학습 MSE ${r.trainingError}}`,
  trained: (r, withPrior) =>
    `${withPrior ? `{model|$λ$ = ${r.decay}}일 때 ` : ''}{best|${r.degree}차 곡선}의 MSE는 {data|학습용 점 열 개}에서 ${r.trainingError}입니다.`,
  judged: (r, withPrior) =>
    `${withPrior ? `{model|$λ$ = ${r.decay}}일 때 ` : ''}{best|${r.degree}차 곡선}의 MSE는 {data|학습용 점 열 개}에서 ${r.trainingError}, {truth|검증용 점 100개}에서 ${r.heldOutError}입니다.`,
  largestIs: (size) => `가중치의 최대 절댓값은 ${size}입니다.`,
  tooMany: (r) =>
    `점 열 개로는 가중치 ${r.weightCount}개를 정할 수 없습니다. {data|모든 점}을 지나는 곡선이 무수히 많아 해가 하나로 정해지지 않습니다.`,
  three: '그림은 {best|그중 셋}입니다.',
};

export const words = { en, ko };
