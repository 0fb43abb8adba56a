import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Range } from '../state/fields.ts';
import { short } from '../text/format.ts';
import type { Language } from '../text/language.ts';
import { plain, rich } from '../text/markup.ts';
import { group } from './buttons.ts';
import { numberBox } from './number-box.ts';
import { openRange, type Quantity } from './quantity.ts';
import { snap } from './snap.ts';

export function sliderRow(
  quantity: Quantity,
  language: Language,
  track: Range,
  position: number,
  valueAt: (position: number) => number,
): TemplateResult {
  const { name, role, value, decimals } = quantity;
  const onInput = (event: Event): void => quantity.set(valueAt((event.target as HTMLInputElement).valueAsNumber));
  return html`<div class="slider">
    <span class="name">${rich(name)}</span>
    <div><input type="range" class=${role} min=${track.min} max=${track.max} step=${track.step} .value=${live(String(position))}
      aria-label=${plain(name)} aria-valuetext=${short(value, decimals)} @input=${onInput} /></div>
    ${numberBox(quantity, language)}
  </div>`;
}

/** A name, a slider and a number box on one line. `track` may show a narrower stretch than the box takes. */
export const slider = (quantity: Quantity, language: Language, track = quantity.range): TemplateResult =>
  sliderRow(quantity, language, track, Math.min(quantity.value, track.max), (at) =>
    snap(at, { ...openRange(quantity), step: track.step }),
  );

export const sliders = (...rows: unknown[]): unknown => group('sliders', rows);
