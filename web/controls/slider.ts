import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { short } from '../text/format.ts';
import type { Language } from '../text/language.ts';
import { plain, rich } from '../text/markup.ts';
import { numberBox } from './number-box.ts';
import { openRange, type Quantity } from './quantity.ts';
import { snap } from './snap.ts';

/** A name, a slider and a number box on one line. `track` may show a narrower stretch than the box takes. */
export function slider(quantity: Quantity, language: Language, track = quantity.range): TemplateResult {
  const { name, role, value, decimals } = quantity;
  function onInput(event: Event): void {
    quantity.set(snap((event.target as HTMLInputElement).valueAsNumber, { ...openRange(quantity), step: track.step }));
  }
  return html`<div class="slider">
    <span class="name">${rich(name)}</span>
    <input type="range" class=${role} min=${track.min} max=${track.max} step=${track.step} .value=${live(String(value))}
      aria-label=${plain(name)} aria-valuetext=${short(value, decimals)} @input=${onInput} />
    ${numberBox(quantity, language)}
  </div>`;
}

export const sliders = (...rows: unknown[]): TemplateResult => html`<div class="sliders">${rows}</div>`;

/** A row of number boxes, one for each outcome, under a shared name. */
export function boxes(name: string, quantities: Quantity[], language: Language): TemplateResult {
  return html`<div class="boxes" role="group" aria-label=${plain(name)}>
    <span class="name">${rich(name)}</span>
    <div class="cells">${quantities.map((quantity) => numberBox(quantity, language))}</div>
  </div>`;
}
