// How the two sexes are told apart: by name, and by a pale or a dark fill, as in the logistic figure.
import { labelAt, WIDE_FONT, widthOf } from '../../plot/labels.ts';
import type { Look, Style } from '../../plot/look.ts';
import { type Box, clamp, type Point } from '../../plot/panel.ts';
import type { Sex } from './measure.ts';

/** As in the formula. */
export const LETTER: Record<Sex, string> = { female: 'F', male: 'M' };
export const FILL: Record<Sex, Look[]> = { female: ['outlined'], male: ['outlined', 'half'] };

export interface Tag extends Point, Style {
  text: string;
  /** How much of it lies to the left of `x`, from 0 to 1. */
  align: number;
  /** It is left out if it would have to rise above its box. */
  optional?: boolean;
}

const LINE = 14;

/** Labels that stay between a box's sides. Each rises until it is clear of those before it, as the axis is below. */
export function tags(box: Box, all: Tag[]): unknown[] {
  const taken: Box[] = [];
  return all.map(({ x, y, align, optional, ...text }) => {
    const width = WIDE_FONT * widthOf(text.text, 11);
    const left = clamp(x - align * width, box.left, box.right - width);
    let bottom = y;
    for (const other of [...taken].sort((a, b) => b.bottom - a.bottom)) {
      if (other.left < left + width && left < other.right && Math.abs(other.bottom - bottom) < LINE) bottom = other.top;
    }
    if (optional && bottom < box.top + 4) return '';
    taken.push({ left, right: left + width, top: bottom - LINE, bottom });
    const place = align === 0 ? 'start' : align === 1 ? 'end' : 'middle';
    return labelAt(box, { x: left + align * width, y: bottom }, { ...text, place });
  });
}
