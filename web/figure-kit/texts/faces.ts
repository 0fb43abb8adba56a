// The die for one context, as bars of its likeliest faces.
import type { FaceName } from '../../engine/index.ts';
import { labelAt } from '../../plot/labels.ts';
import type { Box } from '../../plot/panel.ts';
import { horizontal, rectangle } from '../../plot/shapes.ts';
import { fixed, short } from '../../text/format.ts';
import type { Language } from '../../text/language.ts';
import { faceName, typedLabel } from './letters.ts';
import { textWords } from './words.ts';

export { faceName, typedLabel, visible } from './letters.ts';

export interface Die {
  faces: readonly FaceName[];
  p: readonly number[];
  language: Language;
  /** Printed over the bars in place of the probabilities. */
  counts?: readonly number[] | undefined;
  /** The face that came. It has a bar however unlikely it was. */
  actual?: number | undefined;
  /** Ranks the faces in place of `p`, so that they keep their places as `p` changes. */
  order?: readonly number[] | undefined;
  /** The probability at full height. */
  top?: number | undefined;
}

const [NARROWEST, WIDEST, MOST_BARS] = [42, 64, 12];
const [ABOVE, BELOW] = [16, 32];

/** The faces that get a bar of their own, likeliest first, when there is room for so many bars in all. */
export function likeliest({ p, order = p, actual = -1 }: Pick<Die, 'p' | 'order' | 'actual'>, bars: number): number[] {
  const at = (values: readonly number[], face: number): number => values[face] ?? 0;
  const ranked = [...p.keys()]
    .filter((face) => at(p, face) > 0 || at(order, face) > 0 || face === actual)
    .sort((a, b) => at(order, b) - at(order, a) || at(p, b) - at(p, a));
  const shown = ranked.slice(0, bars - 1);
  return ranked.includes(actual) && !shown.includes(actual) ? [...shown.slice(0, -1), actual] : shown;
}

/** Only 0 and 1 themselves are printed as such. */
function printed(p: number): string {
  if (p <= 0 || p >= 1) return short(p);
  return p < 0.001 ? '<0.001' : p > 0.999 ? '>0.999' : fixed(p, p < 0.01 || p > 0.99 ? 3 : 2);
}

export function faceBars(box: Box, die: Die): unknown {
  const { faces, p, language, counts, actual } = die;
  const w = textWords[language];
  const [width, floor] = [box.right - box.left, box.bottom - BELOW];
  const axis = horizontal(floor, box.left, box.right, 'axis');
  if (p.every((each) => each === 0)) {
    const middle = { x: box.left + width / 2, y: (box.top + floor) / 2 + 8 };
    return [axis, labelAt(box, middle, { text: w.noDie, place: 'middle', look: 'name' })];
  }
  const shown = likeliest(die, Math.max(2, Math.min(MOST_BARS, Math.floor(width / NARROWEST))));
  const rest = [...p.keys()].filter((face) => !shown.includes(face));
  const bars = [...shown.map((face) => [face]), ...(rest.length > 0 ? [rest] : [])];
  const total = (values: readonly number[], group: number[]): number =>
    group.reduce((sum, face) => sum + (values[face] ?? 0), 0);
  const top = die.top ?? Math.max(...bars.map((group) => total(p, group)));
  const step = Math.min(WIDEST, width / bars.length);

  const drawn = bars.map((group, i) => {
    const [face = 0] = group;
    const x = box.left + (width - step * bars.length) / 2 + step * (i + 0.5);
    const share = total(p, group);
    // A face that is possible always shows a sliver.
    const y = floor - Math.max(share > 0 ? 1 : 0, Math.min(1, share / top) * (floor - box.top - ABOVE));
    const role = group === rest ? undefined : face === actual ? 'data' : 'model';
    const small = (at: number, text: string): unknown =>
      labelAt(box, { x, y: at }, { text, place: 'middle', look: ['tick', 'bare'], widest: step - 2 });
    const name = role && faceName(faces[face] as FaceName, language);
    const look = role === 'data' ? 'solid outlined' : role ? 'half' : '';
    return [
      rectangle(
        { left: x - 0.32 * step, right: x + 0.32 * step, top: y, bottom: floor },
        `area ${role ?? 'muted'} ${look}`,
      ),
      small(y - 4, counts ? short(total(counts, group)) : printed(share)),
      name
        ? typedLabel({ x, y: floor + 16 }, name.glyph, { anchor: 'middle', role: role === 'data' ? role : undefined })
        : small(floor + 15, w.rest),
      name?.note ? small(floor + 30, name.note) : '',
    ];
  });
  return [drawn, axis];
}
