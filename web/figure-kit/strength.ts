// The one gesture of the chapter on priors: further right is a stronger prior, and the far left is none.
import type { TemplateResult } from 'lit-html';
import type { Quantity } from '../controls/quantity.ts';
import { sliderRow } from '../controls/slider.ts';
import type { Language, Localised } from '../text/language.ts';

export const PRIOR_STRENGTH: Localised = { en: 'Prior strength', ko: '사전분포 세기' };

/** 0, and then 1, 2 and 5 times each power of ten from `smallest` to `largest`. */
export function strengthStops(smallest: number, largest: number): number[] {
  const stops: number[] = [];
  for (let power = Math.floor(Math.log10(smallest)); power <= Math.ceil(Math.log10(largest)); power++) {
    stops.push(...[1, 2, 5].map((digit) => Number(`${digit}e${power}`)));
  }
  return [0, ...stops.filter((stop) => stop >= smallest && stop <= largest)];
}

/** The index of the nearest stop on a log scale. Only 0 itself is at the far left. */
export function nearestStop(stops: number[], value: number): number {
  if (value === 0) return 0;
  const distances = stops.map((stop) => Math.abs(Math.log(stop / value)));
  return distances.indexOf(Math.min(...distances));
}

/** A row for `sliders`. Its box takes any value in the quantity's range, and its arrow keys go from stop to stop. */
export function strengthSlider(decay: Quantity, smallest: number, largest: number, language: Language): TemplateResult {
  const stops = strengthStops(smallest, largest);
  const { value, set } = decay;
  const stopBeyond = (next: number): number | undefined =>
    next > value ? stops.find((stop) => stop >= next) : stops.filter((stop) => stop <= next).pop();
  const stepped: Quantity = {
    ...decay,
    // Three figures, and a power of ten below 0.0001.
    decimals: value < 1e-4 ? 4 : Math.max(0, 2 - Math.floor(Math.log10(value))),
    set: (next) => set(stopBeyond(next) ?? value),
    type: (typed) => set(typed),
  };
  const track = { min: 0, max: stops.length - 1, step: 1 };
  return sliderRow(stepped, language, track, nearestStop(stops, value), (at) => stops[at] ?? value);
}
