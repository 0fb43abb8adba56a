import type { Lab } from '../../engine/index.ts';
import type { Memo } from '../../figure-kit/memo.ts';
import { chance, fixed, short } from '../../text/format.ts';
import type { State } from './state.ts';
import { digitOf, FACES, forksOf, grow, leavesOf, play, questionsFor } from './tree.ts';

const possibleIn = (p: number[]): number[] => FACES.filter((face) => (p[face] ?? 0) > 0);

/** As fractions if each is one in a few, so that halves can be seen. Tenths are plainer as decimals. */
function printed(die: number[]): string[] {
  const among = (p: number): number => Math.round(1 / p);
  const isSimple = (p: number): boolean => among(p) <= 64 && among(p) % 5 > 0 && Math.abs(p * among(p) - 1) < 1e-9;
  const asFractions = die.every((p) => p === 0 || isSimple(p));
  return die.map((p) => (asFractions && p > 0 && among(p) > 1 ? `1/${among(p)}` : chance(p)));
}

/** With `joins`, only that many of its questions are there yet, from the rarest up, as Huffman's method makes them. */
function treeOf(lab: Lab, p: number[], questions: string[], joins = Infinity) {
  const { words, used } = grow(questions);
  const leaves = leavesOf(words, possibleIn(p));
  // A question's probability is how often it is asked, on average.
  const timesAsked = (fork: string): number[] => words.map((word) => Number(word.startsWith(fork)));
  const all = forksOf(words)
    .map((word) => ({ word, p: lab.meanLength(p, timesAsked(word)) }))
    .sort((a, b) => a.p - b.p || b.word.length - a.word.length);
  const forks = all.slice(0, joins);
  const lengths = words.map((word) => forks.filter((fork) => word.startsWith(fork.word)).length);
  return {
    words,
    used,
    leaves,
    forks,
    lengths,
    mean: lab.meanLength(p, lengths),
    joined: forks.length === all.length,
    finished: forks.length === all.length && leaves.every(({ faces }) => faces.length === 1),
    /** The die that the tree suits exactly, whose surprises in bits are its lengths. */
    suits: words.map((word, face) => (leaves.some(({ faces }) => faces[0] === face) ? 2 ** -word.length : 0)),
  };
}
export type Tree = ReturnType<typeof treeOf>;

const rolled = (lab: Lab, p: number[], count: number, seed: number): number[] =>
  count > 0 ? lab.sample('categorical', { p }, { count, seed }) : [];

const runningLength = (lab: Lab, suits: number[], rolls: number[]): number[] =>
  rolls.length > 0 ? lab.runningSurprise(suits, rolls, { unit: 'bits' }) : [];

export function measure(lab: Lab, state: State, memo: Memo) {
  const { die, seed } = state;
  const possible = possibleIn(die);
  const best = lab.huffman(die);
  const tree = memo(treeOf, lab, die, state.tree);
  const huffman = memo(treeOf, lab, die, questionsFor(best.words), state.joins);
  const { surprise, entropy } = lab.entropyTerms(die, 'bits');
  const game = play(state.asked, possible, memo(rolled, lab, die, 1, seed)[0] ?? 0);
  const rolls = memo(rolled, lab, die, state.rolls, seed);
  const race = {
    tree: tree.finished ? memo(runningLength, lab, tree.suits, rolls) : [],
    huffman: memo(runningLength, lab, huffman.suits, rolls),
  };
  const [own, rival] = [race.tree.at(-1), race.huffman.at(-1)];
  return {
    possible,
    chances: printed(die),
    surprise,
    entropy,
    least: best.meanLength,
    tree,
    huffman,
    game,
    rolls,
    race,
    readings: {
      entropy: fixed(entropy),
      huffman: fixed(best.meanLength),
      ...(tree.finished && {
        mean: fixed(tree.mean),
        waste: fixed(lab.klDivergence(die, tree.suits, { unit: 'bits' })),
      }),
      rolls: short(state.rolls),
      ...(own !== undefined && { raceMean: fixed(own) }),
      ...(rival !== undefined && { raceHuffman: fixed(rival) }),
      asked: short(game.turns.length),
      ...(game.found && { face: digitOf(game.hidden) }),
    },
  };
}

export type Numbers = ReturnType<typeof measure>;
