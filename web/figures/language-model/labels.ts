import { FORMULA, type Labels, LEGEND, label, SENTENCE } from '../../figure-kit/labels.ts';
import type { Numbers } from './measure.ts';
import type { Part } from './parts.ts';

const LOADED = 'Once the text has loaded';
const TRAINED = 'Once training has reached `steps`';
const JUDGED = `${TRAINED}. An estimate starts with ≈`;

export const labels: Labels<Part, Numbers['readings']> = {
  parts: {
    loss: label('Loss curve', '손실 곡선'),
    writing: label('What it writes', '신경망이 쓴 글'),
    die: label('The last roll and its die', '마지막으로 굴린 주사위'),
    score: label('The scored sentence', '채점한 문장'),
    guessing: label('Level of guessing', '찍기 수준 선'),
    counts: label('Level of the best simple counts', '단순 n-그램의 최고 기록 선'),
    words: label('The score per word', '어절당 점수'),
    legend: LEGEND,
    formula: FORMULA,
    corpus: label('Choice of text', '글 선택'),
    train: label('Training buttons', '학습 버튼'),
    view: label('Tabs for writing and scoring', '글쓰기와 채점 탭'),
    start: label('Box for the start', '첫머리 입력란'),
    roll: label('Writing buttons', '글쓰기 버튼'),
    temperature: label('Slider for the temperature', '온도 슬라이더'),
    phrase: label('Box for a sentence to score', '채점할 문장 입력란'),
    sentence: SENTENCE,
  },
  readings: {
    loss: label('Held-out loss, in bits per letter', '검증 손실(글자당 비트)', JUDGED),
    perplexity: label('Held-out perplexity, per letter', '검증용 글의 글자당 퍼플렉시티', JUDGED),
    steps: label('Number of steps taken when those were measured', '이 값들을 잴 때까지 학습한 걸음 수', TRAINED),
    counts: label('Held-out loss of the best simple counts', '가장 좋은 단순 n-그램의 검증 손실', LOADED),
    guessing: label('Loss of guessing', '찍을 때의 손실', LOADED),
    faces: label('Number of faces on the die', '주사위의 면 수', LOADED),
    temperature: label('Temperature T', '온도 T'),
    rolled: label(
      'Probability of the last letter rolled, at T',
      '온도 T에서 마지막으로 나온 글자의 확률',
      `${TRAINED}, after a roll`,
    ),
    phraseBits: label('Total surprise of the sentence, in bits', '문장 전체의 놀라움(비트)', TRAINED),
    letters: label('Number of letters in the sentence', '문장의 글자 수', TRAINED),
    letterBits: label('The sentence’s bits per letter', '문장의 글자당 비트', TRAINED),
    letterPerplexity: label('The sentence’s perplexity per letter', '문장의 글자당 퍼플렉시티', TRAINED),
    words: label('Number of words in the sentence', '문장의 어절 수', TRAINED),
    wordBits: label('The sentence’s bits per word', '문장의 어절당 비트', TRAINED),
    wordPerplexity: label('The sentence’s perplexity per word', '문장의 어절당 퍼플렉시티', TRAINED),
  },
};
