import type { Numbers } from './measure.ts';

type R = Numbers['readings'];

const WOLF = 'Czuber, Wahrscheinlichkeitsrechnung (1908)';

const en = {
  title: 'Six bars for six faces',
  axis: 'probability',
  observed: 'observed proportion',
  model: 'model',
  counts: 'Times rolled',
  probabilities: 'Model probability',
  countOf: (face: number) => `Times that face ${face} was rolled`,
  probabilityOf: (face: number) => `Model probability of face ${face}`,
  die: 'Die',
  dice: { loaded: 'Loaded die', fair: 'Fair die', wolf: 'Wolf’s die', own: 'Your own counts' },
  roll: 'Roll',
  clear: 'Clear',
  match: 'Match the data',
  level: 'Make fair',
  rollCount: (r: R) => `${r.rolls} ${r.rolls === '1' ? 'roll' : 'rolls'}`,
  lastRolls: (shown: number, r: R) => `the last ${shown} of ${r.rolls} rolls`,
  slopes: 'slope of $ℓ$ for each face',
  gauge: 'log-likelihood $ℓ$',
  fairMark: (r: R) => `fair ${r.fairLog}`,
  bestMark: (r: R) => `best ${r.bestLog}`,
  modelMark: (r: R) => `yours ${r.logLikelihood}`,
  rolled: (r: R) => `{data|Rolls} so far: ${r.rolls}.`,
  proportions: '{data|Each wide bar} is the proportion that showed its face.',
  sumsToOne: '{model|Your model} gives each face a probability, and the six add up to 1.',
  scored: (r: R) => `{model|Your model} gives {data|these rolls} $ℓ$ = ${r.logLikelihood}.`,
  bestScore: (r: R) => `{best|The best model} reaches ${r.bestLog}.`,
  noneBetter: '{best|No model does better.}',
  empty: 'With no rolls, every model has $ℓ$ = 0 and none is better than another. Roll the die.',
  impossible: (r: R) =>
    `{model|Your model} gives probability 0 to {data|a face that came up} (${r.ruledOut}). So it calls the rolls impossible: $L$ = 0 and $ℓ$ = −∞.`,
  atFair: (r: R) =>
    `{model|Your model} is the fair die. Bars that meet {data|the observed proportions} would make these rolls {best|${r.bestRatio} times} as likely.`,
  atBest: (r: R) =>
    `{model|The bars} meet {data|the observed proportions}, and $ℓ$ is {best|at its peak}. These rolls are ${r.bestRatio} times as likely as with the fair die.`,
  neverRolled: (r: R) => `A face that was never rolled (${r.neverRolled}) gets probability 0.`,
  againstFair: (r: R) => `{model|Your model} makes these rolls ${r.ratio} times as likely as the fair die does.`,
  bestRatio: (r: R) => `{best|The best model} reaches ${r.bestRatio} times.`,
  credit: `Data: 20,000 throws by Wolf, in ${WOLF}.`,
};

const ko: typeof en = {
  title: '여섯 눈, 여섯 막대',
  axis: '확률',
  observed: '관측 비율',
  model: '모델',
  counts: '나온 횟수',
  probabilities: '모델의 확률',
  countOf: (face) => `${face}의 눈이 나온 횟수`,
  probabilityOf: (face) => `모델에서 ${face}의 눈이 나올 확률`,
  die: '주사위',
  dice: { loaded: '치우친 주사위', fair: '공정한 주사위', wolf: '볼프의 주사위', own: '직접 입력한 횟수' },
  roll: '굴리기',
  clear: '비우기',
  match: '데이터에 맞추기',
  level: '공정하게',
  rollCount: (r) => `${r.rolls}번 굴림`,
  lastRolls: (shown, r) => `${r.rolls}번 중 마지막 ${shown}번`,
  slopes: '눈마다 구한 $ℓ$의 기울기',
  gauge: '로그 가능도 $ℓ$',
  fairMark: (r) => `공정 ${r.fairLog}`,
  bestMark: (r) => `최대 ${r.bestLog}`,
  modelMark: (r) => `내 모델 ${r.logLikelihood}`,
  rolled: (r) => `지금까지 {data|${r.rolls}번} 굴렸습니다.`,
  proportions: '{data|넓은 막대}는 각 눈이 나온 비율입니다.',
  sumsToOne: '{model|내 모델}은 눈마다 확률을 매기고, 여섯 확률의 합은 1입니다.',
  scored: (r) => `{model|내 모델}에서 {data|이 결과}의 로그 가능도는 ${r.logLikelihood}입니다.`,
  bestScore: (r) => `{best|가장 잘 맞는 모델}은 ${r.bestLog}까지 올라갑니다.`,
  noneBetter: '{best|이보다 잘 맞는 모델은 없습니다.}',
  empty: '굴린 적이 없으면 어떤 모델이든 $ℓ$ = 0이라 우열을 가릴 수 없습니다. 주사위를 굴려 보세요.',
  impossible: (r) =>
    `{model|내 모델}에서는 ${r.ruledOut}의 눈이 나올 수 없는데 {data|실제로는 나왔습니다}. 모델로서는 불가능한 결과라 $L$ = 0, $ℓ$ = −∞입니다.`,
  atFair: (r) =>
    `지금 {model|내 모델}은 공정한 주사위입니다. 막대를 {data|관측 비율}에 맞추면 가능도가 {best|${r.bestRatio}배}가 됩니다.`,
  atBest: (r) =>
    `{model|막대}가 {data|관측 비율}과 일치해 $ℓ$이 {best|최대}입니다. 가능도는 공정한 주사위의 ${r.bestRatio}배입니다.`,
  neverRolled: (r) => `한 번도 나오지 않은 눈(${r.neverRolled})의 확률은 0이 됩니다.`,
  againstFair: (r) => `{model|내 모델}의 가능도는 공정한 주사위의 ${r.ratio}배입니다.`,
  bestRatio: (r) => `{best|가장 잘 맞는 모델}은 ${r.bestRatio}배까지 올라갑니다.`,
  credit: `자료: 볼프가 던진 20,000번의 기록. ${WOLF}.`,
};

export const words = { en, ko };
