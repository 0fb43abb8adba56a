// A tree of questions, held as the answers that lead to each face: 1 for yes and 0 for no. Faces count from 0.
import { range } from 'd3-array';

export const FACES = range(6);

/** The end of a branch. While it holds several faces, it waits for another question. */
export interface Leaf {
  word: string;
  faces: number[];
}

/** A question is written as its faces' digits: `12` is "is it 1 or 2?". */
export const digitOf = (face: number): string => String(face + 1);
export const questionOf = (faces: number[]): string => faces.map(digitOf).join('');
export const facesIn = (question: string | string[], among: number[]): number[] =>
  among.filter((face) => question.includes(digitOf(face)));

/** A question that names none of the faces, or all, tells nothing. */
export const divides = (question: string | string[], faces: number[]): boolean =>
  facesIn(question, faces).length % faces.length > 0;

/** Asks each question on every branch that it divides. `used` leaves out those that divide none. */
export function grow(questions: string[]): { words: string[]; used: string[] } {
  let words = FACES.map(() => '');
  const used: string[] = [];
  for (const question of questions) {
    const next = words.map((word, face) => {
      const branch = FACES.filter((other) => words[other] === word);
      return divides(question, branch) ? word + Number(question.includes(digitOf(face))) : word;
    });
    if (next.join() !== words.join()) used.push(question);
    words = next;
  }
  return { words, used };
}

/** Yes comes before no. An impossible face is left out, unless a branch leads to nothing else. */
export const leavesOf = (words: string[], possible: number[]): Leaf[] =>
  [...new Set(words)]
    .sort()
    .reverse()
    .map((word) => {
      const faces = possible.filter((face) => words[face] === word);
      return { word, faces: faces.length > 0 ? faces : [words.indexOf(word)] };
    });

/** The answers that lead to each question, from the root down. */
export const forksOf = (words: string[]): string[] =>
  [...new Set(words.flatMap((word) => range(word.length).map((depth) => word.slice(0, depth))))].sort(
    (a, b) => a.length - b.length,
  );

/** The questions that give a prefix code's tree. The lowest face answers yes, which keeps the faces nearly in order. */
export const questionsFor = (words: string[]): string[] =>
  forksOf(words).map((fork) => {
    const yes = words.find((word) => word !== fork && word.startsWith(fork))?.slice(0, fork.length + 1) ?? '';
    return questionOf(FACES.filter((face) => words[face]?.startsWith(yes)));
  });

/** What some questions find out about a hidden face. */
export function play(questions: string[], possible: number[], hidden: number) {
  let left = possible;
  const turns: { faces: number[]; yes: boolean }[] = [];
  for (const question of questions) {
    if (!divides(question, left)) continue;
    const faces = facesIn(question, left);
    const yes = faces.includes(hidden);
    turns.push({ faces, yes });
    left = left.filter((face) => faces.includes(face) === yes);
  }
  return { hidden, turns, left, found: left.length === 1 };
}
