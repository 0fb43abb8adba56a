// Places text in a picture: where it is asked for, but inside its panel and clear of the labels before it.
import { nothing, svg, type TemplateResult } from 'lit-html';
import { plain, richSvg } from '../text/markup.ts';
import { classOf, type Style } from './look.ts';
import { type Box, clamp, type Panel, type Point, pinned } from './panel.ts';

export interface Text extends Style {
  text: string;
  /**
   * `start`, `middle` and `end` say which point of the text is at the position. `centred` is `middle`, but shifted to
   * stay inside. `left` and `right` stand `gap` away on that side, or on the other if there is no room.
   */
  place?: 'start' | 'middle' | 'end' | 'centred' | 'left' | 'right';
  gap?: number;
  /** In pixels, for short plain text at the size of a tick. If a wide font could pass this, the text is held to it. */
  widest?: number;
}

/** A data value or an edge, and then pixels from there. `title` is the line of the y axis's name. */
export interface Label extends Text {
  x: number | 'left' | 'middle' | 'right';
  y: number | 'title' | 'top' | 'bottom';
  dx?: number;
  dy?: number;
}

const LINE = 14;

/** A slight overestimate of a label's width, for keeping labels apart without measuring the page. */
export function widthOf(text: string, fontSize = 12): number {
  const ems = (letter: string): number =>
    /\p{Script=Hangul}/u.test(letter) ? 0.95 : /[\s.,()]/.test(letter) ? 0.32 : 0.63;
  return [...plain(text)].reduce((sum, letter) => sum + ems(letter) * fontSize, 0);
}

type Placed = Point & { anchor: 'start' | 'middle' | 'end' };

function placed(box: Box, { x, y }: Point, { text, place = 'start', gap = 10 }: Text): Placed {
  if (place === 'centred')
    return { x: clamp(x, box.left + widthOf(text) / 2, box.right - widthOf(text) / 2), y, anchor: 'middle' };
  if (place !== 'left' && place !== 'right') return { x, y, anchor: place };
  const wanted = place === 'right' ? 1 : -1;
  const reach = x + wanted * (gap + widthOf(text));
  const side = reach > box.right || reach < box.left ? -wanted : wanted;
  return { x: x + side * gap, y: y + 4, anchor: side > 0 ? 'start' : 'end' };
}

/** An embed is set in the reader's font, which may be this much wider than `widthOf` expects. */
export const WIDE_FONT = 1.12;

function drawn({ x, y, anchor }: Placed, label: Text): TemplateResult {
  const { text, widest } = label;
  const length = widest && WIDE_FONT * widthOf(text, 11) > widest ? Math.min(widthOf(text, 11), widest) : undefined;
  return svg`<text class="label ${classOf(label)}" x=${x} y=${y} text-anchor=${anchor} textLength=${length ?? nothing}
    lengthAdjust=${length ? 'spacingAndGlyphs' : nothing}>${richSvg(text)}</text>`;
}

/** At a pixel, for a drawing that has no axes. */
export const labelAt = (box: Box, at: Point, label: Text): TemplateResult => drawn(placed(box, at, label), label);

function pixelOf(f: Panel, { x, y, dx = 0, dy = 0 }: Label): Point {
  const across = typeof x === 'number' ? pinned(f, x, 0).x : x === 'middle' ? (f.left + f.right) / 2 : f[x];
  const up = typeof y === 'number' ? pinned(f, 0, y).y : y === 'title' ? f.top - 11 : f[y];
  return { x: across + dx, y: up + dy };
}

export const label = (f: Panel, options: Label): TemplateResult => labelAt(f, pixelOf(f, options), options);

/** Each moves down a line at a time, until it is clear of those before it. */
export function labels(f: Panel, all: Label[]): TemplateResult[] {
  const taken: { left: number; right: number; y: number }[] = [];
  return all.map((each) => {
    const at = placed(f, pixelOf(f, each), each);
    const width = widthOf(each.text);
    const left = at.x - { start: 0, middle: width / 2, end: width }[at.anchor];
    const own = { left, right: left + width, y: at.y };
    while (taken.some((other) => other.left < own.right && own.left < other.right && Math.abs(other.y - own.y) < LINE))
      own.y += LINE;
    taken.push(own);
    return drawn({ ...at, y: own.y }, each);
  });
}
