import type { unitWords } from '../../figure-kit/texts/words.ts';
import { trainingWords } from '../../figure-kit/training/words.ts';
import { short } from '../../text/format.ts';
import type { Numbers } from './measure.ts';

type Readings = Numbers['readings'];
type Unit = ReturnType<typeof unitWords>;

const en = {
  ...trainingWords.en,
  title: 'A network that writes',
  lossAxis: (unit: string) => `held-out ${unit}`,
  heldOut: 'held out',
  counts: 'simple counts',
  writes: (t: number) => (t === 1 ? 'the network writes' : `the network writes, at {model|$T$ = ${short(t, 2)}}`),
  written: 'What the network writes',
  context: (count: number, letters: string) => `last ${count} ${letters}`,
  network: 'network',
  next: 'next',
  rolled: 'rolled',
  probability: 'probability',
  allFaces: (count: string) => `the die’s ${count} faces`,
  ownPhrase: 'surprise, in bits',
  heldOutPhrase: 'bits of some held-out text',
  scored: 'The sentence, coloured by surprise',
  costs: (bits: string) => `costs {data|${bits} bits}`,
  impossible: 'is not in the text: {data|∞ bits}',
  total: (bits: string) => `{data|${bits} bits} in all`,
  bitsEach: 'bits each',
  perplexity: 'perplexity',
  wordUnit: { letter: 'word', letters: 'words' },
  count: (count: string, unit: Pick<Unit, 'letter' | 'letters'>, n: number) =>
    `${count} ${n === 1 ? unit.letter : unit.letters}`,
  finish: 'To the end',
  views: 'View',
  tabs: { write: 'Let it write', score: 'Score a sentence' },
  start: 'Start',
  startHint: 'type a word or two',
  rollOne: 'Roll one',
  write: 'Write',
  writeAgain: 'Write again',
  erase: 'Erase',
  phrase: 'Sentence',
  phraseHint: 'type your own',
  typedIsShared: 'The start and the sentence that are typed here go with this scene.',
  catchingUp: (done: string, all: string) => `Training up to step ${all}, and now at ${done}.`,
  untrained: (r: Readings, unit: Unit) =>
    `{model|The weights} are random. The loss on {truth|held-out text} is ${r.loss} ${unit.bitsPerLetter}, and guessing costs ${r.guessing}.`,
  learning: (r: Readings, unit: Unit) =>
    `Step ${r.steps}: the loss on {truth|held-out text} is ${r.loss} ${unit.bitsPerLetter}, a perplexity of ${r.perplexity}.`,
  estimate: 'That is an estimate, from part of it.',
  ahead: (r: Readings) => `That beats the best simple counts, which get ${r.counts}.`,
  behind: (r: Readings) => `The best simple counts get ${r.counts}.`,
  noRoll: (r: Readings, unit: Unit) =>
    `{model|The network} gives a die of ${r.faces} faces for the next ${unit.letter}.`,
  lastRoll: (r: Readings, unit: Unit) =>
    `On {model|the network’s die}, {data|the last ${unit.letter} rolled} had a probability of ${r.rolled}.`,
  lacksLetter: 'Your start has a letter that the text never had, so the network reads only what follows it.',
  score: (r: Readings, unit: Unit) =>
    `The sentence costs {data|${r.phraseBits} bits}. That is ${r.letterBits} ${unit.bitsPerLetter}, a perplexity of ${r.letterPerplexity}.`,
  hasImpossible:
    'The text never had {data|a crossed letter}, so the die has no face for it. Its probability is 0, and its surprise is ∞.',
};

const ko: typeof en = {
  ...trainingWords.ko,
  title: '글을 쓰는 신경망',
  lossAxis: (unit) => `검증 손실(${unit})`,
  heldOut: '검증용',
  counts: '단순 n-그램',
  writes: (t) => (t === 1 ? '신경망이 쓴 글' : `신경망이 {model|$T$ = ${short(t, 2)}}에서 쓴 글`),
  written: '신경망이 쓴 글',
  context: (count, letters) => `앞의 ${letters} ${count}개`,
  network: '신경망',
  next: '다음',
  rolled: '결과',
  probability: '확률',
  allFaces: (count) => `주사위의 면 ${count}개`,
  ownPhrase: '놀라움(비트)',
  heldOutPhrase: '검증용 글의 놀라움(비트)',
  scored: '놀라움에 따라 색칠한 문장',
  costs: (bits) => `의 놀라움: {data|${bits}비트}`,
  impossible: '에는 글에 없던 글자가 있어 {data|∞비트}',
  total: (bits) => `모두 {data|${bits}비트}`,
  bitsEach: '하나당 비트',
  perplexity: '퍼플렉시티',
  wordUnit: { letter: '어절', letters: '어절' },
  count: (count, unit) => `${unit.letters} ${count}개`,
  finish: '끝까지',
  views: '보기',
  tabs: { write: '글쓰기', score: '문장 채점' },
  start: '첫머리',
  startHint: '한두 단어를 입력하세요',
  rollOne: '한 번 굴리기',
  write: '이어 쓰기',
  writeAgain: '새로 쓰기',
  erase: '지우기',
  phrase: '문장',
  phraseHint: '직접 입력해 보세요',
  typedIsShared: '입력한 첫머리와 문장도 함께 공유됩니다.',
  catchingUp: (done, all) => `${all}걸음까지 학습하는 중입니다. 지금은 ${done}걸음째입니다.`,
  untrained: (r, unit) =>
    `아직 {model|가중치}가 무작위입니다. {truth|검증 손실}은 ${unit.perLetter} ${r.loss}비트이고, 그냥 찍으면 ${r.guessing}비트입니다.`,
  learning: (r, unit) =>
    `${r.steps}걸음째: {truth|검증 손실}은 ${unit.perLetter} ${r.loss}비트, 퍼플렉시티는 ${r.perplexity}입니다.`,
  estimate: '검증용 글의 일부로 어림한 값입니다.',
  ahead: (r) => `단순 n-그램의 최고 기록인 ${r.counts}비트보다 낮습니다.`,
  behind: (r) => `단순 n-그램의 최고 기록은 ${r.counts}비트입니다.`,
  noRoll: (r, unit) => `{model|신경망}이 다음 ${unit.letter}를 정할 주사위를 내놓습니다. 면은 ${r.faces}개입니다.`,
  lastRoll: (r, unit) => `{model|신경망의 주사위}에서 {data|방금 나온 ${unit.letter}}의 확률은 ${r.rolled}입니다.`,
  lacksLetter: '첫머리에 학습한 글에 없던 글자가 있어, 신경망은 그 뒤부터만 읽습니다.',
  score: (r, unit) =>
    `이 문장의 놀라움은 모두 {data|${r.phraseBits}비트}입니다. ${unit.perLetter} ${r.letterBits}비트이고, 퍼플렉시티는 ${r.letterPerplexity}입니다.`,
  hasImpossible: '{data|빗금을 친 글자}는 글에 없던 것이라 주사위에 그 면이 없습니다. 확률이 0이므로 놀라움은 ∞입니다.',
};

export const words = { en, ko };
