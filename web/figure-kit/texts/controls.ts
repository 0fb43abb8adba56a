// Choosing a text, giving one's own, and what a figure says while it has none.
import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { button, optionsOf, segments } from '../../controls/buttons.ts';
import { filePicker } from '../../controls/picker.ts';
import { short } from '../../text/format.ts';
import type { Language } from '../../text/language.ts';
import type { View } from '../figure.ts';
import { LONGEST_IN_STATE } from './state.ts';
import type { Texts } from './texts.ts';
import { textWords, unitWords } from './words.ts';

/** Laying out a whole book would freeze the page, so a longer paste never enters the box. */
const LONGEST_IN_BOX = 20_000;

export function textChoice(texts: Texts, language: Language): unknown {
  const w = textWords[language];
  return segments(w.choice, optionsOf(w.names), texts.state.corpus, (name) => texts.choose(name));
}

function box(texts: Texts, language: Language): unknown {
  const w = textWords[language];
  function onInput({ target, inputType }: InputEvent): void {
    texts.draft = (target as HTMLTextAreaElement).value;
    if (inputType === 'insertFromPaste') texts.takeText(texts.draft);
  }
  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (text.length <= LONGEST_IN_BOX) return;
    event.preventDefault();
    texts.takeText(text);
  }
  return html`<textarea rows="3" dir="auto" spellcheck="false" autocapitalize="off" aria-label=${w.box}
    placeholder=${w.placeholder} .value=${live(texts.draft)} @input=${onInput} @paste=${onPaste}></textarea>`;
}

function remarkOn({ text, isAsking, isReading }: Texts, language: Language): string {
  const w = textWords[language];
  if (isReading) return w.reading;
  if (isAsking || !text) return w.stays;
  const { training, heldOut } = text.facts;
  return w.size(short(training.letters + heldOut.letters), unitWords(language, text.isJamo).letters);
}

/** Once a text is taken it folds to one line. The first button is in both, and so keeps the keyboard's focus. */
export function textIntake(texts: Texts, language: Language): unknown {
  const { isAsking, refusal, text } = texts;
  if (!isAsking && text?.name !== 'own') return nothing;
  const w = textWords[language];
  const onPress = (): void => (isAsking ? texts.takeText(texts.draft) : texts.ask(true));
  return html`<div class="text-intake ${isAsking ? 'open' : ''}">
    ${isAsking ? box(texts, language) : nothing}
    ${button(isAsking ? w.use : w.change, onPress, { primary: isAsking })}
    ${isAsking ? filePicker(w.pick, (files) => texts.takeFiles(files)) : nothing}
    ${isAsking && text ? button(w.close, () => texts.ask(false)) : nothing}
    <p role="status" class=${refusal ? 'typed wrong' : 'muted'}>${refusal?.[language] ?? remarkOn(texts, language)}</p>
  </div>`;
}

/** Why there is no text. */
export function textStatus({ failed, fault, state }: Texts, language: Language): string {
  const w = textWords[language];
  return fault?.[language] ?? (failed ? w.failed : state.corpus === 'own' ? w.waiting : w.loading);
}

export function textNotice(texts: Texts, language: Language): unknown {
  const retry = texts.failed ? button(textWords[language].retry, () => texts.retry()) : nothing;
  const look = texts.failed || texts.fault ? 'wrong' : 'muted';
  return html`<div class="text-notice"><p class=${look}>${textStatus(texts, language)}</p>${retry}</div>`;
}

export function textView(
  texts: Texts,
  language: Language,
): Pick<View, 'busy' | 'credit' | 'sharing' | 'pictureOnly' | 'onFiles'> {
  const w = textWords[language];
  const { corpus, text } = texts.state;
  const pictureOnly = texts.text?.name === 'own' && text === '';
  return {
    busy: texts.busy,
    credit: w.credits[corpus],
    sharing: pictureOnly ? w.tooLongToCarry(short(LONGEST_IN_STATE)) : text ? w.carried : undefined,
    pictureOnly,
    onFiles: (files) => texts.takeFiles(files),
  };
}
