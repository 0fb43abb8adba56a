// Rows of coins: the real ones, the imaginary ones, and those that are held out. Also the estimate, as one bar.
import { range } from 'd3-array';
import { svg } from 'lit-html';
import { tossed } from '../../figure-kit/tossed.ts';
import { coin } from '../../plot/glyphs/coin.ts';
import { die } from '../../plot/glyphs/die.ts';
import { label, labelAt, WIDE_FONT, widthOf } from '../../plot/labels.ts';
import { band } from '../../plot/marks.ts';
import { type Box, clipped, type Point, panel } from '../../plot/panel.ts';
import { briefChance, short } from '../../text/format.ts';
import type { Language } from '../../text/language.ts';
import type { Coin, Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { words } from './words.ts';

/** Pixels for a caption, for a caption over a row of small coins, and for the number beside a coin that stands for many. */
export const LINE = 44;
const [CAPTION, NUMBER] = [17, 54];
const [SMALL, LARGEST] = [25, 140];
const HEADS_FIRST = [1, 0];

const letterOf = (side: number, language: Language): string =>
  words[language][side === 1 ? 'headsLetter' : 'tailsLetter'];

/** Some coins of one kind. An `amount` below 1 is part of a coin. */
interface Group {
  role: 'data' | 'model';
  caption: string;
  /** Of tails, and of heads. */
  counts: number[];
  /** Each coin, unless there are too many. */
  coins: { side: number; amount: number }[] | undefined;
  draw(at: Point, side: number, size: number): unknown;
}

function realGroup({ state, language }: Context, { counts, outcomes, readings }: Numbers): Group {
  return {
    role: 'data',
    caption: words[language].real(readings),
    counts,
    coins: outcomes?.map((side) => ({ side, amount: 1 })),
    draw: (at, side, size) => tossed(at, side, language, { key: `${state.seed} ${state.flips}`, size }),
  };
}

function imaginaryGroup({ language }: Context, { countable, strength }: Numbers, { prior }: Coin): Group {
  const w = words[language];
  const counts = countable ? [prior.tails, prior.heads] : [0, 0];
  const coinsOf = (side: number, count = counts[side] ?? 0) =>
    range(Math.ceil(count - 1e-9)).map((i) => ({ side, amount: Math.min(1, count - i) }));
  return {
    role: 'model',
    caption: countable ? w.imaginary(short(prior.heads + prior.tails, 2)) : w.uncountable,
    counts,
    coins: countable && strength > 10 ? undefined : HEADS_FIRST.flatMap((side) => coinsOf(side)),
    draw: (at, side, size) => svg`<g class="ghost model">${coin(at, side === 1, letterOf(side, language), size)}</g>`,
  };
}

/** Each coin if they fit in `room`, and otherwise one of each side with its number. */
function arranged({ role, counts, coins, draw }: Group, room: number, largest: number) {
  const pitch = Math.min(largest, room / (coins?.length || 1));
  if (coins && pitch >= SMALL) {
    const marks = (box: Box, y: number): unknown =>
      coins.map(({ side, amount }, i) => {
        const [left, size] = [box.left + i * pitch, 0.88 * pitch];
        const whole = draw({ x: left + pitch / 2, y }, side, size);
        if (amount > 0.999) return whole;
        const part = { left, right: left + 0.06 * pitch + amount * size, top: y - pitch / 2, bottom: y + pitch / 2 };
        return [svg`<g opacity="0.2">${whole}</g>`, clipped(part, whole)];
      });
    return { width: coins.length * pitch, marks };
  }
  const each = Math.min(room / 2, largest + NUMBER);
  const size = Math.min(largest, Math.max(SMALL, each - NUMBER));
  const marks = (box: Box, y: number): unknown =>
    HEADS_FIRST.map((side, i) => {
      const [left, count] = [box.left + i * each, counts[side] ?? 0];
      const text = `×${short(count, count < 1000 ? 2 : 0)}`;
      return [
        draw({ x: left + size / 2, y }, side, 0.88 * size),
        labelAt(box, { x: left + size + 1, y: y + 4 }, { text, role, look: 'small', widest: each - size - 3 }),
      ];
    });
  return { width: 2 * each, marks };
}

/** One group above the other where they have the picture to themselves, and otherwise side by side. */
export function coinRows(box: Box, context: Context, numbers: Numbers, ofCoin: Coin): unknown {
  const groups = [realGroup(context, numbers)];
  if (context.shows('imaginary')) groups.push(imaginaryGroup(context, numbers, ofCoin));
  const [width, height] = [box.right - box.left, box.bottom - box.top];

  if (height >= groups.length * (LINE + 8)) {
    const pitch = Math.min(LARGEST, height / groups.length - CAPTION - 4);
    const line = pitch + CAPTION + 4;
    return groups.map((group, i) => {
      const top = box.top + (height - groups.length * line) / 2 + i * line;
      const row = arranged(group, width, pitch);
      const caption = { text: group.caption, role: group.role, look: 'term', place: 'middle' } as const;
      return [
        labelAt(box, { x: box.left + width / 2, y: top + 13 }, caption),
        row.marks({ ...box, left: box.left + (width - row.width) / 2 }, top + CAPTION + pitch / 2),
      ];
    });
  }

  let left = box.left;
  return groups.map((group, i) => {
    const [at, { caption: text, role }] = [{ ...box, left }, group];
    const row = arranged(group, i + 1 < groups.length ? 0.45 * width : box.right - left, SMALL);
    left += Math.max(row.width, WIDE_FONT * widthOf(text, 11)) + 16;
    return [
      labelAt(at, { x: at.left + 1, y: box.top + 11 }, { text, role, look: 'small' }),
      row.marks(at, box.top + CAPTION + SMALL / 2 - 1),
    ];
  });
}

/** The first of the held-out flips or rolls. */
export function laterRow(box: Box, { state, language }: Context, { readings }: Numbers, outcomes: number[]): unknown {
  const shown = outcomes.slice(0, Math.floor((box.right - box.left - 16) / SMALL));
  const y = box.top + CAPTION + SMALL / 2 - 1;
  const glyphs = shown.map((outcome, i) => {
    const at = { x: box.left + (i + 0.5) * SMALL, y };
    return state.object === 'coin' ? coin(at, outcome === 1, letterOf(outcome, language)) : die(at, outcome);
  });
  const text = words[language].later[state.object](readings);
  return [
    labelAt(box, { x: box.left + 1, y: box.top + 11 }, { text, role: 'truth', look: 'small' }),
    svg`<g class="truth">${glyphs}</g>`,
    labelAt(box, { x: box.left + shown.length * SMALL + 2, y: y + 4 }, { text: '⋯', look: 'muted' }),
  ];
}

/** The estimate, as a bar that heads and tails divide between them. */
export function sidesBar(box: Box, { language, shows }: Context, { map }: Numbers): unknown {
  const w = words[language];
  const f = panel(box, [0, 1], [0, 1]);
  const over = { y: 'top', dy: -6 } as const;
  const name = map ? (shows('map') ? 'MAP' : w.estimate) : w.noEstimate;
  const side = (k: number, p: number, x: 'left' | 'right', place: 'start' | 'end'): unknown =>
    label(f, { ...over, x, place, text: `${w.sides[k]} ${briefChance(p)}`, role: 'best', look: 'term' });
  const [tails = 0, heads = 0] = map ?? [];
  return [
    label(f, { ...over, x: 'middle', text: name, look: 'name', place: 'middle' }),
    band(f, { role: 'best', look: ['faint', 'outlined'] }),
    map && [
      band(f, { x: [0, heads], role: 'best', look: 'solid' }),
      side(1, heads, 'left', 'start'),
      side(0, tails, 'right', 'end'),
    ],
  ];
}
