// A passage of text, with each character tinted by the model's surprise at it.
import { html, nothing, svg } from 'lit-html';
import { follow, locatorFor } from '../../controls/drag.ts';
import { afterKey } from '../../controls/snap.ts';
import type { TextScore } from '../../engine/index.ts';
import type { Box, Point } from '../../plot/panel.ts';
import { rectangle, rectangles, type Stroke, strokes, tenths } from '../../plot/shapes.ts';
import { fixed, short } from '../../text/format.ts';
import type { Language } from '../../text/language.ts';
import { splitCharacters } from './characters.ts';
import { faceName, shaped, TYPEWRITER, visible } from './letters.ts';
import { JOINING, typeset } from './typeset.ts';
import { textWords } from './words.ts';

export interface Character {
  text: string;
  /** Without this it has no tint. */
  bits?: number | undefined;
}

export interface Passage {
  /** As many are drawn as fit. */
  characters: readonly Character[];
  language: Language;
  /** What a screen reader calls it. */
  name: string;
  /** The end that stays in sight, unless the chosen character would not. */
  keep?: 'start' | 'end';
  /** The font's, in pixels. */
  size?: number;
  chosen?: number | undefined;
  /** How many characters before the chosen one are its context. */
  context?: number | undefined;
  /** The first so many were given to the model, and not written by it. */
  given?: number | undefined;
  onChoose?: ((index: number) => void) | undefined;
}

const SIZE = 15;
const LEADING = 1.6;
/** The deepest tint is for this many bits. Ink on it still has a contrast of 4.5 in both themes. */
const [MOST_BITS, DEEPEST] = [10, 0.45];
const SHADES = 20;

const lineHeight = (size: number): number => Math.round(LEADING * size);
export const passageHeight = (lines: number, size = SIZE): number => lines * lineHeight(size);

export const charactersOf = (text: string): Character[] => splitCharacters(text).map((each) => ({ text: each }));

/** The character that holds a letter, and how many before it hold some of its context of so many letters. */
export function contextOf({ letters }: TextScore, letter: number, context: number) {
  const chosen = letters[letter]?.character ?? 0;
  return { chosen, context: chosen - (letters[Math.max(0, letter - context)]?.character ?? chosen) };
}

type Placed = Box & Character & { index: number; isBackwards: boolean };

function linesInSight(box: Box, { characters, keep, size = SIZE, chosen }: Passage): Placed[][] {
  const height = lineHeight(size);
  const rows = Math.max(1, Math.floor((box.bottom - box.top) / height));
  const texts = characters.map(({ text }) => text);
  const lines = typeset(texts, (box.right - box.left) / size);
  const usual = keep === 'end' ? Math.max(0, lines.length - rows) : 0;
  const line = lines.findIndex((cells) => cells.some(({ index }) => index === chosen));
  // It turns by whole pages, so that choosing a letter in sight never moves the text.
  const first = line < 0 ? usual : Math.max(0, usual + rows * Math.floor((line - usual) / rows));
  return lines.slice(first, first + rows).map((cells, row) =>
    cells.map((cell) => ({
      ...(characters[cell.index] as Character),
      ...cell,
      left: box.left + size * cell.left,
      right: box.left + size * cell.right,
      top: box.top + row * height + 2,
      bottom: box.top + (row + 1) * height - 2,
    })),
  );
}

function tints(cells: Placed[]): unknown {
  const shadeOf = ({ bits = 0 }: Placed): number => Math.round(SHADES * Math.min(1, bits / MOST_BITS));
  return Array.from({ length: SHADES }, (_, i) => {
    const own = cells.filter((cell) => shadeOf(cell) === i + 1);
    const opacity = fixed((DEEPEST * (i + 1)) / SHADES);
    return own.length > 0 ? svg`<g fill-opacity=${opacity}>${rectangles(own, 'data')}</g>` : nothing;
  });
}

/** A stroke through the cell, which is the key's mark too. */
const slash = ({ left, right, top, bottom }: Box): Stroke => [
  { x: left, y: bottom },
  { x: right, y: top },
];

/** The letters of a word in a joining script are drawn as one, across all their cells. */
function joined(line: Placed[]): Placed[] {
  const pieces: Placed[] = [];
  for (const cell of line) {
    const last = pieces.at(-1);
    if (last && JOINING.test(last.text) && JOINING.test(cell.text) && last.isBackwards === cell.isBackwards) {
      const [left, right] = [Math.min(last.left, cell.left), Math.max(last.right, cell.right)];
      Object.assign(last, { text: last.text + cell.text, left, right });
    } else pieces.push({ ...cell });
  }
  return pieces;
}

