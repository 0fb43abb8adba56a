// What a fit's status means, in plain words.
import type { Family, Refusal } from '../../engine/index.ts';
import { fixed, precise } from '../../text/format.ts';
import type { Language, Localised } from '../../text/language.ts';
import { FAMILIES, symbolOf } from './families/index.ts';
import type { Estimate } from './family-fit.ts';
import { printLog, printParameter } from './readings.ts';
import type { Answer, Model } from './study.ts';

const en = {
  finite: 'finite numbers',
  row: (row: string) => `Row ${row}`,
  item: (place: string) => `Entry ${place}`,
  outside: (where: string, value: string, family: string, support: string) =>
    `{data|${where} is ${value}}, but the ${family} family takes only ${support}. Choose another family.`,
  crossed: 'These parameters are in the wrong order: $a$ must be below $b$, and $μ$₁ no higher than $μ$₂.',
  heldImpossible: 'With the values that are held, {data|the data} is impossible. Let one go, or change it.',
  extremeUnits: '{data|The values} are too large or too small for this family. Change their units.',
  outOfRange: (symbol: string, value: string) => `There is no model here, since ${symbol} cannot be ${value}.`,
  noModel: 'These values make no model. Change a parameter, or choose another family.',
  impossible: '{model|This model} could never give {data|some of these values}, so $ℓ$ = −∞.',
  trying: (log: string) => `{model|This model} gives {data|the data} $ℓ$ = ${log}.`,
  invitation: 'Raise that by hand, then ask for the MLE.',
  apart: (log: string, gap: string, best: string) =>
    `{model|This model} has $ℓ$ = ${log}, which is ${gap} below {best|the maximum}, ${best}.`,
  ok: (values: string, log: string) => `{data|The data} is likeliest at {best|${values}}, where $ℓ$ = ${log}.`,
  held: (values: string) => `Held: ${values}.`,
  shares: 'the observed proportions',
  allHeld: (log: string) => `Every parameter is held, so there is nothing to estimate. $ℓ$ = ${log}.`,
  constant:
    '{data|All the values are equal}, so a narrower curve is always likelier. There is no maximum, and no estimate.',
  spike: 'The curve does best by shrinking onto {data|one value} without end. There is no maximum, and no estimate.',
  beaten: '{model|This model} beats {best|the best that the search found}.',
  unfinished: 'The search did not settle, so there is no estimate. Try a simpler family, or hold a parameter.',
  edge: (values: string) =>
    `{best|The maximum is on an edge}, at ${values}. That does not prove that what {data|the data} never showed cannot happen.`,
  plateau: (low: string, high: string) =>
    `There are two middle values, so {best|every $μ$ from ${low} to ${high}} makes the data equally likely. The curve uses their midpoint.`,
  notUnique:
    '{best|Other values do equally well}, so {data|the data} cannot choose among them. The curve shows one of them.',
  notes: {
    exact: 'These intervals are exact: if the family is right, 95 in 100 hold the truth, however few the values.',
    single: 'The interval holds the values at which $ℓ$ is within 1.92 of its peak.',
    profile: 'Each interval holds the values at which $ℓ$, with the others at their best, is within 1.92 of its peak.',
    few: 'With so little data, that may hold the truth well under 95% of the time.',
    oneSided: 'On an edge, standard errors and the usual intervals fail. An interval marked * is exact, and one-sided.',
    rough:
      'The peak is flat or on an edge, so no standard errors are given. Each interval is where $ℓ$ is within 1.92 of its best, but the 95% is not assured.',
  },
};

