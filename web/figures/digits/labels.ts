import { FORMULA, type Labels, LEGEND, label, SENTENCE } from '../../figure-kit/labels.ts';
import type { Numbers } from './measure.ts';
import type { Part } from './parts.ts';

const LOADED = 'Once the digits have loaded';
const SCALED = 'In the temperature’s view, once training has reached `steps`';

export const labels: Labels<Part, Numbers['readings']> = {
  parts: {
    loss: label('Loss curve', '손실 곡선'),
    accuracy: label('Accuracy curve', '정확도 곡선'),
    inside: label('Look inside the network', '신경망 들여다보기'),
    training: label('Curves for the training digits', '학습용 숫자의 곡선'),
    guessing: label('Level of guessing', '찍기 수준 선'),
    previous: label('The previous run', '직전 학습'),
    baseline: label('The run with no decay', '감쇠 없는 학습'),
    best: label('Best temperature', '최적 온도'),
    judged: label('Results on the other half', '나머지 절반의 결과'),
    legend: LEGEND,
    formula: FORMULA,
    view: label('Tabs for the look inside', '들여다보기 탭'),
    train: label('Training buttons', '학습 버튼'),
    model: label('Choice of model and digit', '모델과 예제 선택'),
    rate: label('Slider for the learning rate', '학습률 슬라이더'),
    decay: label('Slider for the prior’s strength', '사전분포 세기 슬라이더'),
    temperature: label('Slider for the temperature', '온도 슬라이더'),
    files: label('Button for MNIST’s files', 'MNIST 파일 넣기 버튼'),
    sentence: SENTENCE,
  },
  readings: {
    loss: label('Mean loss on the held-out digits', '검증용 숫자의 평균 손실', LOADED),
    accuracy: label(
      'Percentage of the held-out digits that the model gets right',
      '검증용 숫자 중 모델이 맞힌 비율(%)',
      LOADED,
    ),
    trainingLoss: label(
      'Mean loss on the training digits, or on their first 4,000',
      '학습용 숫자(최대 4,000장)의 평균 손실',
      LOADED,
    ),
    leastLoss: label('Lowest point of the held-out loss curve', '검증 손실 곡선에서 가장 낮은 값', LOADED),
    likelihood: label(
      'Likelihood per training digit, as a geometric mean',
      '학습용 숫자 하나당 가능도(기하평균)',
      LOADED,
    ),
    steps: label('Number of steps taken when these were measured', '이 값들을 잴 때까지 학습한 걸음 수', LOADED),
    epochs: label('Number of epochs that those steps make', '그때까지 학습한 에포크 수', LOADED),
    rate: label('Learning rate', '학습률', LOADED),
    decay: label('Weight decay', '가중치 감쇠', LOADED),
    baselineLoss: label(
      'Held-out loss of the same run with no decay',
      '감쇠 없이 학습했을 때의 검증 손실',
      'Once that run has reached `steps`',
    ),
    temperature: label('Temperature T', '온도 T', LOADED),
    temperedLoss: label(
      'Mean loss on the held-out digits, at T',
      '온도 T에서 검증용 숫자의 평균 손실',
      'While training rests at `steps`',
    ),
    bestTemperature: label('Best T for the fitting half', '맞추는 절반에서의 최적 온도', `${SCALED}, if there is one`),
    fittingLoss: label('Loss on the fitting half, at T', '온도 T에서 맞추는 절반의 손실', SCALED),
    judgedLoss: label('Loss on the other half, at T', '온도 T에서 나머지 절반의 손실', SCALED),
    unscaledLoss: label('Loss on the other half, at T = 1', '온도 1에서 나머지 절반의 손실', SCALED),
    judgedAccuracy: label(
      'Percentage of the other half that the model gets right',
      '나머지 절반 중 모델이 맞힌 비율(%)',
      SCALED,
    ),
    guessing: label('Loss of guessing, ln 10', '찍을 때의 손실 ln 10'),
  },
};
