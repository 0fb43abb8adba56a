import { maxIndex } from 'd3-array';
import { faceBars } from '../../figure-kit/texts/faces.ts';
import { type Character, contextOf, passage, passageHeight } from '../../figure-kit/texts/passage.ts';
import { labelAt } from '../../plot/labels.ts';
import { across, type Cell, down, isLow, layOut } from '../../plot/layout.ts';
import { picture } from '../../plot/panel.ts';
import { fairDie } from './fair-die.ts';
import { ABOVE, losses } from './losses.ts';
import type { Study } from './measure.ts';
import type { Context } from './parts.ts';
import { tiles, tilesHeight } from './tiles.ts';
import { wordsFor } from './words.ts';

function layoutOf(context: Context, study: Study) {
  const { wide, room } = context;
  const bare = { left: 0, right: 0, above: 4, below: 8 };
  const text = { ...bare, name: 'passage', height: passageHeight(wide && !isLow(room) ? 4 : 3), rigid: true } as const;
  const letters = { ...bare, name: 'letters', height: tilesHeight(context, study), rigid: true } as const;
  const die = { ...bare, name: 'die', height: wide ? 130 : 104, above: 22 } as const;
  const loss = { name: 'losses', height: wide ? 130 : 100, left: 22, right: 2, above: ABOVE } as const;
  const faces = { ...bare, name: 'faces', height: 60, above: 26 } as const;
  // The lesson's stage is wide too, but shows few enough panels for one column.
  return wide && context.shows('die') && context.shows('losses')
    ? down(text, letters, across(down({ ...die, height: 100 }, faces), { ...loss, height: 132 }))
    : down(text, letters, die, loss, faces);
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
  const isChoosing = ['letters', 'die', 'formula', 'at'].some((name) => shows(name as 'at'));
  return passage(cell, {
    characters,
    language,
    name: wordsFor(language, text).passage,
    ...(state.guessing
      ? { chosen: characters.length - 1 }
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

export function plot(context: Context, study: Study): unknown {
  const { cells, height } = layOut(context, layoutOf(context, study));
  const marks = [
    cells.letters && tiles(context, study, cells.letters),
    cells.die && die(context, study, cells.die),
    cells.losses && losses(context, study, cells.losses),
    cells.faces && fairDie(context, study, cells.faces),
  ];
  return picture(context.width, height, marks, [cells.passage && passageIn(context, study, cells.passage)]);
}
