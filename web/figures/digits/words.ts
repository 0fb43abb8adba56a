import { trainingWords } from '../../figure-kit/training/words.ts';
import { withCommon } from '../../figure-kit/words.ts';
import { short } from '../../text/format.ts';
import type { Numbers } from './measure.ts';

type Progress = Numbers['readings'];

const en = {
  ...trainingWords.en,
  title: 'Training on handwritten digits',
  axes: { loss: 'held-out loss', accuracy: 'accuracy' },
  previous: 'last run',
  baseline: 'no decay',
  lowest: 'lowest',
  training: (count: string) => `${count} training`,
  heldOut: (count: string) => `${count} held out`,
  trainingSet: 'training',
  views: 'View',
  tabs: {
    digit: 'Digit',
    draw: 'Draw',
    mistakes: 'Mistakes',
    weights: 'Weights',
    confidence: 'Calibration',
    temperature: 'Temperature',
  },
  briefTabs: { mistakes: 'Errors', temperature: '$T$' },
  guess: (digit: number, q: string) => `says ${digit} (${q})`,
  drawHere: 'draw here',
  seen: 'as it sees it',
  pixels: 'pixels',
  hidden: 'hidden',
  stages: { pixels: '784 pixels', hidden: '128 hidden units', logits: '10 logits', softmax: '↓ softmax' },
  trust: (sure: string, right: string, count: string) =>
    `On the ${count} {truth|held-out digits} in the middle group, the model was {model|${sure} sure} on average, and {truth|${right} right}.`,
  mistakes: 'costliest: {data|label}→{model|guess}, and the loss',
  weights: {
    softmax: 'ink here counts {model|for} or {wrong|against} the digit',
    network: 'some hidden units’ weights went {model|up} or {wrong|down}',
  },
  decayedWeights: 'some hidden units’ weights: {model|positive}, {wrong|negative}',
  weightsWithout: 'weights with no decay: {model|positive}, {wrong|negative}',
  weightsWith: (decay: string) => `the same weights with a decay of {model|${decay}}`,
  confidence: '% {model|sure} and % {truth|right}, in five groups',
  digitCount: (count: string) => `$n$ = ${count}`,
  fast: 'Full speed',
  model: 'Model',
  models: { network: '128 hidden units', softmax: 'No hidden units' },
  briefModels: { network: '128 hidden', softmax: 'No hidden' },
  digit: 'Example',
  next: 'Next',
  wipe: 'Wipe the pad',
  rate: 'Learning rate',
  atTemperature: (t: number) => (t === 1 ? '' : `{model|$T$ = ${short(t, 2)}}`),
  temperatureAxis: (t: string) => `{model|$T$ = ${t}} (log scale)`,
  fittingHalf: (count: string) => `loss on ${count} held-out digits`,
  otherHalf: (count: string) => `{truth|the other ${count}}`,
  judged: { loss: 'loss', accuracy: 'accuracy', right: 'right' },
  bestT: (t: string) => `best $T$ = ${t}`,
  noBestT: 'no best $T$',
  divided: (p: Progress) => `The logits are divided by {model|$T$ = ${p.temperature}}.`,
  tempered: (p: Progress) =>
    `Step ${p.steps}: at {model|$T$ = ${p.temperature}}, {truth|the held-out loss} is ${p.temperedLoss}, against ${p.loss} as trained. Accuracy stays at ${p.accuracy}.`,
  fitting: (p: Progress) =>
    `At {model|$T$ = ${p.temperature}}, the loss on {data|the fitting half} of the held-out digits is ${p.fittingLoss}.`,
  judging: (p: Progress) =>
    `At {model|$T$ = ${p.temperature}}, the loss on {truth|the other half} of the held-out digits is ${p.judgedLoss}, against ${p.unscaledLoss} as trained. Accuracy stays at ${p.judgedAccuracy}.`,
  bestIs: (p: Progress) => `The fitting half is likeliest at {best|$T$ = ${p.bestTemperature}}.`,
  allRight: 'There is no best $T$: the fitting half is all read correctly, so a lower $T$ is always better.',
  noSkill: 'There is no best $T$: the model never beats guessing, and a higher $T$ is always better.',
  ownFiles: 'Train on all 60,000: drop or choose MNIST’s four files',
  otherFiles: 'Using your files. Choose others, or Reset for the built-in digits',
  notShared:
    'Your digit files are not shared, and only a picture shows what they give. A live figure has the same settings, on the 5,000 digits that come with it.',
  previousNotShared: 'Only a picture shows the last run’s curve. A live figure starts without it.',
  ownCredit: 'Data: your files, which stay on this device.',
  loading: 'Loading the digits…',
  failed: 'The digits could not be loaded. Check the connection, and try again.',
  retry: 'Try again',
  catchingUp: (done: string, all: string) => `Training again from the start: step ${done} of ${all}.`,
  untrained: (p: Progress) =>
    `{model|The weights} are random, so the loss of ${p.loss} is about that of guessing, ${p.guessing}. Press Train.`,
  oneDigit: (steps: string, label: number, q: string, loss: string) =>
    `At step ${steps}, {data|the label ${label}} gets a probability of {model|${q}}, so the loss on this digit is ${loss}.`,
  learning: (p: Progress) =>
    `Step ${p.steps} (${p.epochs} epochs): the loss on {truth|held-out digits} is ${p.loss}, and {model|the model} gets ${p.accuracy} of them right.`,
  overfitting: (p: Progress) =>
    `Step ${p.steps}: {data|the training loss} is down to ${p.trainingLoss}, but {truth|the held-out loss} has risen from ${p.leastLoss} to ${p.loss}, with accuracy at ${p.accuracy}.`,
  decayed: (p: Progress) =>
    `Step ${p.steps}: with {model|a weight decay of ${p.decay}}, {truth|the held-out loss} is ${p.loss}, against ${p.baselineLoss} with none. Accuracy is ${p.accuracy}.`,
  unstable: (p: Progress) =>
    `Step ${p.steps}: {data|the training loss} is ${p.trainingLoss}, little or no better than guessing. At a learning rate of ${p.rate} the steps overshoot. Try a lower one.`,
  overconfident: (p: Progress) =>
    `Step ${p.steps}: accuracy is ${p.accuracy}, yet {data|the training loss} is ${p.trainingLoss}. At a learning rate of ${p.rate} the steps overshoot, and leave the model sure of its mistakes.`,
  diverged: (p: Progress) =>
    `Training diverged and was stopped at step ${p.steps}. At a learning rate of ${p.rate}, the steps overshot so far that the loss ran away. Lower the rate to train again.`,
};

