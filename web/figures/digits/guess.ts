// One digit, real or drawn, beside the ten probabilities that the network gives it.
import { svg } from 'lit-html';
import { follow, locatorFor, noScroll } from '../../controls/drag.ts';
import { DIGIT_NAMES, DIGITS } from '../../figure-kit/classes.ts';
import { yAxis } from '../../plot/axes.ts';
import { columnBars, columnPanel, columnTexts, columnTint } from '../../plot/columns.ts';
import { label, labelAt, type Text } from '../../plot/labels.ts';
import { type Box, clamp, type Point } from '../../plot/panel.ts';
import { digitTile } from '../../plot/pixels.ts';
import { percent, short } from '../../text/format.ts';
import type { Language } from '../../text/language.ts';
import type { Inside } from './measure.ts';
import type { Context } from './parts.ts';
import { MOST_DRAWN, PEN_UP } from './state.ts';
import { words } from './words.ts';

/** Such a panel has room for its drawings above its bars. */
export const isTall = ({ right, bottom }: Box): boolean => bottom >= clamp(right / 2, 200, 300);

function probabilities(
  { left, right, top, bottom }: Box,
  language: Language,
  { q, temperature }: Inside<'digit' | 'draw'>,
  truth?: number,
  steps?: number,
): unknown[] {
  const w = words[language];
  const f = columnPanel({ left: left + 32, right, top: top + 24, bottom: bottom - 20 }, DIGITS.length, [0, 1]);
  const guess = q.indexOf(Math.max(...q));
  const names = [
    w.probabilityAxis,
    w.atTemperature(temperature),
    steps === undefined ? '' : w.atStep(short(steps)),
  ].filter(Boolean);
  // Beside the digit on a phone, the line has room for only one of them.
  const name = names.slice(right - left > 280 ? -2 : -1).join(', ');
  return [
    columnTint(f, { lit: truth, bottom }),
    yAxis(f, name, { ticks: [0, 0.5, 1], nameAt: left + 8 }),
    guess < 0
      ? ''
      : label(f, {
          x: 'right',
          y: 'title',
          text: w.guess(guess, percent(q[guess] ?? 0)),
          role: 'model',
          look: 'term',
          place: 'end',
        }),
    columnBars(f, { values: q, lit: truth ?? guess }),
    columnTexts(f, { texts: DIGIT_NAMES, lit: truth, y: 'bottom', dy: 15 }),
  ];
}

const centredText = (box: Box, x: number, y: number, text: string, look: Text['look'] = 'tick'): unknown =>
  labelAt(box, { x, y }, { text, look, place: 'middle' });

const arrowAt = (box: Box, x: number, y: number): unknown => centredText(box, x, y + 4, '→', ['muted', 'bare']);

/** The hidden units, in a grid as high as the image and half as wide. */
function unitGrid(units: number[], { x, y }: Point, side: number): unknown[] {
  const [cell, strongest] = [side / 16, Math.max(1e-9, ...units)];
  return units.map(
    (value, i) =>
      svg`<rect class="unit" x=${x + (i % 8) * cell} y=${y + Math.floor(i / 8) * cell} width=${cell - 0.7} height=${cell - 0.7}
      fill-opacity=${0.07 + (0.93 * value) / strongest} />`,
  );
}

/** The way from the pixels to the logits, across the top of a tall panel. */
function stages(box: Box, { image, units, temperature }: Inside<'digit'>, language: Language, side: number): unknown[] {
  const w = words[language].stages;
  const [gap, last] = [box.right > 400 ? 56 : 36, 72];
  const hidden = units.length > 0 ? side / 2 + gap : 0;
  const left = Math.max(0, (box.right - side - gap - hidden - last) / 2);
  const [second, third] = [left + side + gap, left + side + gap + hidden];
  const [middle, under] = [2 + side / 2, side + 17];
  return [
    digitTile(image, { x: left, y: 2 }, side),
    centredText(box, left + side / 2, under, w.pixels),
    arrowAt(box, second - gap / 2, middle),
    hidden > 0
      ? [
          unitGrid(units, { x: second, y: 2 }, side),
          centredText(box, second + side / 4, under, w.hidden),
          arrowAt(box, third - gap / 2, middle),
        ]
      : '',
    centredText(box, third + last / 2 - 6, middle + 4, w.logits, 'name'),
    temperature === 1
      ? ''
      : centredText(box, third + last / 2 - 6, middle + 22, `{model|÷ ${short(temperature, 2)}}`, 'name'),
    centredText(box, third + last / 2 - 6, middle + (temperature === 1 ? 26 : 40), w.softmax),
  ];
}

