import type { Lab } from '../../engine/index.ts';
import type { Memo } from '../../figure-kit/memo.ts';
import type { OpenText, WithText } from '../../figure-kit/texts/open-text.ts';
import { chance, fixed, short, significant } from '../../text/format.ts';
import { exampleOf, type Score, scoreOf, writingOf } from './outputs.ts';
import type { Checkpoint, Run } from './run.ts';
import type { State } from './state.ts';

const bestOf = ({ counts }: OpenText) => counts.best();

function summaryOf(run: Run, steps: number) {
  const { history, latest, length } = run;
  return {
    steps: run.steps,
    length,
    /** The step that the scene asks for. */
    goal: Math.min(steps, length),
    isBehind: !run.hasReached(steps),
    isOver: run.hasReached(length),
    curve: latest ? [...history.filter((each) => each.steps < latest.steps), latest] : [],
  };
}

export type Summary = ReturnType<typeof summaryOf>;

function lossReadings(latest: Checkpoint | undefined) {
  if (!latest) return { steps: '', loss: '', perplexity: '' };
  const { steps, heldOut, isExact } = latest;
  const { bitsPerLetter, perplexity } = heldOut;
  return {
    steps: short(steps),
    loss: isExact ? fixed(bitsPerLetter) : `≈\u00a0${fixed(bitsPerLetter, 2)}`,
    perplexity: isExact ? significant(perplexity) : `≈\u00a0${significant(perplexity)}`,
  };
}

const scoreReadings = (score: Score | undefined) => ({
  phraseBits: score ? fixed(score.loss.bits, 1) : '',
  letters: score ? short(score.loss.letters) : '',
  letterBits: score ? fixed(score.loss.bitsPerLetter, 2) : '',
  letterPerplexity: score ? significant(score.loss.perplexity) : '',
  words: score ? short(score.words) : '',
  wordBits: score ? fixed(score.perWord.bitsPerToken, 2) : '',
  wordPerplexity: score ? significant(score.perWord.perplexity) : '',
});

/** The build has a text but no run, so a lesson's `[[readings]]` train nothing. */
export function measure(lab: Lab, state: State, memo: Memo, job?: WithText & { run?: Run | undefined }) {
  const { text, run } = job ?? {};
  const { start, rolls, luck, temperature, phrase, steps } = state;
  const best = text && memo(bestOf, text);
  const writing = run?.latest && memo(writingOf, run, run.latest, { start, rolls, luck, temperature });
  // On the way to a scene, the network's numbers are not that scene's.
  const latest = run?.hasReached(steps) ? run.latest : undefined;
  const score = text && run && latest && memo(scoreOf, lab, run, latest, phrase || memo(exampleOf, text));
  const rolled = latest && writing?.rolled && writing.die[writing.rolled.face];
  return {
    job,
    text,
    best,
    run: run && summaryOf(run, steps),
    latest,
    writing,
    score,
    readings: {
      ...lossReadings(latest),
      guessing: text ? fixed(text.facts.guessingBits) : '',
      counts: best ? fixed(best.heldOut.bitsPerLetter) : '',
      faces: text ? short(text.facts.faces.length) : '',
      temperature: short(temperature, 2),
      rolled: rolled === undefined ? '' : chance(rolled),
      ...scoreReadings(score),
    },
  };
}

export type Numbers = ReturnType<typeof measure>;
