// A box for one line of text, which takes any amount and passes on as much as its field can hold.
import { html, nothing, type TemplateResult } from 'lit-html';
import { AsyncDirective, directive } from 'lit-html/async-directive.js';
import { live } from 'lit-html/directives/live.js';
import { caption } from '../../controls/buttons.ts';
import { short } from '../../text/format.ts';
import type { Language } from '../../text/language.ts';
import { startOf } from './characters.ts';
import { textWords } from './words.ts';

interface Line {
  name: string;
  /** Its spoken name, when the caption alone would not do. */
  spoken?: string;
  hint?: string;
  value: string;
  /** In code units, as a field counts. */
  longest: number;
  set(text: string): void;
}

let boxes = 0;

class TextBox extends AsyncDirective {
  readonly #messageId = `overflow-${boxes++}`;
  #line!: Line;
  #language!: Language;
  /** All that was typed. It stays until the scene gets a text from elsewhere. */
  #typed = '';

  render(line: Line, language: Language): TemplateResult {
    [this.#line, this.#language] = [line, language];
    if (startOf(this.#typed, line.longest) !== line.value) this.#typed = line.value;
    return this.#template();
  }

  readonly #onInput = (event: Event): void => {
    const { longest, set } = this.#line;
    const before = startOf(this.#typed, longest);
    this.#typed = (event.target as HTMLInputElement).value;
    const used = startOf(this.#typed, longest);
    if (used !== before) set(used);
    this.setValue(this.#template());
  };

  #template(): TemplateResult {
    const { name, spoken = name, hint, longest } = this.#line;
    const isOver = this.#typed.length > longest;
    const message = isOver ? textWords[this.#language].overflow(short(longest)) : '';
    return html`${caption(name)}<input type="text" class="text-box typed" dir="auto" autocomplete="off" autocapitalize="off"
        spellcheck="false" aria-label=${spoken} aria-invalid=${isOver} aria-describedby=${this.#messageId}
        placeholder=${hint ?? nothing} .value=${live(this.#typed)} @input=${this.#onInput} />
      <span class="message" id=${this.#messageId} role="alert">${message}</span>`;
  }
}

/** It goes in a cluster. */
export const textBox = directive(TextBox);
