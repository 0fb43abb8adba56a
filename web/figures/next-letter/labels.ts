import { FORMULA, type Labels, LEGEND, label, SENTENCE } from '../../figure-kit/labels.ts';
import type { Study } from './measure.ts';
import type { Part } from './parts.ts';

const FINITE = 'When some held-out loss is finite';

export const labels: Labels<Part, Study['readings']> = {
  parts: {
    passage: label('Held-out passage', '검증용 글의 한 대목'),
    letters: label('The last letters, as tiles', '한 칸씩 놓은 글자'),
    die: label('The die for this context', '이 문맥의 주사위'),
    losses: label('Loss curves', '손실 곡선'),
    faces: label('Perplexity, as faces', '면의 수로 나타낸 퍼플렉시티'),
    window: label('Mark on the context', '문맥 표시'),
    surprise: label('Surprise at each letter', '글자별 놀라움'),
    'held-out': label('Held-out loss', '검증 손실'),
    ahead: label('Losses of longer contexts', '더 긴 문맥의 손실'),
    lowest: label('Lowest held-out loss', '가장 낮은 검증 손실'),
    legend: LEGEND,
    formula: FORMULA,
    perplexity: label('Perplexity from bits', '비트로 구한 퍼플렉시티'),
    nats: label('Perplexity from nats', '내트로 구한 퍼플렉시티'),
    candidates: label('Letters to guess among', '맞히기 보기'),
    context: label('Slider for the context’s length', '문맥 길이 슬라이더'),
    strength: label('Slider for the prior’s strength', '사전분포 세기 슬라이더'),
    at: label('Slider for the place in the passage', '읽는 위치 슬라이더'),
    guessing: label('Guessing switch and next sentence', '맞히기 스위치와 다음 문장 버튼'),
    corpus: label('Choice of a text', '글 선택'),
    sentence: SENTENCE,
  },
  readings: {
    heldOutLoss: label('Held-out loss, in bits per letter', '검증 손실(글자당 비트)'),
    trainingLoss: label('Training loss, in bits per letter', '학습 손실(글자당 비트)'),
    perplexity: label('Held-out perplexity, per letter', '검증 퍼플렉시티(글자당)'),
    impossible: label('Held-out letters that the model calls impossible', '모델이 불가능하다고 한 검증용 글자 수'),
    nats: label('Held-out loss, in nats per letter', '검증 손실(글자당 내트)'),
    characterLoss: label('Held-out loss, in bits per printed character', '검증 손실(음절 등 보이는 문자당 비트)'),
    context: label('Letters of context', '문맥 길이'),
    strength: label('Imaginary counts for each face', '면마다 더한 가상 횟수'),
    bestContext: label('Context with the lowest held-out loss', '검증 손실이 가장 낮은 문맥 길이', FINITE),
    leastLoss: label('Lowest held-out loss', '가장 낮은 검증 손실', FINITE),
    faces: label('Faces of each die', '주사위의 면 수'),
    distinct: label('Different letters in the text', '글에 나오는 글자의 가짓수'),
    guessingLoss: label('Loss of blind guessing, in bits per letter', '아무렇게나 찍을 때의 손실(글자당 비트)'),
    trainingLetters: label('Training letters', '학습용 글자 수'),
    heldOutLetters: label('Held-out letters', '검증용 글자 수'),
    seen: label('Times that this context was seen', '이 문맥이 나온 횟수'),
    followed: label('Times that the next letter followed it', '그 뒤에 다음 글자가 온 횟수'),
    probability: label(
      'Probability of the next letter’s face',
      '다음 글자가 적힌 면의 확률',
      'When this context has a die',
    ),
    surprise: label('Surprise at the next letter, in bits', '다음 글자의 놀라움(비트)'),
    guessed: label('Guesses made', '답한 횟수'),
    right: label('Right guesses', '맞힌 횟수'),
  },
};
