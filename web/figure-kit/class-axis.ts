// Columns for an author's classes. Their names lie level if they can, on a few lines if need be, and otherwise slant.
import { svg, type TemplateResult } from 'lit-html';
import type { Lit } from '../plot/columns.ts';
import type { Box, Domain, Panel, Point } from '../plot/panel.ts';
import { nameWidth, shortened } from './class-names.ts';

interface Space {
  width: number;
  wide: boolean;
  room: number | undefined;
}

export interface ClassAxis {
  /** Column k is centred on x = k. A few columns keep to the middle, and are not stretched. */
  domain: Domain;
  /** Each name's lines. */
  lines: string[][];
  /** In degrees from level. */
  angle: number;
  /** The height that the names take. */
  depth: number;
  /** What is left empty on each side of the picture. */
  inset: number;
}

const [LEVEL_SIZE, SMALL, LINE] = [12, 11, 14];
const MOST_LINES = 3;
/** The lit name is this much wider. */
const BOLD = 1.1;
/** Any shallower, and ten slanted names would touch on a phone. */
const LEAST_ANGLE = 40;
/** In pixels, for a slanted name. */
const LONGEST = 160;
/** A picture of a few columns is still wide enough for its titles. */
const NARROWEST = 420;

const levelWidth = (lines: string[]): number =>
  BOLD * Math.max(...lines.map((line) => nameWidth(line, LEVEL_SIZE))) + 4;

/** Broken after spaces and hyphens, on to as few lines as fit a width. */
function wrapped(name: string, width: number): string[] {
  const lines = [''];
  for (const word of name.match(/[^ _-]+[ _-]*|[ _-]+[^ _-]*/g) ?? []) {
    const line = lines.pop() ?? '';
    lines.push(...(line && levelWidth([(line + word).trim()]) > width ? [line, word] : [line + word]));
  }
  return lines.map((line) => line.trim());
}

const widestColumn = ({ wide }: Space, names: string[]): number =>
  Math.max(wide ? 104 : 88, Math.min(levelWidth(names), 130), levelWidth(names.flatMap((name) => wrapped(name, 130))));

/** For a panel that runs from `left` to `right`, in pixels from the picture's edge. */
export function classAxis(space: Space, names: string[], left: number, right: number): ClassAxis {
  const column = Math.min((right - left) / names.length, widestColumn(space, names));
  const [middle, reach] = [(names.length - 1) / 2, (right - left) / column / 2];
  const axis = { domain: [middle - reach, middle + reach] as Domain, inset: 0 };
  const lines = names.map((name) => wrapped(name, column));
  const tallest = Math.max(...lines.map(({ length }) => length));
  if (tallest <= MOST_LINES && levelWidth(lines.flat()) <= column)
    return { ...axis, lines, angle: 0, depth: 4 + LINE * tallest };

  // Where the height is fixed, the names get about a quarter of it.
  const longest = Math.min(LONGEST, (space.room ?? Infinity) / 4);
  const cut = names.map((name) => shortened(name, longest, SMALL));
  const lengths = cut.map((name) => BOLD * nameWidth(name, SMALL));
  // Each name runs leftwards from its column, and must be steep enough to stay in the picture.
  const cosines = lengths.map((length, k) => (left + (k - middle + reach) * column - 8) / length);
  const angle = Math.max(LEAST_ANGLE, Math.ceil((Math.acos(Math.min(1, ...cosines)) * 180) / Math.PI));
  const depth = Math.ceil(Math.max(...lengths) * Math.sin((angle * Math.PI) / 180)) + 8;
  return { ...axis, lines: cut.map((name) => [name]), angle, depth };
}

/** For a panel with these margins and the picture's width to itself, which it takes only as much of as it needs. */
export function centredAxis(space: Space, names: string[], left: number, right = 0): ClassAxis {
  const wanted = Math.max(NARROWEST, left + names.length * widestColumn(space, names) + right);
  const inset = space.wide ? Math.max(0, Math.floor((space.width - wanted) / 2)) : 0;
  return { ...classAxis(space, names, inset + left, space.width - inset - right), inset };
}

const lookOf = (isLit: boolean): string => (isLit ? 'data term' : 'muted');

const turned = ({ x, y }: Point, angle: number, anchor: 'start' | 'end', look: string, name: string): TemplateResult =>
  svg`<text class="turned class-name ${look}" transform="translate(${x} ${y}) rotate(${angle})" y="4" text-anchor=${anchor}>${name}</text>`;

const level = ({ x, y }: Point, look: string, name: string): TemplateResult =>
  svg`<text class="label class-name ${look}" x=${x} y=${y} text-anchor="middle">${name}</text>`;

/** The names, above or below a height in pixels. */
export function classNames(
  f: Panel,
  { lines, angle }: ClassAxis,
  options: ({ above: number } | { below: number }) & { lit?: Lit },
): unknown[] {
  return lines.map((own, k) => {
    const [x, look] = [f.x(k), lookOf(k === options.lit)];
    if (angle > 0) {
      const [y, turn] = 'above' in options ? [options.above - 5, angle] : [options.below + 6, -angle];
      return turned({ x, y }, turn, 'end', look, own.join(''));
    }
    const first = 'above' in options ? options.above - 6 - LINE * (own.length - 1) : options.below + LINE;
    return own.map((line, i) => level({ x, y: first + LINE * i }, `bare ${look}`, line));
  });
}

/** As much of a name as fits a width, unless that is too little to know it by. */
export function nameWithin(at: Point, width: number, name: string): unknown {
  const text = shortened(name, width, SMALL);
  return nameWidth(text, SMALL) > width || /^[ -~]?…$/.test(text) ? '' : level(at, 'tick bare', text);
}

/** A name that reads upwards from a panel's foot, for a narrow strip. */
export const uprightName = ({ top, bottom }: Box, x: number, name: string): TemplateResult =>
  turned({ x, y: bottom - 4 }, -90, 'start', '', shortened(name, bottom - top - 4, SMALL));
