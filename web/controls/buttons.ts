import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { short } from '../text/format.ts';
import { plain, rich } from '../text/markup.ts';

interface ButtonOptions {
  disabled?: boolean;
  primary?: boolean;
  /** Its spoken name, when the text alone would not do. */
  name?: string;
}

export function button(
  text: string,
  onPress: () => void,
  { disabled = false, primary = false, name = text }: ButtonOptions = {},
): TemplateResult {
  // aria-disabled keeps the keyboard's focus on a button that has just run out of things to do.
  return html`<button type="button" class=${primary ? 'primary' : ''} aria-label=${plain(name)} aria-disabled=${disabled}
    @click=${() => disabled || onPress()}>${rich(text)}</button>`;
}

export function toggle(
  text: string,
  on: boolean,
  set: (on: boolean) => void,
  disabled = false,
  name = text,
): TemplateResult {
  return html`<label class="toggle"><input type="checkbox" aria-label=${plain(name)} .checked=${live(on)} ?disabled=${disabled}
    @change=${() => set(!on)} /><span>${rich(text)}</span></label>`;
}

type Options<Key extends string> = readonly (readonly [Key, string])[];

/** A record of words as options, in its own order. */
export const optionsOf = <Key extends string>(texts: Record<Key, string>) => Object.entries(texts) as [Key, string][];

/** A few choices side by side. None is lit when `chosen` is undefined. */
export function segments<Key extends string>(
  name: string,
  options: Options<Key>,
  chosen: Key | undefined,
  set: (key: Key) => void,
): TemplateResult {
  const buttons = options.map(
    ([key, text]) =>
      html`<button type="button" aria-pressed=${key === chosen} @click=${() => set(key)}>${rich(text)}</button>`,
  );
  return html`<div class="segments" role="group" aria-label=${name}>${buttons}</div>`;
}

export function menu<Key extends string>(
  name: string,
  options: Options<Key>,
  chosen: Key,
  set: (key: Key) => void,
): TemplateResult {
  const items = options.map(
    ([key, text]) => html`<option value=${key} .selected=${live(key === chosen)}>${text}</option>`,
  );
  const onChange = (event: Event): void => set((event.target as HTMLSelectElement).value as Key);
  return html`<select aria-label=${name} @change=${onChange}>${items}</select>`;
}

export const caption = (text: string): TemplateResult => html`<span class="name">${rich(text)}</span>`;

export const isEmpty = (content: unknown): boolean =>
  Array.isArray(content) ? content.every(isEmpty) : !content || content === nothing;

/** A box that is left out when there is nothing in it, so that it leaves no gap. */
export const group = (className: string, content: unknown): unknown =>
  isEmpty(content) ? nothing : html`<div class=${className}>${content}</div>`;

/** Controls that belong together, and so stay on one line. */
export const cluster = (...controls: unknown[]): unknown => group('cluster', controls);

/** Clusters, side by side where there is room. */
export const row = (...clusters: unknown[]): unknown => group('row', clusters);

interface Batches {
  /** The first is 1. */
  sizes: number[];
  /** The first button's text. It is spoken before each of the others. */
  one: string;
  /** How many more there is room for. */
  room: number;
}

/** "Flip", "×10", "×100": the same action, in ever larger batches. */
export function batchButtons({ sizes, one, room }: Batches, add: (size: number) => void): TemplateResult[] {
  return sizes.map((size) =>
    size === 1
      ? button(one, () => add(1), { primary: true, disabled: room < 1 })
      : button(`×${short(size)}`, () => add(size), { name: `${one} ×${short(size)}`, disabled: room < size }),
  );
}
