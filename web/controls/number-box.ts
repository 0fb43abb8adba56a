import { html, noChange, type TemplateResult } from 'lit-html';
import { AsyncDirective, directive } from 'lit-html/async-directive.js';
import { live } from 'lit-html/directives/live.js';
import { same } from '../plot/same.ts';
import { type Range, ruleOf, within } from '../state/fields.ts';
import { short } from '../text/format.ts';
import type { Language } from '../text/language.ts';
import { plain } from '../text/markup.ts';
import { readNumber } from '../text/read-number.ts';
import { openRange, type Quantity } from './quantity.ts';
import { afterKey } from './snap.ts';

/** Long enough that the 0 on the way to 0.65 never reaches the scene. */
const PAUSE_MS = 450;

const reachOf = ({ min, max }: Range): number => Math.max(-min, max);
const orderOf = (value: number): number => Math.floor(Math.log10(value));

/** A value as its box shows it, in a form that the box reads back. */
function printed({ value, range, decimals }: Quantity): string {
  const [shown, size, reach] = [short(value, decimals), Math.abs(value), reachOf(range)];
  // A box can be made wide enough for a range with ends, but not for one that takes any number.
  const isUnwieldy =
    reach > 1e12 ? size < 1e-4 || (size >= 1e6 && range.step >= 1e3) : size < Math.min(1e-4, range.step);
  if (size > 0 && (isUnwieldy || shown.includes('×'))) {
    // Enough for a tenth of a step.
    const figures = Math.min(15, Math.max(3, orderOf(size) - orderOf(range.step) + 2));
    return Number(value.toPrecision(figures)).toExponential();
  }
  // A range that ends in four digits may be of years, unless it counts something.
  return reach > 1e3 && reach < 1e4 && !range.whole ? shown.replace(',', '') : shown;
}

type Figure = Element & { updateComplete: Promise<unknown> };

let boxes = 0;
/** Whether the scene that is being drawn was typed into a box. */
let typedIn = false;

/**
 * While someone types, the text is theirs: it is never rewritten, which is what would cut an IME's
 * composition short. The scene changes only when they pause, press Enter or leave with a good number.
 */
class NumberBox extends AsyncDirective {
  readonly #messageId = `message-${boxes++}`;
  #quantity!: Quantity;
  #language!: Language;
  #draft: string | undefined;
  #figure!: Figure;
  /** The range that the draft did not fit. */
  #refused: Range | undefined;
  /** The scene is moving by itself, as in a run, and that must not wipe what is still being typed. */
  #running = false;
  #composing = false;
  #pause: number | undefined;

  render(quantity: Quantity, language: Language): TemplateResult {
    const movedElsewhere = quantity.value !== this.#quantity?.value && quantity.value !== this.#typed();
    this.#quantity = quantity;
    this.#language = language;
    if (movedElsewhere && !this.#composing) this.#dropDraft();
    return this.#template();
  }

  override disconnected(): void {
    this.#endPause();
  }

  #typed(): number {
    if (this.#draft === undefined) return Number.NaN;
    const { range } = this.#quantity;
    return readNumber(this.#draft, range.whole, reachOf(range));
  }

  #endPause(): void {
    clearTimeout(this.#pause);
    this.#pause = undefined;
  }

  #dropDraft(): void {
    this.#endPause();
    this.#draft = undefined;
    this.#refused = undefined;
    this.#figure?.removeEventListener('change', this.#onScene);
  }

  /** A box is not drawn again for a change that leaves its own number alone, so it listens for those. */
  readonly #onScene = (): void => {
    this.#running ||= this.#pause !== undefined;
    if (this.#composing || !this.#refused) return;
    // 70 heads are refused while there are 10 flips, and taken once the flips are typed too.
    if (typedIn && within(this.#quantity.range, this.#typed()) && !same(this.#refused, openRange(this.#quantity))) {
      queueMicrotask(() => this.#commit(true));
    } else if (!this.#running) {
      this.#dropDraft();
      this.setValue(this.#template());
    }
  };

  #commit(finished: boolean): void {
    this.#endPause();
    if (this.#draft === undefined || this.#composing) return;
    const value = this.#typed();
    const range = openRange(this.#quantity);
    this.#refused = within(range, value) ? undefined : range;
    if (finished) this.#running = false;
    if (!this.#refused) {
      const { set, type } = this.#quantity;
      if (type) type(value, this.#figure);
      else set(value);
      typedIn = true;
      void this.#figure.updateComplete.finally(() => {
        typedIn = false;
      });
      if (finished) this.#dropDraft();
    }
    this.setValue(this.#template());
  }

  readonly #onInput = (event: Event): void => {
    if (event.type !== 'input') this.#composing = event.type === 'compositionstart';
    const input = event.target as HTMLInputElement;
    this.#draft = input.value;
    this.#running = false;
    this.#figure = (input.getRootNode() as ShadowRoot).host as Figure;
    this.#figure.addEventListener('change', this.#onScene);
    clearTimeout(this.#pause);
    this.#pause = window.setTimeout(() => this.#commit(false), PAUSE_MS);
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.isComposing) return;
    if (event.key === 'Enter') {
      this.#commit(true);
    } else if (['Escape', 'ArrowUp', 'ArrowDown'].includes(event.key)) {
      event.preventDefault();
      const range = openRange(this.#quantity);
      const typed = this.#typed();
      const next = afterKey(event, within(range, typed) ? typed : this.#quantity.value, range);
      this.#dropDraft();
      if (next !== undefined) this.#quantity.set(next);
      this.setValue(this.#template());
    }
  };

  #template(): TemplateResult {
    const { name, range, role } = this.#quantity;
    const rule = ruleOf(openRange(this.#quantity));
    const message = { en: `Enter ${rule.en}.`, ko: `${rule.ko}를 입력하세요.` }[this.#language];
    // An iPhone's number pads have no minus key.
    const keyboard = range.min < 0 ? 'text' : range.whole ? 'numeric' : 'decimal';
    return html`<span class="box ${role}" ?data-extreme=${range.step >= 1e3 || range.step < 1e-5}>
      <input type="text" inputmode=${keyboard} enterkeyhint="done" autocomplete="off"
        spellcheck="false" aria-label=${plain(name)} aria-invalid=${!!this.#refused} aria-describedby=${this.#messageId}
        .value=${this.#draft === undefined ? live(printed(this.#quantity)) : noChange}
        @input=${this.#onInput} @compositionstart=${this.#onInput} @compositionend=${this.#onInput}
        @keydown=${this.#onKey} @blur=${() => this.#commit(true)} />
      <span class="message" id=${this.#messageId} role="alert">${this.#refused ? message : ''}</span>
    </span>`;
  }
}

export const numberBox = directive(NumberBox);
