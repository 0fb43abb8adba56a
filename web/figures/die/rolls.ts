// The dice as they fell: a table of them when they have the picture to themselves, and otherwise a line.
import { greatest, range } from 'd3-array';
import { svg } from 'lit-html';
import { die } from '../../plot/glyphs/die.ts';
import { labelAt, widthOf } from '../../plot/labels.ts';
import { movesOn } from '../../plot/motion.ts';
import type { Box, Point } from '../../plot/panel.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { words } from './words.ts';

/** Pixels for each die of a line, for the largest on a table, and for the words under that. */
const [PITCH, LARGEST, LAST_LINE] = [24, 84, 28];

/** In from the left, over and over, with two bounces. */
const tumble = (size: number): Keyframe[] =>
  [0.5, 0, 0.25, 0, 0.08, 0].map((height, i) => {
    const toGo = (1 - i / 5) ** 2;
    return {
      opacity: Math.min(i, 1),
      transform: `translate(${-0.6 * size * toGo}px, ${-size * height}px) rotate(${-400 * toGo}deg)`,
    };
  });

/** The last few rolls. Each keeps its element for as long as it is on show, so that only new ones tumble. */
function dice({ state }: Context, { latest, rolls }: Numbers, most: number, size: number, at: (i: number) => Point) {
  const shown = latest.slice(Math.max(0, latest.length - most));
  const first = rolls - shown.length;
  return range(shown.length).map((slot) => {
    const i = (slot + shown.length - (first % shown.length)) % shown.length;
    const { x, y } = at(i);
    const timing = { duration: 620, delay: 30 * (i % 10), fill: 'backwards', atFirst: true } as const;
    return svg`<g class="data" transform="translate(${x} ${y})"><g class="rolled"
      ${movesOn(`${state.die} ${state.seed} ${first + i}`, tumble(size), timing)}>${die({ x: 0, y: 0 }, shown[i] ?? 0, size)}</g></g>`;
  });
}

export function line(box: Box, context: Context, numbers: Numbers): unknown {
  const text = words[context.language].rollCount(numbers.readings);
  // The count has room to grow, so that the dice stay where they are.
  const left = Math.max(widthOf(text), 72) + 4;
  const most = Math.min(Math.floor((box.right - left) / PITCH), 20);
  const y = box.top + 12;
  return [
    labelAt(box, { x: 0, y: y + 4 }, { text, role: 'data', look: 'term' }),
    dice(context, numbers, most, 21, (i) => ({ x: left + (i + 0.5) * PITCH, y })),
  ];
}

export function table(box: Box, context: Context, numbers: Numbers): unknown {
  const { latest, rolls, readings } = numbers;
  const w = words[context.language];
  const [width, height] = [box.right - box.left, box.bottom - box.top - LAST_LINE];
  // Room is made ten at a time, so that a single roll seldom moves the others.
  const places = 10 * Math.ceil(Math.max(1, latest.length) / 10);
  const pitchOf = (columns: number): number => Math.min(LARGEST, width / columns, height / Math.ceil(places / columns));
  const columns = greatest([5, 6, 10, 20], pitchOf) ?? 10;
  const [pitch, rows] = [pitchOf(columns), Math.ceil(latest.length / columns)];
  const [middle, top] = [box.left + width / 2, box.top + (height - rows * pitch) / 2];
  const text =
    latest.length > 0 && latest.length < rolls ? w.lastRolls(latest.length, readings) : w.rollCount(readings);
  return [
    dice(context, numbers, latest.length, 0.88 * pitch, (i) => ({
      x: middle + ((i % columns) - (columns - 1) / 2) * pitch,
      y: top + (Math.floor(i / columns) + 0.5) * pitch,
    })),
    labelAt(
      box,
      { x: middle, y: top + rows * pitch + 20 },
      { text, role: 'data', look: ['term', 'large'], place: 'middle' },
    ),
  ];
}
