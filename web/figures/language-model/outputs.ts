// What is asked of the network: to write, and to score a sentence.
import type { Lab } from '../../engine/index.ts';
import type { OpenText } from '../../figure-kit/texts/open-text.ts';
import { type Checkpoint, CONTEXT, type Run } from './run.ts';
import type { State } from './state.ts';

type Order = Pick<State, 'start' | 'rolls' | 'luck' | 'temperature'>;

// A run changes as it trains, so its last checkpoint says when these are to be worked out again. Each says which step
// it is of, since a change of temperature can fall between two checkpoints.

/** The text, and the die of its last roll. With no roll yet, it is the die of the first. */
export function writingOf({ net, steps }: Run, _: Checkpoint, { start, rolls, luck, temperature }: Order) {
  const after = (count: number): string => net.sample(start, { count, seed: luck, temperature });
  const [before, text] = [after(Math.max(rolls - 1, 0)), after(rolls)];
  const { letters, characters } = net.score(text);
  const rolled = rolls > 0 ? letters.pop() : undefined;
  // The network cannot look back past a letter that it has no input for.
  const lacking = letters.findLastIndex(({ face }) => face < 0);
  return {
    steps,
    text,
    characters: characters.map((each) => ({ text: each.text })),
    given: net.score(start).characters.length,
    context: letters.slice(lacking + 1).slice(-CONTEXT),
    lacksLetter: lacking >= 0,
    die: net.predict(before, { temperature }),
    /** The order of the faces, which no temperature changes. */
    order: net.predict(before),
    rolled,
  };
}

export type Writing = ReturnType<typeof writingOf>;

/** Some whole words of the held-out text, if it has spaces. */
export function exampleOf({ corpus, isJamo }: OpenText): string {
  const excerpt = corpus.excerpt('held-out', { count: isJamo ? 24 : 40 }).replaceAll('\n', ' ');
  const words = excerpt.split(' ');
  return words.length > 3 ? words.slice(1, -1).join(' ') : excerpt;
}

export function scoreOf(lab: Lab, { net, steps }: Run, _: Checkpoint, phrase: string) {
  const { loss, characters } = net.score(phrase);
  const words = Math.max(phrase.split(/\s+/).filter(Boolean).length, 1);
  const most = Math.max(...characters.map(({ bits }) => bits));
  const costliest = characters.findIndex(({ bits }) => bits === most);
  return { steps, loss, characters, costliest, words, perWord: lab.perToken(loss.bits, words) };
}

export type Score = ReturnType<typeof scoreOf>;
