// What the network writes, and the last roll that went into it.
import { svg } from 'lit-html';
import { faceBars, typedLabel, visible } from '../../figure-kit/texts/faces.ts';
import type { OpenText } from '../../figure-kit/texts/open-text.ts';
import { passage } from '../../figure-kit/texts/passage.ts';
import { unitWords } from '../../figure-kit/texts/words.ts';
import { arrow } from '../../plot/arrow.ts';
import { labelAt } from '../../plot/labels.ts';
import type { Box } from '../../plot/panel.ts';
import { rectangle } from '../../plot/shapes.ts';
import type { Language } from '../../text/language.ts';
import type { Writing } from './outputs.ts';
import { CONTEXT } from './run.ts';
import { words } from './words.ts';

/** With the die on show, the letter that it gave is outlined. */
export function written(
  box: Box,
  { characters, given, rolled }: Writing,
  language: Language,
  withDie: boolean,
): unknown {
  const chosen = withDie && rolled ? characters.length - 1 : undefined;
  return passage(box, { characters, language, name: words[language].written, given, chosen });
}

const [TILE, GAP, ARROW] = [26, 3, 84];
/** The row of tiles with its names. A panel that would leave the bars less than `LEAST_BARS` does without it. */
const [ROW, LEAST_BARS] = [46, 76];

function tile(left: number, top: number, letter: string, look: string): unknown[] {
  return [
    rectangle({ left, right: left + TILE, top, bottom: top + TILE }, `area ${look}`, 4),
    typedLabel({ x: left + TILE / 2, y: top + 18 }, visible(letter), { anchor: 'middle', size: 15 }),
  ];
}

/** The context, an arrow for the network, and the letter that was rolled. */
function roll(box: Box, { context, rolled }: Writing, { isJamo }: OpenText, language: Language): unknown[] {
  const w = words[language];
  const wide = CONTEXT * (TILE + GAP) - GAP;
  const left = (box.left + box.right - (wide + ARROW + TILE)) / 2;
  const [top, end] = [box.top + 16, left + wide + ARROW];
  const name = (x: number, y: number, text: string): unknown =>
    labelAt(box, { x, y }, { text, look: 'tick', place: 'middle' });
  const letters = Array.from({ length: CONTEXT }, (_, i) => context[i - CONTEXT + context.length]?.letter ?? '');
  return [
    name(left + wide / 2, top - 5, w.context(CONTEXT, unitWords(language, isJamo).letters)),
    letters.map((letter, i) => tile(left + i * (TILE + GAP), top, letter, 'model')),
    name(end - ARROW / 2, top + 8, w.network),
    svg`<g class="muted">${arrow({ x: end - ARROW + 10, y: top + 16 }, { x: 1, y: 0 }, ARROW - 20)}</g>`,
    name(end + TILE / 2, top - 5, rolled ? w.rolled : w.next),
    tile(end, top, rolled?.letter ?? '?', 'faint outlined data'),
  ];
}

export function die(box: Box, writing: Writing, text: OpenText, language: Language): unknown[] {
  const { die: p, order, rolled } = writing;
  const hasRow = box.bottom - box.top >= ROW + LEAST_BARS;
  return [
    hasRow ? roll(box, writing, text, language) : '',
    faceBars(
      { ...box, top: box.top + (hasRow ? ROW : 0) },
      { faces: text.facts.faces, p, language, actual: rolled?.face, order, top: 1 },
    ),
  ];
}
