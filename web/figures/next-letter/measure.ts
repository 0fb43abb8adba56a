import { minIndex, range } from 'd3-array';
import type { Lab } from '../../engine/index.ts';
import type { Readings } from '../../figure-kit/figure.ts';
import type { Memo } from '../../figure-kit/memo.ts';
import type { OpenText, WithText } from '../../figure-kit/texts/open-text.ts';
import { chance, fixed, precise, short, significant } from '../../text/format.ts';
import { candidatesOf } from './candidates.ts';
import { type Passage, passagesOf } from './passages.ts';
import { fields, type State } from './state.ts';

export const CONTEXTS = range(fields.context.max + 1);

/** A perplexity can be as large as a prior is weak. */
const facesText = (faces: number): string => (faces < 1e4 ? fixed(faces, 1) : significant(faces));

/** A small one keeps enough digits for its surprise to be worked out. */
const probabilityText = (p: number): string => (p < 0.1 ? significant(p) : chance(p));

const lossesOf = ({ counts }: OpenText, added: number) => CONTEXTS.map((context) => counts.losses({ context, added }));

const scoreOf = ({ counts }: OpenText, { start, text }: Passage, context: number, added: number) =>
  counts.score(text, { start, context, added });

/** The surprise in nats at one roll of a fair die with so many faces. */
const natsOf = (lab: Lab, faces: number): number => lab.entropyTerms([1 / faces, 1 - 1 / faces]).surprise[0] ?? 0;

/** The die for one letter of the passage, and how the guesses before it fared. */
function placeIn(text: OpenText, state: State, memo: Memo) {
  const { context, strength: added } = state;
  const passages = memo(passagesOf, text);
  const passage = passages[state.passage % passages.length] as Passage;
  const score = memo(scoreOf, text, passage, context, added);
  const last = Math.min(score.letters.length - 1, fields.at.max);
  const at = Math.min(state.at, last);
  const next = score.letters[at] as (typeof score.letters)[number];
  const read = score.letters.slice(0, at).map(({ letter }) => letter);
  const before = passage.start + read.join('');
  const guesses = [...state.guesses].slice(Math.max(0, [...state.guesses].length - at));
  return {
    score,
    last,
    at,
    next,
    guesses,
    passages: passages.length,
    right: guesses.filter((guess, i) => guess === read[at - guesses.length + i]).length,
    followers: text.counts.after(before, { context }),
    die: text.counts.predict(before, { context, added }),
    candidates: state.guessing ? candidatesOf(text, before, next) : [],
  };
}

function study(lab: Lab, text: OpenText, state: State, memo: Memo) {
  const place = placeIn(text, state, memo);
  const { next, followers, die } = place;
  const losses = memo(lossesOf, text, state.strength);
  const { training, heldOut } = losses[state.context] as (typeof losses)[number];
  const lowest = minIndex(losses, (each) => each.heldOut.bitsPerLetter);
  const least = losses[lowest]?.heldOut.bitsPerLetter ?? Infinity;
  const hasDie = die.some((p) => p > 0);
  const readings = {
    heldOutLoss: fixed(heldOut.bitsPerLetter),
    trainingLoss: fixed(training.bitsPerLetter),
    perplexity: facesText(heldOut.perplexity),
    impossible: short(heldOut.impossible),
    nats: fixed(natsOf(lab, heldOut.perplexity)),
    characterLoss: fixed(heldOut.bitsPerCharacter),
    context: short(state.context),
    strength: precise(state.strength, 3),
    ...(least < Infinity && { bestContext: short(lowest), leastLoss: fixed(least) }),
    faces: short(text.facts.faces.length),
    distinct: short(text.facts.distinct),
    guessingLoss: fixed(text.facts.guessingBits),
    trainingLetters: short(training.letters),
    heldOutLetters: short(heldOut.letters),
    seen: short(followers.total),
    followed: short(followers.counts[next.face] ?? 0),
    ...(hasDie && { probability: probabilityText(die[next.face] ?? 0) }),
    surprise: fixed(next.bits, 1),
    guessed: short(place.guesses.length),
    right: short(place.right),
  };
  return { ...place, text, losses, heldOut, hasDie, lowest: least < Infinity ? lowest : undefined, readings };
}

export type Study = ReturnType<typeof study>;

export function measure(lab: Lab, state: State, memo: Memo, texts?: WithText) {
  const found = texts?.text && study(lab, texts.text, state, memo);
  return { texts, study: found, readings: (found?.readings ?? {}) as Readings };
}

export type Numbers = ReturnType<typeof measure>;