export function digitPanel(
  box: Box,
  inside: Inside<'digit'>,
  language: Language,
  wide: boolean,
  steps: number | undefined,
): unknown {
  const { image, truth, units } = inside;
  const w = words[language];
  if (isTall(box)) {
    const side = Math.min(Math.round(0.36 * box.bottom), Math.round(0.32 * box.right));
    return [
      stages(box, inside, language, side),
      probabilities({ ...box, left: -4, top: side + 26 }, language, inside, truth, steps),
    ];
  }
  const [side, gap] = wide ? [Math.min(96, box.bottom - 28), 34] : [64, 16];
  const top = 24 + (box.bottom - 44 - side) / 2;
  const [left, middle] = [side + gap, top + side / 2];
  const end = units.length > 0 ? left + side / 2 : side;
  return [
    digitTile(image, { x: 0, y: top }, side),
    centredText(box, side / 2, box.bottom - 5, w.pixels),
    units.length > 0
      ? [
          arrowAt(box, side + gap / 2, middle),
          unitGrid(units, { x: left, y: top }, side),
          centredText(box, left + side / 4, box.bottom - 5, w.hidden),
        ]
      : '',
    wide ? arrowAt(box, end + gap / 2, middle) : '',
    probabilities({ ...box, left: wide ? end + gap - 8 : end }, language, inside, truth, steps),
  ];
}

/** Adds a stroke to the drawing for as long as the pointer is down. */
function draw(set: Context['set'], event: PointerEvent, left: number, side: number): void {
  if (event.button !== 0) return;
  let last: Point | undefined;
  function add(at: Point): void {
    const [x = 0, y = 0] = [at.x - left, at.y].map((pixel) => clamp(Math.round((100 * pixel) / side), 0, 100));
    if (last && Math.hypot(x - last.x, y - last.y) < 2) return;
    const more = last ? [x, y] : [PEN_UP, x, y];
    last = { x, y };
    set(({ drawing }) => ((drawing?.length ?? 0) + 3 > MOST_DRAWN ? {} : { drawing: [...(drawing ?? []), ...more] }));
  }
  add(locatorFor(event.currentTarget as SVGElement)(event));
  follow(event, add);
}

export function drawPanel(
  box: Box,
  inside: Inside<'draw'>,
  language: Language,
  wide: boolean,
  set: Context['set'],
): unknown {
  const w = words[language];
  const { strokes, image } = inside;
  const tall = isTall(box);
  const side = tall ? Math.min(Math.round(0.58 * box.bottom), box.right - 80) : Math.min(box.bottom, 144);
  const ink = strokes.map((stroke) => `M${stroke.join(' ')}h0`).join('');
  const seen = 56;
  const left = tall ? Math.min((box.right - side) / 2, box.right - side - seen - 18) : 0;
  const beside = left + side + (tall ? 12 : 8);
  return [
    svg`<rect class="tile pad" x=${left} width=${side} height=${side} rx="6" @touchstart=${noScroll} @pointerdown=${(event: PointerEvent) => draw(set, event, left, side)} />
      <path class="line pen data" transform="translate(${left}) scale(${side / 100})" d=${ink} />`,
    image ? '' : centredText(box, left + side / 2, side / 2 + 4, w.drawHere, ['muted', 'bare']),
    image && (wide || tall)
      ? [
          digitTile(image, { x: beside, y: (side - seen) / 2 }, seen),
          centredText(box, beside + seen / 2, (side + seen) / 2 + 14, w.seen),
        ]
      : '',
    probabilities(
      { ...box, ...(tall ? { left: -4, top: side + 4 } : { left: side + (wide ? seen + 8 : 0) }) },
      language,
      inside,
    ),
  ];
}