const ko: typeof en = {
  finite: '유한한 값',
  row: (row) => `${row}행의 값`,
  item: (place) => `${place}번째 값`,
  outside: (where, value, family, support) =>
    `{data|${where}은 ${value}}입니다. ${family}에는 ${support}만 쓸 수 있으니 다른 분포를 고르세요.`,
  crossed: '모수의 순서가 맞지 않습니다. $a$는 $b$보다 작아야 하고, $μ$₁은 $μ$₂보다 클 수 없습니다.',
  heldImpossible: '지금 고정한 값으로는 {data|이 데이터}가 나올 수 없습니다. 고정을 풀거나 값을 바꿔 보세요.',
  extremeUnits: '이 분포에 쓰기에는 {data|값}이 너무 크거나 작습니다. 단위를 바꿔 보세요.',
  outOfRange: (symbol, value) => `${symbol} = ${value}에서는 모델을 만들 수 없습니다.`,
  noModel: '이 값으로는 모델을 만들 수 없습니다. 모수를 바꾸거나 다른 분포를 고르세요.',
  impossible: '{model|이 모델}에서는 나올 수 없는 {data|값}이 있어서 $ℓ$ = −∞입니다.',
  trying: (log) => `{model|이 모델}에서 {data|데이터}의 로그 가능도는 ${log}입니다.`,
  invitation: '직접 높여 본 뒤 MLE를 찾아보세요.',
  apart: (log, gap, best) => `{model|이 모델}은 $ℓ$ = ${log}입니다. {best|최댓값}(${best})보다 ${gap}만큼 낮습니다.`,
  ok: (values, log) => `{data|데이터}의 가능도는 {best|${values}}에서 가장 크고, 그때 $ℓ$ = ${log}입니다.`,
  held: (values) => `고정한 값은 ${values}입니다.`,
  shares: '관측 비율',
  allHeld: (log) => `모수를 모두 고정해서 추정할 것이 없습니다. $ℓ$ = ${log}입니다.`,
  constant: '{data|값이 모두 같아서} 곡선이 좁을수록 가능도가 끝없이 커집니다. 최댓값이 없으므로 추정값도 없습니다.',
  spike: '곡선이 {data|값 하나}로 좁아질수록 가능도가 계속 커집니다. 최댓값이 없으므로 추정값도 없습니다.',
  beaten: '{model|이 모델}은 {best|탐색으로 찾은 값}보다 가능도가 큽니다.',
  unfinished: '탐색이 수렴하지 않아 추정값이 없습니다. 더 단순한 분포를 고르거나 모수를 고정해 보세요.',
  edge: (values) =>
    `{best|가능도가 경계}(${values})에서 가장 큽니다. {data|데이터}에 한 번도 나오지 않았다고 해서 불가능하다는 뜻은 아닙니다.`,
  plateau: (low, high) =>
    `가운데 값이 둘이어서 {best|$μ$가 ${low}부터 ${high}까지}일 때 가능도가 모두 같습니다. 곡선은 그 중점으로 그렸습니다.`,
  notUnique: '{best|똑같이 잘 맞는 값이 더 있어서} {data|데이터}만으로는 고를 수 없습니다. 곡선은 그중 하나입니다.',
  notes: {
    exact: '정확한 구간입니다. 분포를 제대로 골랐다면 값이 아무리 적어도 100번 중 95번은 참값을 담습니다.',
    single: '구간은 $ℓ$과 최댓값의 차이가 1.92 이하인 범위입니다.',
    profile: '구간은 나머지 모수를 최적으로 두었을 때 $ℓ$과 최댓값의 차이가 1.92 이하인 범위입니다.',
    few: '데이터가 이렇게 적으면 이 구간이 참값을 담는 비율은 95%에 한참 못 미칠 수 있습니다.',
    oneSided: '경계에서는 표준오차와 보통의 구간을 쓸 수 없습니다. * 표시는 정확한 단측 구간입니다.',
    rough:
      '꼭대기가 평평하거나 경계에 있어서 표준오차는 표시하지 않습니다. 구간은 $ℓ$과 최댓값의 차이가 1.92 이하인 범위이지만 95%가 보장되지는 않습니다.',
  },
};

const words: Localised<typeof en> = { en, ko };

