import { withCommon } from '../../figure-kit/words.ts';
import type { Numbers } from './measure.ts';

type R = Numbers['readings'];

const BARTOS = 'Bartoš et al., arXiv:2310.04153';
const KERRICH = 'Kerrich, An Experimental Introduction to the Theory of Probability (1946)';

// "Heads" in the same-side experiment means landing on the side that the coin started on.
const enHeads = { count: 'Heads', other: 'tails', many: 'heads', axis: 'probability of heads $p$' };
const enSame = { count: 'Same', other: 'other side', many: 'same side', axis: 'probability of the same side $p$' };

const en = {
  title: 'Which coin made these flips?',
  outcome: { heads: enHeads, same: enSame },
  coin: 'Coin',
  coins: {
    mystery: 'Mystery coin',
    own: 'Your own counts',
    kerrich: 'Kerrich’s coin',
    bartos: '350,757 flips: heads',
    sameSide: '350,757 flips: same side',
  },
  another: 'New coin',
  flip: 'Flip',
  outOf: 'of',
  flips: 'Flips',
  flipsUnit: 'flips',
  p: 'Model $p$',
  zoom: 'Zoom',
  coefficient: 'Include $C$($n$, $m$)',
  reveal: 'Show truth',
  noFlips: 'no flips yet',
  likelihoodAxis: (unit?: string) => `likelihood $L$${unit ? `, in units of ${unit}` : ''}`,
  logAxis: 'log-likelihood $ℓ$',
  area: (r: R) => `area under $L$: ${r.area}`,
  slope: (r: R) => `slope ${r.slope}`,
  offPlot: (value: string, arrow: string) => `${value}, off the plot ${arrow}`,
  guess: 'your guess',
  tally: (r: R) =>
    `${r.heads} ${r.heads === '1' ? 'head' : 'heads'} and ${r.tails} ${r.tails === '1' ? 'tail' : 'tails'}`,
  product: (r: R) => `product: $L$ = ${r.likelihood}`,
  best: (r: R) => `MLE ${r.best}`,
  truth: (r: R) => `truth ${r.bias}`,
  interval: (r: R) => `≈95% interval: ${r.low} to ${r.high}`,
  cutoff: 'top − 1.92',
  band: (r: R) => `likelihood interval: ${r.low} to ${r.high}`,
  empty: 'With no flips, every $p$ has likelihood 1 and none is better than another. Flip the coin.',
  likelihood: (r: R, withLog: boolean) =>
    `A coin with {model|$p$ = ${r.p}} gives {data|these flips} a likelihood of ${r.likelihood}${withLog ? `, so $ℓ$ = ${r.logLikelihood}` : ''}.`,
  impossible: (r: R, withLog: boolean) =>
    `A coin with {model|$p$ = ${r.p}} could never give these flips, so $L$ = 0${withLog ? ' and $ℓ$ = −∞' : ''}. They are likeliest at {best|$p$ = ${r.best}}.`,
  boundary: (r: R, withTangent: boolean) =>
    `Every flip fell the same way, so $L$ keeps rising to the very edge. The {best|maximum is on the boundary}, at $p$ = ${r.best}${withTangent ? ', where the tangent is not flat' : ''}.`,
  atBest: (r: R, withTangent: boolean) =>
    `At {best|$p$ = ${r.best}}${withTangent ? ' the tangent is flat, and' : ','} no other coin makes {data|these flips} likelier. This is the MLE.`,
  nearBest: (r: R) =>
    `{model|$p$ = ${r.p}} is very near {best|the peak}, and makes {data|these flips} almost exactly as likely.`,
  ratio: (r: R) =>
    `{data|These flips} are ${r.ratio} times as likely at {best|$p$ = ${r.bestApart}} as at {model|$p$ = ${r.p}}.`,
  uphill: (rightwards: boolean) => `The tangent says that uphill is to the ${rightwards ? 'right' : 'left'}.`,
  credits: { kerrich: `Data: ${KERRICH}.`, bartos: `Data: ${BARTOS}.`, sameSide: `Data: ${BARTOS}.` },
};

