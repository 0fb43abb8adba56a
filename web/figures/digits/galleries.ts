// Three looks inside the network: its worst mistakes, its weights, and how far to trust it.
import { range } from 'd3-array';
import { yAxis } from '../../plot/axes.ts';
import { columnPanel, columnTexts } from '../../plot/columns.ts';
import { labelAt } from '../../plot/labels.ts';
import { rule } from '../../plot/marks.ts';
import type { Box, Point } from '../../plot/panel.ts';
import { digitTile, pixels } from '../../plot/pixels.ts';
import { bars } from '../../plot/samples.ts';
import { rectangle } from '../../plot/shapes.ts';
import { fixed, short } from '../../text/format.ts';
import type { Language } from '../../text/language.ts';
import { isTall } from './guess.ts';
import type { Inside } from './measure.ts';
import { words } from './words.ts';

const withTemperature = (heading: string, temperature: number, language: Language): string =>
  [heading, words[language].atTemperature(temperature)].filter(Boolean).join(', ');

/** Ten tiles fill a tall panel better in two rows. */
const columnsIn = (box: Box, wide: boolean, inOneRow: number): number => (wide && !isTall(box) ? inOneRow : 5);

/** Under a heading, tiles in rows, each with room for a caption. */
function gallery(
  box: Box,
  heading: string,
  columns: number,
  tile: (i: number, at: Point, side: number) => [picture: unknown, caption: string],
): unknown[] {
  const rows = columns === 5 && box.bottom > 110 ? 2 : 1;
  const across = box.right / columns;
  const down = Math.min((box.bottom - 20) / rows, across + 30);
  const top = (box.bottom - 20 - rows * down) / 2;
  const side = Math.min(across - 6, down - 16);
  const tiles = range(columns * rows).map((i) => {
    const at = {
      x: (i % columns) * across + (across - side) / 2,
      y: top + 22 + Math.floor(i / columns) * down + (down - 16 - side) / 2,
    };
    const [picture, text] = tile(i, at, side);
    return [
      picture,
      text && labelAt(box, { x: at.x + side / 2, y: at.y + side + 12 }, { text, look: 'small', place: 'middle' }),
    ];
  });
  return [labelAt(box, { x: 0, y: top + 13 }, { text: heading, look: 'name' }), tiles];
}

export const mistakesPanel = (
  box: Box,
  { mistakes, temperature }: Inside<'mistakes'>,
  language: Language,
  wide: boolean,
): unknown =>
  gallery(
    box,
    withTemperature(words[language].mistakes, temperature, language),
    columnsIn(box, wide, 6),
    (i, at, side) => {
      const mistake = mistakes[i];
      if (!mistake) return ['', ''];
      const { image, label, guess, loss } = mistake;
      return [digitTile(image, at, side), `{data|${label}}→{model|${guess}}  ${loss < 100 ? fixed(loss, 1) : '99+'}`];
    },
  );

const largestOf = (weights: number[] = []): number => Math.max(1e-9, ...weights.map(Math.abs));

function weightsTile(weights: number[], largest: number, at: Point, side: number): unknown[] {
  return [
    rectangle({ left: at.x, right: at.x + side, top: at.y, bottom: at.y + side }, 'tile'),
    pixels(weights, 0.7 * largest, at, side, 'model'),
    pixels(weights, -0.7 * largest, at, side, 'wrong'),
  ];
}

export function weightsPanel(box: Box, inside: Inside<'weights'>, language: Language, wide: boolean): unknown {
  const { model, learned, weights } = inside;
  const w = words[language];
  const heading = learned || model === 'softmax' ? w.weights[model] : w.decayedWeights;
  return gallery(box, heading, columnsIn(box, wide, model === 'softmax' ? 10 : 6), (unit, at, side) => {
    const own = (learned ?? weights)[unit] ?? [];
    return [weightsTile(own, largestOf(own), at, side), model === 'softmax' ? String(unit) : ''];
  });
}

/** The same units without decay and with it. Each pair has one scale, so that shrinking shows as fading. */
export function comparedWeightsPanel(
  box: Box,
  inside: Inside<'weights'>,
  language: Language,
  wide: boolean,
  waiting: string,
): unknown {
  const { weights, undecayed, decay } = inside;
  const w = words[language];
  const columns = wide ? 6 : isTall(box) ? 4 : 5;
  const across = box.right / columns;
  const side = Math.max(8, Math.min(across - 6, box.bottom / 2 - 24));
  const row = (all: number[][], heading: string, top: number): unknown[] => [
    labelAt(box, { x: 0, y: top + 15 }, { text: heading, look: 'name' }),
    range(columns).map((unit) => {
      const at = { x: unit * across + (across - side) / 2, y: top + 22 };
      return weightsTile(all[unit] ?? [], largestOf(undecayed[unit]), at, side);
    }),
  ];
  const top = box.bottom / 2 - side - 24;
  return [
    row(undecayed, w.weightsWithout, top),
    row(weights, waiting || w.weightsWith(short(decay, 6)), box.bottom / 2),
  ];
}

const outOf100 = (share = 0): string => fixed(100 * share, 0);

export function confidencePanel(
  box: Box,
  { review, temperature }: Inside<'confidence'>,
  language: Language,
  waiting: string,
): unknown {
  const w = words[language];
  const { counts, confidence, right } = review;
  const f = columnPanel({ left: 28, right: box.right, top: 24, bottom: box.bottom - 34 }, counts.length, [0, 1]);
  const shares = counts.map((count, k) =>
    count > 0 ? `{model|${outOf100(confidence[k])}} / {truth|${outOf100(right[k])}}` : '',
  );
  return [
    yAxis(f, waiting || withTemperature(w.confidence, temperature, language), { ticks: [0, 0.5, 1], print: outOf100 }),
    bars(f, { values: confidence, role: 'model', look: 'solid', width: 0.2, shift: -0.17 }),
    bars(f, { values: right, role: 'truth', look: 'outlined', width: 0.32, shift: 0.14 }),
    rule(f, { y: 0, look: 'axis' }),
    columnTexts(f, { texts: shares, y: 'bottom', dy: 14 }),
    columnTexts(f, { texts: counts.map((count) => w.digitCount(short(count))), y: 'bottom', dy: 29 }),
  ];
}
