import { html } from 'lit-html';
import { boxRow } from '../../controls/boxes.ts';
import { button, cluster, optionsOf, row, segments } from '../../controls/buttons.ts';
import { filePicker } from '../../controls/picker.ts';
import type { Quantity } from '../../controls/quantity.ts';
import { saveButton } from '../../controls/save.ts';
import { slider, sliders } from '../../controls/slider.ts';
import { quantitiesOf } from '../../figure-kit/quantities.ts';
import { textChoice } from '../../figure-kit/texts/controls.ts';
import { visible } from '../../figure-kit/texts/letters.ts';
import { textBox } from '../../figure-kit/texts/text-box.ts';
import type { Language } from '../../text/language.ts';
import { literal } from '../../text/markup.ts';
import type { Coding } from './measure.ts';
import { EXTENSION } from './opener.ts';
import type { Packer } from './packer.ts';
import type { Context } from './parts.ts';
import { fields, LONGEST_WORD, type State } from './state.ts';
import { words } from './words.ts';

/** With more letters than this, their boxes leave no room to list them. */
const MOST_NAMED = 4;

export function tabs({ state, set, language, part }: Context): unknown {
  const w = words[language];
  return part('view', segments<State['view']>, w.view, optionsOf(w.views), state.view, (view) => set({ view }));
}

function wordBox({ state, set, language }: Context): unknown {
  const w = words[language];
  const setWord = (word: string): void => set({ word, die: null, letters: LONGEST_WORD });
  return textBox({ name: w.word, spoken: w.wordBox, value: state.word, longest: LONGEST_WORD, set: setWord }, language);
}

export function wordControls(context: Context, coding: Coding | undefined, faces: Quantity[]): unknown[] {
  const { set, language, shows, part } = context;
  const w = words[language];
  const coded = (coding?.intervals.length ?? 1) - 1;
  const stepper = [
    button(w.next, () => set({ letters: coded + 1 }), { primary: true, disabled: coding?.isWhole ?? true }),
    button(w.back, () => set({ letters: coded - 1 }), { disabled: coded === 0 }),
  ];
  const letters = coding?.faces.map((letter) => literal(visible(letter))) ?? [];
  const named = letters.length <= MOST_NAMED ? letters.join(', ') : w.die;
  const best = button(w.best, () => set({ die: coding?.best ?? null }), { disabled: !coding });
  return [
    row(shows('letters') ? cluster(stepper) : '', shows('word') ? cluster(wordBox(context), best) : ''),
    sliders(coding && part('die', boxRow, named, faces, language)),
  ];
}

export function saveBytes(text: string, name: string, bytes: Uint8Array | undefined, language: Language): unknown {
  const content = bytes && (() => new Blob([bytes as BlobPart]));
  return saveButton(text, { name, format: 'bytes', content }, language);
}

export const openPicker = ({ language }: Context, { opener }: Packer): unknown =>
  html`<span class="open-file">${filePicker(words[language].open, (files) => opener.open(files))}</span>`;

export function fileControls(context: Context, packer: Packer): unknown[] {
  const { state, set, language, shows, part } = context;
  const { source, packed, sources } = packer;
  const w = words[language];
  function compress(): void {
    packer.rewind();
    set({ compressed: true });
  }
  const run = packer.running
    ? button(w.cancel, () => set({ compressed: false }), { primary: true })
    : button(w.compress, compress, { primary: true, disabled: !source });
  const name = source?.name + EXTENSION.repeat(state.input === 'twice' ? 2 : 1);
  const files = [saveBytes(w.save, name, packed?.file, language), openPicker(context, packer)];
  return [
    row(
      shows('corpus') ? textChoice(sources.texts, language) : '',
      part('input', segments<State['input']>, w.input, optionsOf(w.inputs), state.input, (input) => set({ input })),
    ),
    sliders(part('context', slider, quantitiesOf(context, fields)('context', w.context, 'model'), language)),
    row(cluster(shows('compress') ? run : '', shows('files') ? files : '')),
  ];
}
