import { withCommon } from '../../figure-kit/words.ts';
import type { Numbers } from './measure.ts';

type R = Numbers['readings'];

const lineOf = ({ slope, intercept }: R): string => `${slope}$x$ + ${intercept}`.replace('+ −', '− ');

const en = {
  title: 'A line through the cats',
  heartAxis: 'heart weight $y$ (g)',
  allHearts: 'all $y$',
  lossAxis: 'loss',
  dashed: 'dashed',
  slopeAxis: 'slope $a$ (g per kg), each with its best $b$',
  shortSlopeAxis: 'slope $a$',
  errors: { normal: 'MSE', laplace: 'MAE' },
  intercept: 'Intercept $b$',
  outlier: 'Ringed cat',
  noise: 'Noise',
  noises: { normal: 'Normal', laplace: 'Laplace' },
  allCats: 'Bring back all the cats',
  equation: (r: R) => `{model|prediction = ${lineOf(r)}}`,
  product: (r: R) => `{data|product: $L$ = ${r.likelihood}}`,
  likely: (r: R) => `{model|This line} gives {data|the four cats} a likelihood of ${r.likelihood}.`,
  dots: (r: R) => `Among {data|these ${r.count} cats}, a heavier body tends to hold a heavier heart.`,
  line: (r: R) => `{model|This line} says that each kg of body adds ${r.slope} g of heart.`,
  bestLine: (r: R) => `The best line has {best|$a$ = ${r.bestSlope}, $b$ = ${r.bestIntercept}}.`,
  scored: (r: R, error: string, withNll: boolean) =>
    `{model|This line} has ${error} ${r.error}${withNll ? ` and −$ℓ$/$n$ = ${r.loss}` : ''}.`,
  together: 'The two rise and fall together, and {best|one line} has the lowest of both.',
  lower: (r: R) => `{best|The best line} brings that down to ${r.bestError}.`,
  atBest: (r: R, error: string, withNll: boolean) =>
    `At {best|$a$ = ${r.bestSlope}, $b$ = ${r.bestIntercept}}, the ${error} (${r.bestError}) ${withNll ? `and −$ℓ$/$n$ (${r.bestLoss}) are both as low as they go` : 'is as low as it goes'}.`,
  pulled: (r: R) => `Moving {data|one cat} has taken {best|the best slope} from ${r.untouchedSlope} to ${r.bestSlope}.`,
  unmoved: (r: R) => `Moving {data|one cat} has left {best|the best slope} where it was, at ${r.bestSlope}.`,
};

const ko: typeof en = {
  title: '고양이들 사이로 직선 긋기',
  heartAxis: '심장 무게 $y$ (g)',
  allHearts: '$y$ 전체',
  lossAxis: '손실',
  dashed: '점선',
  slopeAxis: '기울기 $a$ (g/kg), $b$는 그때의 최적값',
  shortSlopeAxis: '기울기 $a$',
  errors: { normal: 'MSE', laplace: 'MAE' },
  intercept: '절편 $b$',
  outlier: '한 마리의 $y$',
  noise: '잡음',
  noises: { normal: '정규', laplace: '라플라스' },
  allCats: '모든 고양이 다시 보기',
  equation: (r) => `{model|예측값 = ${lineOf(r)}}`,
  product: (r) => `{data|곱: $L$ = ${r.likelihood}}`,
  likely: (r) => `{model|이 직선}에서 {data|네 마리}의 가능도는 ${r.likelihood}입니다.`,
  dots: (r) => `{data|고양이 ${r.count}마리}를 보면 몸이 무거울수록 심장도 대체로 무겁습니다.`,
  line: (r) => `{model|이 직선}대로라면 몸무게가 1 kg 늘 때 심장은 ${r.slope} g 무거워집니다.`,
  bestLine: (r) => `가장 잘 맞는 직선은 {best|$a$ = ${r.bestSlope}, $b$ = ${r.bestIntercept}}입니다.`,
  scored: (r, error, withNll) =>
    `{model|이 직선}에서 ${error} = ${r.error}${withNll ? `, −$ℓ$/$n$ = ${r.loss}` : ''}입니다.`,
  together: '둘은 함께 오르내리며 {best|같은 직선}에서 가장 작아집니다.',
  lower: (r) => `{best|가장 잘 맞는 직선}에서는 ${r.bestError}까지 내려갑니다.`,
  atBest: (r, error, withNll) =>
    `{best|$a$ = ${r.bestSlope}, $b$ = ${r.bestIntercept}}에서 ${error}(${r.bestError})${withNll ? `도 −$ℓ$/$n$(${r.bestLoss})도` : '가'} 가장 작습니다.`,
  pulled: (r) =>
    `{data|한 마리}를 옮겼더니 {best|최적의 기울기}가 ${r.untouchedSlope}에서 ${r.bestSlope}까지 움직였습니다.`,
  unmoved: (r) => `{data|한 마리}를 옮겨도 {best|최적의 기울기}는 그대로 ${r.bestSlope}입니다.`,
};

export const words = withCommon({ en, ko });