function lettering(line: Placed[], size: number, given: number): unknown {
  const y = tenths(((line[0]?.top ?? 0) + (line[0]?.bottom ?? 0)) / 2 + 0.35 * size);
  const middle = ({ left, right }: Box): number => tenths((left + right) / 2);
  const weight = ({ index }: Placed) => (index < given ? 700 : nothing);
  const isApart = ({ text, isBackwards }: Placed): boolean => isBackwards || JOINING.test(text);
  const pieces = joined(line);
  const inLine = pieces
    .filter((piece) => !isApart(piece))
    .map((piece) => {
      const isSign = /[\n\t]/.test(piece.text);
      const glyph = isSign ? visible(piece.text) : shaped(piece.text.replace(' ', '\u00a0'));
      return svg`<tspan x=${middle(piece)} font-weight=${weight(piece)} fill-opacity=${isSign ? 0.6 : nothing}>${glyph}</tspan>`;
    });
  // A browser would reorder these within one text. Between right-to-left marks, it mirrors a bracket.
  const apart = pieces.filter(isApart).map((piece) => {
    const length = JOINING.test(piece.text) ? tenths(piece.right - piece.left) : undefined;
    const mark = piece.isBackwards ? '\u200f' : '';
    return svg`<text x=${middle(piece)} y=${y} font-weight=${weight(piece)} textLength=${length ?? nothing}
      lengthAdjust=${length ? 'spacingAndGlyphs' : nothing}>${mark + (piece.text === ' ' ? '' : visible(piece.text)) + mark}</text>`;
  });
  return [svg`<text y=${y}>${inLine}</text>`, apart];
}

function spoken({ text, bits }: Character, language: Language): string {
  const w = textWords[language];
  const name = faceName({ letter: text, label: text, kind: 'plain' }, language).spoken;
  return bits === undefined ? name : `${name}, ${bits === Infinity ? w.impossible : w.bits(fixed(bits, 1))}`;
}

/** One slider over the whole passage, whose value is the chosen character. */
function chooser(box: Box, cells: Placed[], options: Passage, onChoose: (index: number) => void): unknown {
  const { characters, language, name, chosen = cells[0]?.index ?? 0 } = options;
  const range = { min: 0, max: characters.length - 1, step: 1 };
  function chooseAt({ x, y }: Point): void {
    const beyond = (at: number, low: number, high: number): number => Math.max(low - at, 0, at - high);
    // The line comes first, so that a press past its end does not jump to a longer one.
    const distance = (cell: Box): number => 1000 * beyond(y, cell.top, cell.bottom) + beyond(x, cell.left, cell.right);
    onChoose(cells.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best)).index);
  }
  function onKey(event: KeyboardEvent): void {
    const next = afterKey(event, chosen, range);
    if (next === undefined) return;
    event.preventDefault();
    onChoose(next);
  }
  // A finger that moves is scrolling the page.
  const onDown = (event: PointerEvent): unknown => event.pointerType === 'touch' || follow(event, chooseAt);
  const onClick = (event: MouseEvent): void => chooseAt(locatorFor(event.currentTarget as SVGElement)(event));
  return svg`<rect class="surface chooser" x=${box.left} y=${box.top} width=${box.right - box.left} height=${box.bottom - box.top}
    tabindex="0" role="slider" aria-label=${textWords[language].chooser(name)} aria-valuemin="0" aria-valuemax=${range.max}
    aria-valuenow=${chosen} aria-valuetext=${spoken(characters[chosen] ?? { text: '' }, language)}
    @keydown=${onKey} @pointerdown=${onDown} @click=${onClick} />`;
}

/** It speaks for itself, so it goes among a picture's handles. */
export function passage(box: Box, options: Passage): unknown {
  const { name, size = SIZE, chosen = -1, context = 0, given = 0, onChoose } = options;
  const lines = linesInSight(box, options);
  const cells = lines.flat();
  const impossible = cells.filter(({ bits }) => bits === Infinity);
  const underlines = cells
    .filter(({ index }) => index < chosen && index >= chosen - context)
    .map(
      ({ left, right, bottom }): Stroke => [
        { x: left, y: bottom + 1 },
        { x: right, y: bottom + 1 },
      ],
    );
  const frames = cells
    .filter(({ index }) => index === chosen)
    .map(({ left, right, top, bottom }) =>
      rectangle({ left: left - 1, right: right + 1, top: top - 1, bottom: bottom + 1 }, 'curve thin chosen', 2),
    );
  return svg`<g class="passage inert" role="img" aria-label="${name}: ${cells.map(({ text }) => text).join('')}" fill="currentColor">
      ${tints(cells)}${rectangles(impossible, 'curve thin wrong')}${strokes(impossible.map(slash), 'wrong pale')}
      ${strokes(underlines, 'model bold comb')}${frames}
      <g font-family=${TYPEWRITER} font-size=${size} text-anchor="middle">${lines.map((line) => lettering(line, size, given))}</g>
    </g>${onChoose && cells.length > 0 ? chooser(box, cells, options, onChoose) : nothing}`;
}

export function surpriseKey(language: Language, { impossible = false } = {}): unknown {
  const w = textWords[language];
  const box = { left: 1, right: 10, top: 1, bottom: 13 };
  const struck = html`<li><svg width="11" height="14" aria-hidden="true">
    ${rectangle(box, 'area wrong outlined')}${strokes([slash(box)], 'wrong')}</svg><span>${w.impossible}</span></li>`;
  return html`<ul class="legend surprise-key">
    <li><span>${w.surprise}: 0</span><i class="swatch ramp data"></i><span>${w.mostBits(short(MOST_BITS))}</span></li>
    ${impossible ? struck : nothing}</ul>`;
}
