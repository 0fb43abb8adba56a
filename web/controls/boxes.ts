import { html, type TemplateResult } from 'lit-html';
import type { Language } from '../text/language.ts';
import { plain, rich } from '../text/markup.ts';
import { numberBox } from './number-box.ts';
import type { Quantity } from './quantity.ts';

/** A row of number boxes, one for each outcome, under a shared name. */
export function boxes(name: string, quantities: Quantity[], language: Language): TemplateResult {
  return html`<div class="boxes" role="group" aria-label=${plain(name)}>
    <span class="name">${rich(name)}</span>
    <div class="cells">${quantities.map((quantity) => numberBox(quantity, language))}</div>
  </div>`;
}

/** The same, with the name in front, for stacking in `sliders`. */
export function boxRow(name: string, quantities: Quantity[], language: Language): TemplateResult {
  return html`<div class="box-row" role="group" aria-label=${plain(name)}>
    <span class="name">${rich(name)}</span>
    <div class="cells">${quantities.map((quantity) => numberBox(quantity, language))}</div>
  </div>`;
}
