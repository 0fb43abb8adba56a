import type { Declaration, StateOf } from '../../state/declaration.ts';
import { choice, count, type Field, names, probabilities, seed, some } from '../../state/fields.ts';

const questions = (...initial: string[]): Field<string[]> => ({
  ...names({ en: 'a list of questions, each made of the digits 1 to 6', ko: '1~6의 숫자로 적은 질문 목록 형태' }),
  initial,
  accepts: (list) => Array.isArray(list) && list.every((each) => typeof each === 'string' && /^[1-6]+$/.test(each)),
});

export const fields = {
  /** The probability of each face. */
  die: { ...probabilities(6), initial: [0.5, 0.25, 0.125, 0.125, 0, 0] },
  /** Your tree. `12,13` asks “is it 1 or 2?” and then “is it 1 or 3?”. Each question is asked on every branch whose faces it divides. */
  tree: questions('12', '13'),
  /** The questions that have been asked about the hidden face, written as in `tree`. */
  asked: questions(),
  /** The faces that are picked for the next question. */
  picked: { ...some([...'123456']), initial: [] as string[] },
  /** Which is drawn, when more than one is on show: your tree, Huffman’s, or the hidden face. */
  view: choice('tree', 'huffman', 'game'),
  /** How many of Huffman’s joins have been made. Five finish any tree. */
  joins: count(5, 5),
  /** The rolls in the race and the message. */
  rolls: count(100, 10_000),
  /** The rolls’ seed. The hidden face is the first roll. */
  seed: seed(10),
};

export type State = StateOf<typeof fields>;
export const declaration: Declaration<State> = { fields };
