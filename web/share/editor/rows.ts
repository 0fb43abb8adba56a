// The pieces that the editor's sections are made of.
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { optionsOf, segments } from '../../controls/buttons.ts';

export const section = (title: string, content: unknown, open = false): TemplateResult =>
  html`<details ?open=${open}><summary>${title}</summary><div class="rows">${content}</div></details>`;

interface TextOptions {
  example?: string | undefined;
  longest?: number;
  /** Why the text cannot be used. */
  fault?: string | undefined;
  onLeave?(): void;
}

export function textRow(
  name: string,
  text: string,
  set: (text: string) => void,
  { example, longest, fault, onLeave }: TextOptions = {},
): TemplateResult {
  return html`<label class="field"><span>${name}</span>
    <input type="text" autocomplete="off" autocapitalize="off" placeholder=${example ?? nothing}
      maxlength=${longest ?? nothing} aria-invalid=${fault !== undefined} .value=${live(text)}
      @input=${(event: Event) => set((event.target as HTMLInputElement).value)} @blur=${onLeave} /></label>
    ${fault ? html`<p class="wrong" role="alert">${fault}</p>` : nothing}`;
}

export const row = (name: string, control: unknown): TemplateResult =>
  html`<div class="field"><span>${name}</span>${control}</div>`;

export const choiceRow = <Key extends string>(
  name: string,
  texts: Record<Key, string>,
  chosen: Key,
  set: (key: Key) => void,
): TemplateResult => row(name, segments(name, optionsOf(texts), chosen, set));

export const switchesRow = (name: string, switches: unknown[]): unknown =>
  switches.length > 0
    ? row(name, html`<div class="switches" role="group" aria-label=${name}>${switches}</div>`)
    : nothing;