const ko: typeof en = {
  ...trainingWords.ko,
  title: '손글씨 숫자로 학습하기',
  axes: { loss: '검증 손실', accuracy: '정확도' },
  previous: '직전 학습',
  baseline: '감쇠 없음',
  lowest: '최저',
  training: (count) => `학습용 ${count}장`,
  heldOut: (count) => `검증용 ${count}장`,
  trainingSet: '학습용',
  views: '보기',
  tabs: {
    digit: '숫자',
    draw: '그리기',
    mistakes: '오답',
    weights: '가중치',
    confidence: '확신도',
    temperature: '온도',
  },
  briefTabs: { mistakes: '오답', temperature: '온도' },
  guess: (digit, q) => `예측 ${digit} (${q})`,
  drawHere: '여기에 그리세요',
  seen: '실제 입력',
  pixels: '픽셀',
  hidden: '은닉',
  stages: { pixels: '픽셀 784개', hidden: '은닉 유닛 128개', logits: '로짓 10개', softmax: '↓ 소프트맥스' },
  trust: (sure, right, count) =>
    `가운데 구간의 {truth|검증용 이미지} ${count}장에서 모델의 {model|확신도는 평균 ${sure}}, 실제 {truth|정답률은 ${right}}입니다.`,
  mistakes: '손실이 큰 순서: {data|정답}→{model|예측}, 손실',
  weights: {
    softmax: '잉크가 있으면 그 숫자에 {model|유리한 곳}과 {wrong|불리한 곳}',
    network: '은닉 유닛 몇 개의 가중치 변화: {model|증가}, {wrong|감소}',
  },
  decayedWeights: '은닉 유닛 몇 개의 가중치: {model|양수}, {wrong|음수}',
  weightsWithout: '감쇠가 없을 때의 가중치: {model|양수}, {wrong|음수}',
  weightsWith: (decay) => `감쇠가 {model|${decay}}일 때의 같은 가중치`,
  confidence: '확신도 구간별 {model|확신도}와 {truth|정답률} (%)',
  digitCount: (count) => `${count}장`,
  fast: '최고 속도',
  model: '모델',
  models: { network: '은닉 유닛 128개', softmax: '은닉 유닛 없음' },
  briefModels: { network: '은닉 128개', softmax: '은닉층 없음' },
  digit: '예제',
  next: '다음',
  wipe: '지우기',
  rate: '학습률',
  atTemperature: en.atTemperature,
  temperatureAxis: (t) => `{model|$T$ = ${t}} (로그 눈금)`,
  fittingHalf: (count) => `검증용 ${count}장의 손실`,
  otherHalf: (count) => `{truth|나머지 ${count}장}`,
  judged: { loss: '손실', accuracy: '정확도', right: '정확도' },
  bestT: (t) => `최적 $T$ = ${t}`,
  noBestT: '최적 $T$ 없음',
  divided: (p) => `로짓을 나누는 온도는 {model|$T$ = ${p.temperature}}입니다.`,
  tempered: (p) =>
    `${p.steps}걸음째, {model|$T$ = ${p.temperature}}에서 {truth|검증 손실}은 ${p.temperedLoss}이고 학습한 그대로는 ${p.loss}입니다. 정확도는 ${p.accuracy} 그대로입니다.`,
  fitting: (p) =>
    `{model|$T$ = ${p.temperature}}에서 검증용 이미지 중 {data|온도를 맞추는 절반}의 손실은 ${p.fittingLoss}입니다.`,
  judging: (p) =>
    `{model|$T$ = ${p.temperature}}에서 검증용 이미지 중 {truth|나머지 절반}의 손실은 ${p.judgedLoss}이고 학습한 그대로는 ${p.unscaledLoss}입니다. 정확도는 ${p.judgedAccuracy} 그대로입니다.`,
  bestIs: (p) => `온도를 맞추는 절반의 가능도는 {best|$T$ = ${p.bestTemperature}}에서 가장 큽니다.`,
  allRight: '최적 온도는 없습니다. 온도를 맞추는 절반에 오답이 하나도 없어서 온도가 낮을수록 좋습니다.',
  noSkill: '최적 온도는 없습니다. 어느 온도에서도 찍기보다 못해서 온도가 높을수록 좋습니다.',
  ownFiles: '60,000장으로 학습하려면 MNIST 파일 네 개를 넣으세요',
  otherFiles: '넣은 파일로 학습 중입니다. 다른 파일을 고르거나, ‘처음으로’를 눌러 기본 숫자로 돌아가세요',
  notShared:
    '직접 넣은 숫자 파일은 공유되지 않고, 그 학습 결과는 이미지에만 담깁니다. 링크나 코드로 연 그림은 같은 설정으로 기본 숫자 5,000장을 학습합니다.',
  previousNotShared: '직전 학습의 곡선은 이미지에만 담깁니다. 링크나 코드로 연 그림에는 나오지 않습니다.',
  ownCredit: '자료: 직접 넣은 파일. 이 기기 밖으로 나가지 않습니다.',
  loading: '숫자를 불러오는 중입니다…',
  failed: '숫자를 불러오지 못했습니다. 연결을 확인하고 다시 시도하세요.',
  retry: '다시 시도',
  catchingUp: (done, all) => `처음부터 다시 학습하는 중입니다. ${all}걸음 중 ${done}걸음째입니다.`,
  untrained: (p) =>
    `아직 {model|가중치}가 무작위여서 손실(${p.loss})이 찍을 때(${p.guessing})와 비슷합니다. 학습을 눌러 보세요.`,
  oneDigit: (steps, label, q, loss) =>
    `${steps}걸음째, {data|정답 ${label}}에 준 확률은 {model|${q}}이고 이 숫자의 손실은 ${loss}입니다.`,
  learning: (p) =>
    `${p.steps}걸음(${p.epochs} 에포크)째, {truth|검증용 이미지}의 손실은 ${p.loss}이고 {model|모델}은 그중 ${p.accuracy}를 맞힙니다.`,
  overfitting: (p) =>
    `${p.steps}걸음째, {data|학습 손실}은 ${p.trainingLoss}까지 내려갔지만 {truth|검증 손실}은 ${p.leastLoss}에서 ${p.loss}까지 다시 올랐습니다. 정확도는 ${p.accuracy}입니다.`,
  decayed: (p) =>
    `${p.steps}걸음째, {model|가중치 감쇠 ${p.decay}}에서 {truth|검증 손실}은 ${p.loss}이고 감쇠가 없으면 ${p.baselineLoss}입니다. 정확도는 ${p.accuracy}입니다.`,
  unstable: (p) =>
    `${p.steps}걸음째, {data|학습 손실}(${p.trainingLoss})이 찍을 때보다 별로 나을 것이 없습니다. 학습률(${p.rate})이 커서 골짜기를 자꾸 지나치고 있으니 낮춰 보세요.`,
  overconfident: (p) =>
    `${p.steps}걸음째, 정확도는 ${p.accuracy}인데 {data|학습 손실}은 ${p.trainingLoss}입니다. 학습률(${p.rate})이 커서 골짜기를 자꾸 지나치는 바람에 오답까지 확신하고 있습니다.`,
  diverged: (p) =>
    `학습이 발산해서 ${p.steps}걸음째에 멈췄습니다. 학습률(${p.rate})이 너무 커서 손실이 걷잡을 수 없이 불어났습니다. 학습률을 낮추면 다시 학습합니다.`,
};

export const words = withCommon({ en, ko });
