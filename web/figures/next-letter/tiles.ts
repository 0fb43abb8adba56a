// The last few letters, one to a tile: what the model looks at, what comes next, and how each guess fared.
import { groups } from 'd3-array';
import { svg } from 'lit-html';
import { typedLabel, visible } from '../../figure-kit/texts/faces.ts';
import { labelAt, type Text } from '../../plot/labels.ts';
import type { Cell } from '../../plot/layout.ts';
import { curve, rectangle } from '../../plot/shapes.ts';
import { fixed } from '../../text/format.ts';
import type { Study } from './measure.ts';
import type { Context } from './parts.ts';
import { wordsFor } from './words.ts';

/** The heights of its rows, from the top. */
const [HEADING, TILE, NOTES, SYLLABLES] = [18, 30, 18, 26];
const [PITCH, GAP] = [29, 3];

const hasNotes = ({ state, shows }: Context): boolean => state.guessing || shows('surprise');

export const tilesHeight = (context: Context, { text }: Study): number =>
  HEADING + TILE + (hasNotes(context) ? NOTES : 0) + (text.isJamo ? SYLLABLES : 0);

const bitsText = (bits: number): string => fixed(bits, bits < 9.95 ? 1 : 0);

export function tiles(context: Context, study: Study, cell: Cell): unknown[] {
  const { state, set, language, shows } = context;
  const { score, at, guesses, text, readings } = study;
  const w = wordsFor(language, text);
  const room = Math.max(2, Math.floor((cell.right - cell.left + GAP) / PITCH));
  const pitch = (cell.right - cell.left + GAP) / room;
  const first = Math.max(0, at + 1 - room);
  // The next letter always has the last place.
  const leftOf = (index: number): number => cell.left + (index - at + room - 1) * pitch;
  const rightOf = (index: number): number => leftOf(index + 1) - GAP;
  const [top, bottom] = [cell.top + HEADING, cell.top + HEADING + TILE];
  const letters = score.letters.slice(first, at + 1).map((letter, i) => ({ ...letter, index: first + i }));
  const looked = shows('window') ? state.context : 0;
  const write = (x: number, y: number, label: Text): unknown => labelAt(cell, { x, y }, label);

  function note({ letter, bits, index }: (typeof letters)[number], x: number): unknown {
    const y = bottom + NOTES - 4;
    if (!state.guessing) return write(x, y, { text: bitsText(bits), role: 'data', look: 'small', place: 'middle' });
    const guess = guesses[index - at + guesses.length];
    if (guess === undefined) return '';
    // A tick and a cross, drawn since a font may lack them.
    const stroke = (className: string, ...path: [number, number][]): unknown =>
      curve(
        path.map(([dx, dy]) => ({ x: x + dx, y: y - 4 + dy })),
        className,
      );
    return guess === letter
      ? stroke('truth', [-5, 0], [-1.5, 4], [5, -4])
      : [stroke('wrong', [-3.5, -3.5], [3.5, 3.5]), stroke('wrong', [-3.5, 3.5], [3.5, -3.5])];
  }

  function tile(each: (typeof letters)[number]): unknown[] {
    const { letter, index } = each;
    const box = { left: leftOf(index), right: rightOf(index), top, bottom };
    const x = (box.left + box.right) / 2;
    const look = index === at ? 'area faint outlined data' : index >= at - looked ? 'area model' : 'tile';
    const glyph = index === at && state.guessing ? '?' : visible(letter);
    return [
      // The keyboard chooses in the passage, or with the slider.
      state.guessing
        ? rectangle(box, look, 4)
        : svg`<g class="choosable" @click=${() => set({ at: index, guesses: '' })}>${rectangle(box, look, 4)}</g>`,
      typedLabel({ x, y: bottom - 9 }, glyph, { anchor: 'middle', size: 17 }),
      hasNotes(context) ? note(each, x) : '',
    ];
  }

  /** A bracket under each syllable's jamo, and as much of the syllable as has been read. */
  function syllables(): unknown[] {
    const known = score.letters.slice(0, state.guessing ? at : at + 1).map((letter, index) => ({ ...letter, index }));
    const y = cell.bottom - SYLLABLES + 3;
    return groups(known, ({ character }) => character).map(([, jamo]) => {
      const [from, to] = [jamo[0]?.index ?? 0, jamo.at(-1)?.index ?? 0];
      if (from < first || jamo.length < 2) return '';
      const [left, right] = [leftOf(from) + 3, rightOf(to) - 3];
      const bracket = [left, left, right, right].map((x, i) => ({ x, y: i % 3 === 0 ? y : y + 4 }));
      const syllable = jamo.map(({ letter }) => letter).join('');
      return [
        curve(bracket, 'thin axis'),
        typedLabel({ x: (left + right) / 2, y: y + 20 }, syllable.normalize('NFC'), { anchor: 'middle', size: 15 }),
      ];
    });
  }

  const line = top - 6;
  const caption = state.guessing ? guesses.length > 0 && w.tally(readings) : shows('surprise') && w.bitsBelow;
  return [
    letters.map(tile),
    text.isJamo ? syllables() : '',
    write(leftOf(at) + (pitch - GAP) / 2, line, { text: w.next, role: 'data', place: 'centred' }),
    looked > 0 ? write(leftOf(at) - 9, line, { text: w.context, role: 'model', place: 'end' }) : '',
    caption ? write(cell.left, line, { text: caption, look: 'name' }) : '',
  ];
}
