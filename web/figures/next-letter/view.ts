import { nothing } from 'lit-html';
import type { View } from '../../figure-kit/figure.ts';
import { joined } from '../../figure-kit/sentences.ts';
import { textChoice, textIntake, textNotice, textStatus, textView } from '../../figure-kit/texts/controls.ts';
import type { Texts } from '../../figure-kit/texts/texts.ts';
import { controls } from './controls.ts';
import formulas from './formulas.set.tex';
import type { Numbers, Study } from './measure.ts';
import type { Context } from './parts.ts';
import { plot } from './plot.ts';
import { wordsFor } from './words.ts';

function sentence({ state, language, shows }: Context, study: Study): string {
  const { text, score, at, guesses, hasDie, heldOut, readings } = study;
  const w = wordsFor(language, text);
  const hasLoss = shows('losses') || shows('faces') || shows('perplexity') || shows('nats');
  const hasLetter = shows('die') || shows('formula') || !hasLoss;
  const isRight = guesses.at(-1) === score.letters[at - 1]?.letter;
  const ofGuess = guesses.length > 0 ? w.guessed(readings, isRight) : w.whichNext;
  const ofDie = hasDie ? w.gives(readings, shows('surprise')) : w.noDie;
  const ofHeldOut = heldOut.impossible > 0 ? w.infinite(readings) : w.judged(readings, shows('faces'));
  return joined(
    state.guessing ? ofGuess : hasLetter && ofDie,
    hasLoss && (shows('losses') && !shows('held-out') ? w.trained(readings) : ofHeldOut),
  );
}

function formula({ state, shows }: Context, { hasDie, readings }: Study): unknown[] {
  const names = [
    shows('formula') && hasDie && !state.guessing && (state.strength > 0 ? 'smoothed' : 'counted'),
    shows('perplexity') ? (shows('nats') ? 'both' : 'bits') : shows('nats') && 'nats',
  ];
  return names.map((name) => (name ? formulas[name]?.(readings) : nothing));
}

export function view(context: Context, numbers: Numbers): View {
  const { language, shows } = context;
  const { study } = numbers;
  const texts = numbers.texts as Texts;
  const choice = shows('corpus') ? textChoice(texts, language) : nothing;
  return {
    ...textView(texts, language),
    plot: study ? plot(context, study) : textNotice(texts, language),
    formula: study && formula(context, study),
    controls: [study ? controls(context, study) : nothing, choice],
    sentence: study ? sentence(context, study) : textStatus(texts, language),
    extra: textIntake(texts, language),
  };
}
