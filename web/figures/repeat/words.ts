import { withCommon } from '../../figure-kit/words.ts';
import type { Numbers } from './measure.ts';

type R = Numbers['readings'];

const en = {
  title: 'The same experiment, over and over',
  truthBell: 'truth',
  lastFit: 'last fit',
  countAxis: 'samples',
  more: (count: string) => `${count} more`,
  meanEstimates: 'estimate of $μ$ (kg)',
  varianceEstimates: 'estimate of $σ$² (kg²)',
  average: (value: string) => `average ${value}`,
  truth: (value: string) => `truth ${value}`,
  logAxis: '$ℓ$, last sample',
  cut: (r: R) => `top − ${r.drop}`,
  caught: (r: R) => `${r.caught} of ${r.samples} catch $μ$`,
  stacked: (count: string, judged: boolean) => `the last ${count}${judged ? '; × is a miss' : ''}`,
  squaresAxis: 'average squared distance (kg²)',
  centre: 'Centre',
  size: 'Cats each, $n$',
  z: 'Reach $z$',
  samples: 'Samples',
  draw: 'Draw one',
  restart: 'Start over',
  unbiased: 'Divide by $n$ − 1',
  one: 'One sample gives one estimate of each parameter. Draw more, and see where they pile up.',
  sample: (r: R) => `The last sample has {data|${r.size} cats}.`,
  fitted: (r: R) => `{best|The Gaussian fitted to them} has $μ$ = ${r.lastMean} and $σ$² = ${r.lastVariance}.`,
  piles: (r: R) =>
    `Each of ${r.samples} samples of ${r.size} cats gives {best|one estimate}, and the estimates pile up.`,
  reach: (r: R) => `{best|Each interval} reaches ${r.z} times $σ$/√$n$ from its estimate.`,
  catches: (r: R) => `Of ${r.samples}, ${r.caught} catch {truth|the true mean}.`,
  distance: (r: R) => `The cats’ average squared distance from {model|the centre} is ${r.fromCentre}.`,
  estimates: { mean: 'the estimated mean', variance: 'the estimated variance', corrected: 'the corrected variance' },
  averages: (r: R, estimate: string, value: string) =>
    `Over ${r.samples} samples of ${r.size} cats, {best|${estimate}} averages ${value}.`,
  short: (r: R) => `In the long run it averages ${r.expected}, below {truth|the true ${r.variance}}.`,
  exact: (truth: string) => `In the long run it averages exactly {truth|the true ${truth}}.`,
};

const ko: typeof en = {
  title: '같은 실험 되풀이하기',
  truthBell: '참 분포',
  lastFit: '마지막 추정',
  countAxis: '횟수',
  more: (count) => `${count}개 더`,
  meanEstimates: '$μ$의 추정값 (kg)',
  varianceEstimates: '$σ$²의 추정값 (kg²)',
  average: (value) => `평균 ${value}`,
  truth: (value) => `참값 ${value}`,
  logAxis: '마지막 표본의 $ℓ$',
  cut: (r) => `꼭대기 − ${r.drop}`,
  caught: (r) => `${r.samples}개 중 ${r.caught} 적중`,
  stacked: (count, judged) => `최근 ${count}개${judged ? ' (×는 놓친 구간)' : ''}`,
  squaresAxis: '거리 제곱의 평균 (kg²)',
  centre: '기준점',
  size: '표본 크기 $n$',
  z: '배수 $z$',
  samples: '뽑은 횟수',
  draw: '한 번 뽑기',
  restart: '새로 시작',
  unbiased: '$n$ − 1로 나누기',
  one: '표본 하나에서 모수마다 추정값이 하나씩 나옵니다. 더 뽑아서 어디에 쌓이는지 살펴보세요.',
  sample: (r) => `마지막으로 뽑은 표본은 {data|고양이 ${r.size}마리}입니다.`,
  fitted: (r) => `{best|여기에 맞춘 곡선}은 $μ$ = ${r.lastMean}, $σ$² = ${r.lastVariance}입니다.`,
  piles: (r) => `${r.size}마리씩 ${r.samples}번 뽑으면서 그때마다 나온 {best|추정값}을 쌓았습니다.`,
  reach: (r) => `{best|각 구간}은 추정값에서 양쪽으로 $σ$/√$n$의 ${r.z}배만큼 뻗습니다.`,
  catches: (r) => `${r.samples}개 중 {truth|참값}을 담은 구간은 ${r.caught}입니다.`,
  distance: (r) => `{model|기준점}에서 잰 거리 제곱의 평균은 ${r.fromCentre}입니다.`,
  estimates: { mean: '$μ$ 추정값', variance: '분산 추정값', corrected: '보정한 분산' },
  averages: (r, estimate, value) =>
    `${r.size}마리씩 ${r.samples}번 뽑았더니 {best|${estimate}}의 평균이 ${value}입니다.`,
  short: (r) => `끝없이 뽑아도 평균은 ${r.expected}에 그쳐 {truth|참값 ${r.variance}}보다 작습니다.`,
  exact: (truth) => `끝없이 뽑을 때의 평균은 정확히 {truth|참값 ${truth}}입니다.`,
};

export const words = withCommon({ en, ko });
