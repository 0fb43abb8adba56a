import type { Declaration, StateOf } from '../../state/declaration.ts';
import { abrupt, choice, count, flag, number, numbers, optional, seed } from '../../state/fields.ts';

/** In a drawing, this value lifts the pen. */
export const PEN_UP = -1;
export const MOST_DRAWN = 3000;

/** The network on screen is what `steps` steps of training give, so the first five fields repeat a run.
 * They jump in a transition, since each value on the way would start a run of its own. */
export const fields = {
  /** The 784-128-10 network, or softmax regression. */
  model: choice('network', 'softmax'),
  /** The learning rate. */
  rate: abrupt(number(0.2, { min: 0.001, max: 100, step: 0.01 })),
  /** The weight decay: each step descends the mean loss plus (decay/2) Σw². */
  decay: abrupt(number(0, { min: 0, max: 0.1, step: 0.0001 })),
  /** The seed of the weights and the shuffles. */
  seed: seed(1),
  /** Batches trained on. */
  steps: abrupt(count(0, 10_000)),
  /** Train at full speed. */
  fast: flag(false),
  /** The charts close in on late training: from step 100, with the loss on a linear scale. */
  zoom: flag(false),
  /** The panel under the charts. */
  view: choice('digit', 'draw', 'mistakes', 'weights', 'confidence', 'temperature'),
  /** Divides the logits in that panel. Training and its charts are not changed. */
  temperature: number(1, { min: 0.2, max: 10, step: 0.05 }),
  /** Which held-out digit, counted from 0. */
  digit: abrupt(count(1, 9999)),
  /** x, y, x, y… from 0 to 100, with the pen lifted between strokes. */
  drawing: abrupt(optional(numbers([], { min: PEN_UP, max: 100, step: 1, whole: true }, 0, MOST_DRAWN))),
};

export type State = StateOf<typeof fields>;

export function strokesOf(drawing: number[] | null): number[][] {
  const strokes: number[][] = [[]];
  for (const value of drawing ?? []) {
    if (value === PEN_UP) strokes.push([]);
    else strokes.at(-1)?.push(value);
  }
  return strokes.filter((stroke) => stroke.length > 0);
}

export const declaration: Declaration<State> = {
  fields,
  history: ['drawing'],
  conflict: ({ drawing }) =>
    strokesOf(drawing).some((stroke) => stroke.length % 2 !== 0)
      ? { en: 'drawing must hold pairs of x and y.', ko: 'drawing 값은 x와 y의 쌍으로 이루어져야 합니다.' }
      : undefined,
};