function atTheFit({ family, seen }: Answer, model: Model, language: Language): string {
  const [w, own] = [words[language], FAMILIES[family].words[language]];
  const { status, values, estimates, logLikelihood } = model.best;
  const free = Object.keys(values).filter((key) => !model.held.includes(key));
  const print = (key: string, value = values[key] ?? 0): string => printParameter(model, key, value);
  const listed = FAMILIES[family].byOutcome
    ? w.shares
    : free.map((key) => `${symbolOf(family, key)} = ${print(key)}`).join(', ');
  if (free.length === 0) return w.allHeld(printLog(logLikelihood));
  if (status === 'ok') {
    const held = model.held.filter((key) => key !== 'n').map((key) => `${symbolOf(family, key)} = ${print(key)}`);
    const peak = (own.atThePeak ?? w.ok)(listed, printLog(logLikelihood));
    return held.length > 0 ? `${w.held(held.join(', '))} ${peak}` : peak;
  }
  if (status === 'not-converged') return w.unfinished;
  if (status === 'no-maximum') return seen.distinct === 1 ? w.constant : (own.noMaximum ?? w.spike);
  const plateau = estimates.mu?.plateau;
  if (status === 'not-unique')
    return plateau ? w.plateau(precise(plateau[0], 12), precise(plateau[1], 12)) : w.notUnique;
  return own.onAnEdge?.(values, listed) ?? w.edge(listed);
}

function whyNoModel(family: Family, problem: Refusal | undefined, w: typeof en): string {
  const { code, argument = '', value } = problem ?? {};
  switch (code) {
    case 'not-below':
    case 'not-at-most':
      return w.crossed;
    case 'impossible-data':
      return w.heldImpossible;
    case 'extreme-units':
      return w.extremeUnits;
    default:
      return argument in FAMILIES[family].symbols && typeof value === 'number'
        ? w.outOfRange(symbolOf(family, argument), precise(value, 15))
        : w.noModel;
  }
}

interface Scene {
  /** The MLE is on show. */
  solved: boolean;
  /** There is a button that would show it. */
  canSolve: boolean;
  /** Each value's row in the file that it came from. */
  rows: ArrayLike<number> | undefined;
}

export function sentenceOf(answer: Answer, { solved, canSolve, rows }: Scene, language: Language): string {
  const w = words[language];
  const { family, outside, problem, model } = answer;
  const own = FAMILIES[family].words[language];
  if (outside) {
    const row = rows?.[outside.index];
    const where = row ? w.row(fixed(row, 0)) : w.item(fixed(outside.index + 1, 0));
    return w.outside(where, precise(outside.value, 15), own.name, own.support ?? w.finite);
  }
  if (!model) return whyNoModel(family, problem, w);
  const { logLikelihood, best, bestCurve } = model;
  const gap = best.logLikelihood - logLikelihood;
  if (solved && (!bestCurve || Math.abs(gap) < 5e-4)) return atTheFit(answer, model, language);
  if (logLikelihood === -Infinity) return w.impossible;
  if (solved && gap < 0) return own.beaten ?? w.beaten;
  if (solved) return w.apart(printLog(logLikelihood), printLog(gap), printLog(best.logLikelihood));
  return w.trying(printLog(logLikelihood)) + (canSolve ? ` ${w.invitation}` : '');
}

const freeEstimates = ({ best }: Model): Estimate[] => Object.values(best.estimates).filter(({ interval }) => interval);

/** Whether all of the table's intervals can be called 95%. */
export const isAssured = (model: Model): boolean => freeEstimates(model).every(({ confidence }) => confidence);

/** How far they can be trusted. */
export function noteOf(family: Family, model: Model, language: Language): string {
  const { notes } = words[language];
  const own = FAMILIES[family].words[language];
  const estimates = freeEstimates(model);
  if (estimates.length === 0) return '';
  if (own.intervals) return own.intervals;
  if (estimates.every(({ exact }) => exact)) return model.best.status === 'ok' ? notes.exact : notes.oneSided;
  const edge = estimates.some(({ exact }) => exact) ? notes.oneSided : '';
  const free = Object.keys(model.best.estimates).filter((key) => !model.held.includes(key));
  const rule = free.length === 1 ? notes.single : notes.profile;
  if (isAssured(model)) return `${rule} ${edge}`;
  if (model.best.status !== 'ok' && !edge) return notes.rough;
  return `${rule} ${own.unassured ?? notes.few} ${edge}`;
}