const ko: typeof en = {
  title: '어떤 동전에서 나온 결과일까?',
  outcome: {
    heads: { count: '앞면', other: '뒷면', many: '앞면', axis: '앞면이 나올 확률 $p$' },
    same: { count: '같은 면', other: '반대 면', many: '같은 면', axis: '같은 면이 나올 확률 $p$' },
  },
  coin: '동전',
  coins: {
    mystery: '수수께끼 동전',
    own: '직접 입력한 횟수',
    kerrich: '케리치의 동전',
    bartos: '350,757번 던지기: 앞면',
    sameSide: '350,757번 던지기: 같은 면',
  },
  another: '새 동전',
  flip: '던지기',
  outOf: '/',
  flips: '던진 횟수',
  flipsUnit: '번',
  p: '모델 $p$',
  zoom: '확대',
  coefficient: '$C$($n$, $m$) 포함',
  reveal: '참값 보기',
  noFlips: '아직 던지지 않았습니다',
  likelihoodAxis: (unit) => `가능도 $L$${unit ? ` (단위 ${unit})` : ''}`,
  logAxis: '로그 가능도 $ℓ$',
  area: (r) => `$L$ 아래 넓이: ${r.area}`,
  slope: (r) => `기울기 ${r.slope}`,
  offPlot: (value, arrow) => `${value} (그래프 밖 ${arrow})`,
  guess: '내 짐작',
  tally: (r) => `앞면 ${r.heads}번, 뒷면 ${r.tails}번`,
  product: (r) => `모두 곱하면 $L$ = ${r.likelihood}`,
  best: (r) => `MLE ${r.best}`,
  truth: (r) => `참값 ${r.bias}`,
  interval: (r) => `약 95% 구간: ${r.low}~${r.high}`,
  cutoff: '꼭대기 − 1.92',
  band: (r) => `가능도 구간: ${r.low}~${r.high}`,
  empty: '던진 적이 없으면 어떤 $p$든 가능도가 1이라 우열을 가릴 수 없습니다. 동전을 던져 보세요.',
  likelihood: (r, withLog) =>
    `{model|$p$ = ${r.p}}인 동전에서 {data|이 결과}의 가능도는 ${r.likelihood}${withLog ? `이고, $ℓ$ = ${r.logLikelihood}` : ''}입니다.`,
  impossible: (r, withLog) =>
    `{model|$p$ = ${r.p}}인 동전에서는 이 결과가 나올 수 없으므로 $L$ = 0${withLog ? ', $ℓ$ = −∞' : ''}입니다. 가능도는 {best|$p$ = ${r.best}}에서 가장 큽니다.`,
  boundary: (r, withTangent) =>
    `한쪽 면만 나와서 $L$이 끝까지 오르기만 합니다. $p$ = ${r.best}인 {best|경계에서 최대}가 ${withTangent ? '되고, 거기서는 접선이 수평이 아닙니다' : '됩니다'}.`,
  atBest: (r, withTangent) =>
    `{best|$p$ = ${r.best}}에서 ${withTangent ? '접선이 수평이 됩니다' : '가능도가 가장 큽니다'}. {data|이 결과}를 이보다 잘 설명하는 동전은 없습니다. 이 값이 MLE입니다.`,
  nearBest: (r) => `{model|$p$ = ${r.p}}이면 {best|꼭대기} 바로 옆이라 가능도가 거의 같습니다.`,
  ratio: (r) =>
    `{data|이 결과}가 나올 확률은 {best|$p$ = ${r.bestApart}}일 때가 {model|$p$ = ${r.p}}일 때의 ${r.ratio}배입니다.`,
  uphill: (rightwards) => `접선을 보면 ${rightwards ? '오른쪽' : '왼쪽'}이 오르막입니다.`,
  credits: { kerrich: `자료: ${KERRICH}.`, bartos: `자료: ${BARTOS}.`, sameSide: `자료: ${BARTOS}.` },
};

export const words = withCommon({ en, ko });
