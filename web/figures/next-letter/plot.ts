import { maxIndex } from 'd3-array';
import { nothing } from 'lit-html';
import { faceBars } from '../../figure-kit/texts/faces.ts';
import { type Character, contextOf, passage, passageHeight, surpriseKey } from '../../figure-kit/texts/passage.ts';
import { labelAt } from '../../plot/labels.ts';
import { across, type Cell, down, isLow, layOut } from '../../plot/layout.ts';
import { picture } from '../../plot/panel.ts';
import { candidates } from './controls.ts';
import { fairDie } from './fair-die.ts';
import { aboveLosses, losses } from './losses.ts';
import type { Study } from './measure.ts';
import type { Context } from './parts.ts';
import { tiles, tilesHeight } from './tiles.ts';
import { hasUnits, UNITS_HEIGHT, units } from './units.ts';
import { wordsFor } from './words.ts';

const BARE = { left: 0, right: 0, above: 4, below: 6 };

/** Larger type is easier to tap, and it needs this much room for its lines and the tiles. */
const [USUAL, LARGE, ROOM_FOR_LARGE] = [15, 20, 245];

function typeOf({ state, wide, room, shows }: Context): { size: number; lines: number } {
  const isAlone = !(['units', 'die', 'losses', 'faces'] as const).some(shows);
  if (isAlone && (room ?? 0) >= ROOM_FOR_LARGE) return { size: LARGE, lines: state.guessing ? 3 : 4 };
  const isCramped = isLow(room) && shows('losses');
  return { size: USUAL, lines: state.guessing || isCramped ? 2 : wide && !isLow(room) ? 4 : 3 };
}

function textLayout(context: Context, study: Study) {
  const { size, lines } = typeOf(context);
  return down(
    { ...BARE, name: 'passage', height: passageHeight(lines, size), rigid: true },
    { ...BARE, name: 'letters', height: tilesHeight(context, study), rigid: true },
  );
}

/** Below this height for each panel, the die keeps only its labels and low bars, and the losses one line of text. */
const TIGHT = 104;

function modelLayout({ wide, room, shows }: Context) {
  const count = (['die', 'losses', 'faces'] as const).filter(shows).length;
  const isTight = room !== undefined && room < TIGHT * Math.min(count, 2);
  // Its labels are inside its box, so it cannot shrink as far as the other two.
  const rigid = isTight || (room !== undefined && count > 2);
  const size = isTight ? { height: 60, above: 19, between: 0 } : { height: rigid ? 88 : 110, above: 24, between: 12 };
  const die = { ...BARE, ...size, name: 'die', rigid } as const;
  const loss = { name: 'losses', height: wide ? 130 : 100, left: 22, right: 2, above: aboveLosses(isTight) } as const;
  const faces = { ...BARE, name: 'faces', height: 60, above: 28 } as const;
  const layout =
    wide && shows('die') && shows('losses')
      ? across(down({ ...die, height: Math.min(die.height, 100), between: 0 }, faces), { ...loss, height: 126 })
      : down(die, loss, faces);
  return { layout, isTight };
}

/** While the next letter is hidden, the passage ends with a question mark in its place. */
function charactersOf({ state, shows }: Context, { score, at, next, last }: Study): Character[] {
  const tinted = score.characters.map(({ text, bits }) => ({ text, bits: shows('surprise') ? bits : undefined }));
  if (!state.guessing) return tinted.slice(0, (score.letters[last]?.character ?? 0) + 1);
  const begun = score.letters.slice(0, at).filter(({ character }) => character === next.character);
  const syllable = begun.map(({ letter }) => letter).join('');
  // A lone consonant is no syllable yet, and the tiles show it.
  return [
    ...tinted.slice(0, next.character),
    ...(begun.length > 1 ? [{ text: syllable.normalize('NFC') }] : []),
    { text: '?' },
  ];
}

function passageIn(context: Context, study: Study, cell: Cell): unknown {
  const { state, set, language, shows } = context;
  const { score, at, last, text } = study;
  const characters = charactersOf(context, study);
  const marked = contextOf(score, at, shows('window') ? state.context : 0);
  // Of a syllable's jamo, the one that does most to darken it.
  const letterOf = (index: number): number =>
    maxIndex(score.letters.slice(0, last + 1), ({ character, bits }) => (character === index ? bits : undefined));
  const isChoosing = (['letters', 'die', 'formula', 'at'] as const).some(shows);
  return passage(cell, {
    characters,
    language,
    size: typeOf(context).size,
    name: wordsFor(language, text).passage,
    ...(state.guessing
      ? { chosen: characters.length - 1, keep: 'end' }
      : isChoosing && { ...marked, onChoose: (index: number) => set({ at: letterOf(index), guesses: '' }) }),
  });
}

function die({ state, language }: Context, study: Study, cell: Cell): unknown[] {
  const { text, next, followers, readings } = study;
  const title = wordsFor(language, text).die(readings, followers.total);
  return [
    labelAt(cell, { x: cell.left, y: cell.top - 8 }, { text: title, look: 'name' }),
    faceBars(cell, {
      faces: text.facts.faces,
      p: study.die,
      language,
      order: followers.counts,
      actual: state.guessing ? undefined : next.face,
    }),
  ];
}

/** Separate pictures, so that the tint's key and the letters to guess among can stay beside the text. */
export function plot(context: Context, study: Study): unknown[] {
  const { width, room, language, shows } = context;
  const text = layOut(context, textLayout(context, study));
  const shared = hasUnits(context, study)
    ? layOut(context, { ...BARE, name: 'units', height: UNITS_HEIGHT, rigid: true })
    : undefined;
  const rest = { ...context, room: room && room - text.height - (shared?.height ?? 0) };
  const { layout, isTight } = modelLayout(rest);
  const { cells, height } = layOut(rest, layout);
  const impossible = charactersOf(context, study).some(({ bits }) => bits === Infinity);
  const hasKey = shows('legend') && shows('passage') && shows('surprise');
  return [
    picture(
      width,
      text.height,
      text.cells.letters && tiles(context, study, text.cells.letters),
      text.cells.passage && passageIn(context, study, text.cells.passage),
    ),
    hasKey ? surpriseKey(language, { impossible }) : nothing,
    candidates(context, study),
    shared?.cells.units ? picture(width, shared.height, units(context, study, shared.cells.units)) : nothing,
    picture(width, height, [
      cells.die && die(context, study, cells.die),
      cells.losses && losses(context, study, cells.losses, isTight),
      cells.faces && fairDie(context, study, cells.faces),
    ]),
  ];
}
