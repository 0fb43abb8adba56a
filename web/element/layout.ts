import { html, nothing, type TemplateResult } from 'lit';
import type { View } from '../figures/figure.ts';
import type { Language } from '../text/language.ts';
import { rich } from '../text/markup.ts';

const RESET = { en: 'Reset', ko: '처음으로' };

export function heading(title: string, language: Language, onReset: () => void): TemplateResult {
  return html`<div class="heading">
    <span class="title">${title}</span>
    <button type="button" class="quiet" @click=${onReset}>
      <svg viewBox="0 0 16 16" aria-hidden="true"><path d="M2.6 6.2A5.7 5.7 0 1 1 2.5 9.6M2.2 2.6v3.8H6" /></svg>${RESET[language]}
    </button>
  </div>`;
}

/** The sentence follows the controls, so that a change in its length never moves a control under the finger. */
export function body({ plot, formula, controls, sentence, extra, credit, onFiles }: View): TemplateResult {
  function onDrag(event: DragEvent): void {
    if (!onFiles || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    (event.currentTarget as Element).classList.toggle('receiving', event.type === 'dragover');
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
  }
  return html`<div class="body" @dragover=${onDrag} @dragleave=${onDrag} @drop=${onDrag}>
    <div class="plot">${plot}</div>
    ${formula ? html`<div class="formulas">${formula}</div>` : nothing}
    <div class="controls">${controls}</div>
    <p class="sentence">${rich(sentence)}</p>
    ${extra ?? nothing}
    ${credit ? html`<p class="credit">${credit}</p>` : nothing}
  </div>`;
}

export const fault = (message: string): TemplateResult =>
  html`<p class="fault" role="alert"><span class="title">Likelihood Lab</span>${message}</p>`;
