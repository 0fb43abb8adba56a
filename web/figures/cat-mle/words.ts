import { withCommon } from '../../figure-kit/words.ts';
import type { Numbers } from './measure.ts';

type R = Numbers['readings'];

const below = (r: R): string => `, which is ${r.shortfall} below {best|the peak}`;

const en = {
  title: 'Fitting a bell to 144 cats',
  brick: 'one brick, one cat',
  deviationAxis: 'spread $σ$ (kg)',
  alongMu: '$ℓ$, sliced along $μ$',
  alongSigma: '$ℓ$, sliced along $σ$',
  lossAxis: 'loss $−ℓ/n$',
  stepAxis: 'step',
  rate: 'Step size $η$',
  rewind: 'Rewind',
  back: 'Back',
  best: 'MLE',
  weights: (r: R) => `These are the weights of {data|${r.count} cats}.`,
  byHand: (r: R, withPeak: boolean) =>
    `{model|This bell} gives {data|the cats} $ℓ$ = ${r.logLikelihood}${withPeak ? below(r) : ''}.`,
  invitation: 'Drag it closer, or let gradient ascent climb.',
  climbing: (r: R, withPeak: boolean) =>
    `Step ${r.steps}: {model|the bell} has moved uphill to $ℓ$ = ${r.logLikelihood}${withPeak ? below(r) : ''}.`,
  atBest: (r: R, withSlices: boolean) =>
    `This is {best|the peak}${withSlices ? ', where both slices are level' : ''}: $μ$ = ${r.bestMu}, $σ$ = ${r.bestSigma} and $ℓ$ = ${r.bestLog}. No bell makes {data|these cats} likelier.`,
  overshot: (r: R) =>
    `Step ${r.steps} overshot: it passed the highest point on its line, so the next must turn back. $ℓ$ = ${r.logLikelihood}. A smaller step size would bounce less.`,
  fell: (r: R) =>
    `Step ${r.steps} overshot so far that $ℓ$ went down, to ${r.logLikelihood}. The step size ${r.rate} is too large here.`,
  offMap: (r: R) => `The climb overshot right off the map, to $μ$ = ${r.mu} and $σ$ = ${r.sigma}.`,
  retry: 'Rewind, and try a smaller step size.',
  leftDomain: (r: R) =>
    `The next step would overshoot to $σ$ ≤ 0, where there is no bell. The step size ${r.rate} is too large here.`,
};

const ko: typeof en = {
  title: '고양이 144마리에 곡선 맞추기',
  brick: '한 칸이 한 마리',
  deviationAxis: '표준편차 $σ$ (kg)',
  alongMu: '$μ$ 방향 단면의 $ℓ$',
  alongSigma: '$σ$ 방향 단면의 $ℓ$',
  lossAxis: '손실 $−ℓ/n$',
  stepAxis: '걸음 수',
  rate: '보폭 $η$',
  rewind: '되감기',
  back: '뒤로',
  best: 'MLE',
  weights: (r) => `{data|고양이 ${r.count}마리}의 몸무게입니다.`,
  byHand: (r, withPeak) =>
    `{model|이 곡선}의 로그 가능도는 ${r.logLikelihood}입니다.${withPeak ? ` {best|꼭대기}보다 ${r.shortfall}만큼 낮습니다.` : ''}`,
  invitation: '직접 끌어서 맞추거나 경사 상승법에 맡겨 보세요.',
  climbing: (r, withPeak) =>
    `${r.steps}걸음째, {model|곡선}이 $ℓ$ = ${r.logLikelihood}까지 올라왔습니다.${withPeak ? ` {best|꼭대기}까지 ${r.shortfall} 남았습니다.` : ''}`,
  atBest: (r, withSlices) =>
    `${withSlices ? '두 단면의 기울기가 모두 0인' : '여기가'} {best|꼭대기}로, $μ$ = ${r.bestMu}, $σ$ = ${r.bestSigma}, $ℓ$ = ${r.bestLog}입니다. {data|이 고양이들}을 이보다 잘 설명하는 곡선은 없습니다.`,
  overshot: (r) =>
    `${r.steps}걸음째에 가던 길의 가장 높은 곳을 지나쳐 되돌아가야 합니다($ℓ$ = ${r.logLikelihood}). 보폭을 줄이면 덜 튑니다.`,
  fell: (r) =>
    `${r.steps}걸음째에 너무 멀리 가서 $ℓ$이 오히려 ${r.logLikelihood}까지 떨어졌습니다. 보폭(${r.rate})이 너무 큽니다.`,
  offMap: (r) => `너무 멀리 가서 지도 밖($μ$ = ${r.mu}, $σ$ = ${r.sigma})으로 나갔습니다.`,
  retry: '되감은 뒤 보폭을 줄여 보세요.',
  leftDomain: (r) => `한 걸음 더 가면 $σ$ ≤ 0이 되는데, 그런 곡선은 없습니다. 보폭(${r.rate})이 너무 큽니다.`,
};

export const words = withCommon({ en, ko });
