import { html, nothing } from 'lit-html';
import { button, cluster, row, toggle } from '../../controls/buttons.ts';
import { slider, sliders } from '../../controls/slider.ts';
import { quantitiesOf } from '../../figure-kit/quantities.ts';
import { PRIOR_STRENGTH, strengthSlider } from '../../figure-kit/strength.ts';
import { faceName } from '../../figure-kit/texts/faces.ts';
import type { Study } from './measure.ts';
import type { Context } from './parts.ts';
import { fields } from './state.ts';
import { wordsFor } from './words.ts';

const nextPassage = ({ state, set }: Context, { passages }: Study): void =>
  set({ passage: (state.passage + 1) % Math.min(passages, fields.passage.max + 1), at: 0, guesses: '' });

/** A guess shows the true letter, and moves on to the one after it. */
export function candidates(context: Context, study: Study): unknown {
  const { state, set, language, shows } = context;
  if (!state.guessing || !shows('candidates')) return nothing;
  const { at, last, guesses, text } = study;
  const guess = (letter: string): void =>
    at < last ? set({ at: at + 1, guesses: guesses.join('') + letter }) : nextPassage(context, study);
  const buttons = study.candidates.map((face) => {
    const { glyph, note } = faceName(face, language);
    return html`<button type="button" @click=${() => guess(face.letter)}>
      <span class="typed">${glyph}</span>${note ? html` <small>${note}</small>` : nothing}</button>`;
  });
  return html`<div class="controls candidates" role="group" aria-label=${wordsFor(language, text).yourGuess}>${buttons}</div>`;
}

export function controls(context: Context, study: Study): unknown {
  const { state, set, language, part } = context;
  const w = wordsFor(language, study.text);
  const quantity = quantitiesOf(context, fields);
  const strength = quantity('strength', PRIOR_STRENGTH[language], 'model');
  const at = quantity('at', w.place, 'data', {
    value: study.at,
    range: { ...fields.at, max: study.last },
    set: (value) => set({ at: value, guesses: '' }),
  });
  return sliders(
    part('context', slider, quantity('context', w.contextLength, 'model'), language),
    part('strength', strengthSlider, strength, fields.strength.step, fields.strength.max, language),
    part('at', slider, at, language),
    row(
      cluster(
        part('guessing', toggle, w.hide, state.guessing, (guessing: boolean) => set({ guessing, guesses: '' })),
        part('guessing', button, w.nextSentence, () => nextPassage(context, study)),
      ),
    ),
  );
}
