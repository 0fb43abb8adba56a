// One roll: the context that went into the network, the die that came out, and the face that came up.
import { svg } from 'lit-html';
import { faceBars, typedLabel, visible } from '../../figure-kit/texts/faces.ts';
import type { OpenText } from '../../figure-kit/texts/open-text.ts';
import { unitWords } from '../../figure-kit/texts/words.ts';
import { arrow } from '../../plot/arrow.ts';
import { yAxis } from '../../plot/axes.ts';
import { label, labelAt } from '../../plot/labels.ts';
import { type Box, panel } from '../../plot/panel.ts';
import { bars } from '../../plot/samples.ts';
import { ticksOver } from '../../plot/scale.ts';
import { rectangle } from '../../plot/shapes.ts';
import { short } from '../../text/format.ts';
import type { Language } from '../../text/language.ts';
import type { Writing } from './outputs.ts';
import { CONTEXT } from './run.ts';
import { words } from './words.ts';

const [TILE, GAP, ARROW] = [26, 3, 84];
/** The row of tiles with its names. A panel that would leave the bars less than `LEAST_BARS` does without it. */
const [ROW, LEAST_BARS] = [46, 66];
/** A die with no face as likely as this has no likeliest faces worth naming. */
const NEARLY_FAIR = 0.05;

function tile(left: number, top: number, letter: string, look: string): unknown[] {
  return [
    rectangle({ left, right: left + TILE, top, bottom: top + TILE }, `area ${look}`, 4),
    typedLabel({ x: left + TILE / 2, y: top + 18 }, visible(letter), { anchor: 'middle' }),
  ];
}

function tiles(box: Box, { context, rolled }: Writing, { isJamo }: OpenText, language: Language): unknown[] {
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

/** A thin bar for every face, in the alphabet's order. */
function allFaces(box: Box, { die, rolled }: Writing, language: Language): unknown[] {
  const w = words[language];
  const frame = { left: box.left + 34, right: box.right - 4, top: box.top + 22, bottom: box.bottom - 18 };
  const f = panel(frame, [-0.5, die.length - 0.5], [0, Math.max(3 / die.length, ...die)]);
  const only = (isRolled: boolean): number[] => die.map((p, face) => ((face === rolled?.face) === isRolled ? p : 0));
  return [
    yAxis(f, w.probability, { ticks: ticksOver(f.y.domain(), f.bottom - f.top > 28 ? 2 : 1) }),
    bars(f, { values: only(false), width: 0.7, role: 'model', look: 'half' }),
    bars(f, { values: only(true), width: 0.7, role: 'data', look: ['solid', 'outlined'] }),
    label(f, { x: 'middle', y: 'bottom', dy: 15, text: w.allFaces(short(die.length)), look: 'name', place: 'middle' }),
  ];
}

export function lastRoll(box: Box, writing: Writing, text: OpenText, language: Language): unknown[] {
  const { die: p, order, rolled } = writing;
  const hasRow = box.bottom - box.top >= ROW + LEAST_BARS;
  const rest = { ...box, top: box.top + (hasRow ? ROW : 0) };
  return [
    hasRow ? tiles(box, writing, text, language) : '',
    Math.max(...order) < NEARLY_FAIR
      ? allFaces(rest, writing, language)
      : faceBars(rest, { faces: text.facts.faces, p, language, actual: rolled?.face, order }),
  ];
}
