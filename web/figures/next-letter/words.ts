import type { OpenText } from '../../figure-kit/texts/open-text.ts';
import { unitWords } from '../../figure-kit/texts/words.ts';
import type { Language } from '../../text/language.ts';
import type { Study } from './measure.ts';

type R = Study['readings'];
/** What a letter is called: a letter, or a jamo. */
type Unit = ReturnType<typeof unitWords>;

const en = (u: Unit) => ({
  passage: 'A passage of the held-out text',
  context: 'context',
  next: 'next',
  loss: 'Loss',
  contextLength: 'Context length',
  place: 'Place in the text',
  hide: `Guess the next ${u.letter}`,
  nextSentence: 'Next sentence',
  yourGuess: `Your guess at the next ${u.letter}`,
  bitsBelow: 'below: surprise, in bits',
  contextAxis: `context length (${u.letters})`,
  lossAxis: u.bitsPerLetter,
  tally: (r: R) => `${r.right} of ${r.guessed} right`,
  die: (r: R, seen: number) =>
    r.context === '0'
      ? `The die with no context, from all {data|${r.seen}} ${u.letters}`
      : `The die for this context, ${seen === 0 ? '{data|never seen}' : `seen {data|${seen === 1 ? 'once' : `${r.seen} times`}}`}`,
  blind: (r: R) => `blind guessing: ${r.guessingLoss}`,
  scores: (r: R, withHeldOut: boolean) =>
    `{data|training ${r.trainingLoss}}${withHeldOut ? `, {truth|held-out ${r.heldOutLoss}}` : ''}`,
  impossible: (r: R) => `{truth|${r.impossible} impossible}`,
  best: (r: R) => `{best|◆ best length: ${r.bestContext}}`,
  perplexity: (r: R, isBeyond: boolean) =>
    `{truth|Perplexity ${r.perplexity}} ${u.perLetter}, ${isBeyond ? 'more than all' : 'out of'} ${r.faces} faces`,
  perLetter: (bits: string, r: R) => `${bits} bits ÷ ${r.heldOutLetters} ${u.letters} = {truth|${r.heldOutLoss}}`,
  perCharacter: (bits: string, count: string, r: R) =>
    `${bits} bits ÷ ${count} characters = {truth|${r.characterLoss}}`,
  whichNext: `Which ${u.letter} comes next?`,
  guessed: (r: R, isRight: boolean) =>
    `That guess was ${isRight ? 'right' : 'wrong'}. You have ${r.right} of ${r.guessed} right.`,
  gives: (r: R, withSurprise: boolean) =>
    `The die gives {data|the next ${u.letter}} a probability of ${r.probability}${withSurprise ? `, so its surprise is ${r.surprise} bits` : ''}.`,
  noDie: '{model|This context} is not in the training text, so the counts give no die.',
  trained: (r: R) => `The loss is ${r.trainingLoss} ${u.bitsPerLetter} on {data|the training text}.`,
  judged: (r: R, withFaces: boolean) =>
    `On {truth|the held-out text} the loss is ${r.heldOutLoss} ${u.bitsPerLetter}${withFaces ? `, like that of a fair die with ${r.perplexity} faces` : ''}.`,
  infinite: (r: R) =>
    `The model calls ${r.impossible} of {truth|the ${r.heldOutLetters} held-out ${u.letters}} impossible, so its loss on them is ∞.`,
});

const ko: typeof en = (u) => ({
  passage: '검증용 글의 한 대목',
  context: '문맥',
  next: '다음',
  loss: '손실',
  contextLength: '문맥 길이',
  place: '읽는 위치',
  hide: `다음 ${u.letter} 맞히기`,
  nextSentence: '다음 문장',
  yourGuess: `다음 ${u.letter} 고르기`,
  bitsBelow: '칸 아래: 놀라움(비트)',
  contextAxis: `문맥 길이 (${u.letters} 수)`,
  lossAxis: u.bitsPerLetter,
  tally: (r) => `${r.guessed}번 중 ${r.right}번 정답`,
  die: (r, seen) =>
    r.context === '0'
      ? `문맥 없이 ${u.letters} {data|${r.seen}개}를 세어 만든 주사위`
      : `이 문맥의 주사위 (학습용 글에 {data|${seen === 0 ? '없음' : `${r.seen}번`}})`,
  blind: (r) => `찍기 수준 ${r.guessingLoss}`,
  scores: (r, withHeldOut) => `{data|학습 ${r.trainingLoss}}${withHeldOut ? `, {truth|검증 ${r.heldOutLoss}}` : ''}`,
  impossible: (r) => `{truth|불가능 ${r.impossible}개}`,
  best: (r) => `{best|◆ 최적 길이: ${r.bestContext}}`,
  perplexity: (r, isBeyond) =>
    `${u.perLetter} {truth|퍼플렉시티 ${r.perplexity}} (전체 ${r.faces}면${isBeyond ? '보다 큼' : ' 중'})`,
  perLetter: (bits, r) => `${bits}비트 ÷ ${u.letters} ${r.heldOutLetters}개 = {truth|${r.heldOutLoss}}`,
  perCharacter: (bits, count, r) => `${bits}비트 ÷ 음절 등 문자 ${count}개 = {truth|${r.characterLoss}}`,
  whichNext: `다음에 올 ${u.letter}는 무엇일까요?`,
  guessed: (r, isRight) =>
    `${isRight ? '맞혔습니다' : '틀렸습니다'}. 지금까지 ${r.guessed}번 중 ${r.right}번 맞혔습니다.`,
  gives: (r, withSurprise) =>
    `이 주사위에서 {data|다음 ${u.letter}}의 확률은 ${r.probability}${withSurprise ? `, 놀라움은 ${r.surprise}비트` : ''}입니다.`,
  noDie: '{model|이 문맥}은 학습용 글에 없어서 주사위를 만들 수 없습니다.',
  trained: (r) => `{data|학습용 글}에서 손실은 ${u.perLetter} ${r.trainingLoss}비트입니다.`,
  judged: (r, withFaces) =>
    `{truth|검증용 글}에서 손실은 ${u.perLetter} ${r.heldOutLoss}비트${withFaces ? `로, 면이 ${r.perplexity}개인 공정한 주사위와 같습니다` : '입니다'}.`,
  infinite: (r) =>
    `모델이 {truth|검증용 ${u.letters} ${r.heldOutLetters}개} 중 ${r.impossible}개를 불가능하다고 보므로 검증 손실은 ∞입니다.`,
});

export const words = { en: { title: 'One die for each context' }, ko: { title: '문맥마다 주사위 하나' } };

export const wordsFor = (language: Language, { isJamo }: OpenText) =>
  ({ en, ko })[language](unitWords(language, isJamo));
