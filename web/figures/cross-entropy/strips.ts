// One strip for each roll. Sorting them changes no area, which is why −ℓ/n is a cross-entropy.
import { range, sort } from 'd3-array';
import { svg } from 'lit-html';
import { uprightName } from '../../figure-kit/class-axis.ts';
import { die } from '../../plot/glyphs/die.ts';
import { band } from '../../plot/marks.ts';
import { movesOn } from '../../plot/motion.ts';
import type { Panel } from '../../plot/panel.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';

const MOST_STRIPS = 40;

/** Unsorted, they would not line up with the rectangles. */
export const hasStrips = ({ shows }: Context, { rolls, fromDraws }: Numbers): boolean =>
  shows('strips') &&
  rolls.length > 0 &&
  rolls.length <= MOST_STRIPS &&
  (fromDraws || !(['cross-entropy', 'entropy', 'kl'] as const).some(shows));

/** Whether each strip holds its own die or name. Sorted strips share a name, which is easier to read than a row of it. */
export const namesEach = (f: Panel, { rolls, fromDraws }: Numbers, classes: string[]): boolean =>
  classes.length > 0 ? !fromDraws && f.right - f.left > 13 * rolls.length : f.right - f.left > 11 * rolls.length;

export function strips(f: Panel, numbers: Numbers, classes: string[]): unknown {
  const { rolls, modelSurprise, fromDraws } = numbers;
  const order = sort(range(rolls.length), (i) => rolls[i]);
  const width = (f.right - f.left) / rolls.length;
  function sign(x: number, face: number): unknown {
    const name = classes[face];
    return name ? uprightName(f, x, name) : die({ x, y: f.bottom - 10 }, face, Math.min(18, width - 1));
  }
  return rolls.map((face, i) => {
    const [place, before] = fromDraws ? [order.indexOf(i), i] : [i, order.indexOf(i)];
    const slide = [{ transform: `translateX(${(before - place) * width}px)` }, { transform: 'none' }];
    return svg`<g class="strip" ${movesOn(fromDraws, slide, { duration: 900, easing: 'ease-in-out' })}>
      ${band(f, { x: [place / rolls.length, (place + 1) / rolls.length], y: [0, modelSurprise[face] ?? 0], role: 'model', look: ['outlined', 'faint'] })}
      ${namesEach(f, numbers, classes) ? svg`<g class="data">${sign(f.left + (place + 0.5) * width, face)}</g>` : ''}</g>`;
  });
}
