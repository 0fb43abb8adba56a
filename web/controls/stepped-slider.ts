import { bisectCenter } from 'd3-array';
import type { TemplateResult } from 'lit-html';
import type { Language } from '../text/language.ts';
import type { Quantity } from './quantity.ts';
import { sliderRow } from './slider.ts';

/** A slider over chosen stops, for a value that runs over several powers of ten. Its box takes any value. */
export function steppedSlider(quantity: Quantity, stops: number[], language: Language): TemplateResult {
  const track = { min: 0, max: stops.length - 1, step: 1 };
  return sliderRow(quantity, language, track, bisectCenter(stops, quantity.value), (at) => stops[at] ?? quantity.value);
}
