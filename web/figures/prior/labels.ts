import { FORMULA, INTERNAL, type Labels, LEGEND, label, SENTENCE } from '../../figure-kit/labels.ts';
import type { Numbers } from './measure.ts';
import type { Part } from './parts.ts';

const [COIN, DIE] = ['For the coin', 'For the die'];
const FLIPPED = 'For the coin, with at least one flip';
const HELD_OUT = 'For the die, or while the counts are the mystery coin’s';

export const labels: Labels<Part, Numbers['readings']> = {
  parts: {
    data: label('The real flips or rolls', '실제로 나온 결과'),
    estimate: label('Estimated probabilities', '추정한 확률'),
    density: label('Plot of the densities', '확률밀도 그래프'),
    intervals: label('The two intervals', '두 구간'),
    log: label('Plot of the logs', '로그 그래프'),
    later: label('Held-out data', '검증용 데이터'),
    loss: label('Held-out loss', '검증 손실'),
    losses: label('Held-out loss at every strength', '세기에 따른 검증 손실'),
    imaginary: label('Imaginary flips or rolls', '가상으로 더한 결과'),
    prior: label('Prior', '사전분포'),
    likelihood: label('Likelihood', '가능도'),
    posterior: label('Posterior', '사후분포'),
    mle: label('MLE mark', 'MLE 표시'),
    map: label('MAP mark', 'MAP 표시'),
    mean: label('Mark on the posterior mean', '사후평균 표시'),
    legend: LEGEND,
    formula: FORMULA,
    strength: label('Slider for the prior’s strength', '사전분포 세기 슬라이더'),
    flip: label('Flip or roll buttons', '던지기·굴리기 버튼'),
    counts: label('Boxes for the counts', '횟수 입력 칸'),
    shape: label('Boxes for α and β', 'α와 β 입력 칸'),
    object: label('Choice of coin or die', '동전·주사위 선택'),
    sentence: SENTENCE,
  },
  readings: {
    map: label(
      'MAP estimate for heads, or for the die’s rarest face',
      '앞면(주사위는 가장 드문 눈) 확률의 MAP 추정값',
      'Unless the posterior is flat or U-shaped',
    ),
    mle: label('MLE of the same probability', '같은 확률의 MLE', 'With at least one flip or roll'),
    mean: label('Posterior mean of p', 'p의 사후평균', COIN),
    loss: label(
      'Held-out loss of the MAP estimate, in nats',
      'MAP 추정값의 검증 손실(내트)',
      `${HELD_OUT}, given a \`map\``,
    ),
    mleLoss: label('Held-out loss of the MLE', 'MLE의 검증 손실', `${HELD_OUT}, given an \`mle\``),
    guessingLoss: label('Loss of a model with equal probabilities', '확률이 모두 같은 모델의 손실', HELD_OUT),
    strength: label('Imaginary counts for each side or face, on average', '면이나 눈마다 더한 가상 횟수의 평균'),
    alpha: label('The prior’s α', '사전분포의 α', COIN),
    beta: label('The prior’s β', '사전분포의 β', COIN),
    posteriorAlpha: label('The posterior’s α', '사후분포의 α', COIN),
    posteriorBeta: label('The posterior’s β', '사후분포의 β', COIN),
    low: label('Low end of the central 95% credible interval', '가운데 95% 신용구간의 아래 끝', COIN),
    high: label('High end of the credible interval', '신용구간의 위 끝', COIN),
    likelihoodLow: label('Low end of the likelihood interval', '가능도 구간의 아래 끝', FLIPPED),
    likelihoodHigh: label('High end of the likelihood interval', '가능도 구간의 위 끝', FLIPPED),
    heads: label('Number of real heads', '실제로 앞면이 나온 횟수', COIN),
    tails: label('Number of real tails', '실제로 뒷면이 나온 횟수', COIN),
    flips: label('Number of real flips', '실제로 던진 횟수', COIN),
    rolls: label('Number of real rolls', '실제로 굴린 횟수', DIE),
    face: label('The rarest face, or the lowest of those that tie', '가장 드물게 나온 눈(같으면 작은 눈)', DIE),
    count: label('Number of rolls that showed it', '그 눈이 나온 횟수', DIE),
    peak: INTERNAL,
    imaginaryHeads: INTERNAL,
    imaginaryTails: INTERNAL,
    laterCount: INTERNAL,
    case: INTERNAL,
  },
};
