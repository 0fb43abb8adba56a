import type { ViewContext } from '../../figure-kit/figure.ts';
import type { State } from './state.ts';

export const parts = {
  /** The coin's outcomes, as rectangles. */
  coin: 'panel',
  /** The die's outcomes, as rectangles. */
  die: 'panel',
  /** The surprise of heads at every p. With `coin`, it runs through the corner of that rectangle. */
  curve: 'panel',
  /** Each rectangle's height, as a number. */
  surprise: 'layer',
  /** The line at the mean surprise. */
  average: 'layer',
  /** H, as a number. */
  entropy: 'layer',
  /** H as a sum of areas. */
  formula: 'text',
  /** The slider for the coin. */
  heads: 'control',
  /** The slider for the die's six. */
  six: 'control',
  /** The boxes for all six faces. */
  faces: 'control',
  /** Nats or bits. */
  unit: 'control',
  /** The button that makes them fair. */
  fair: 'control',
  /** What the numbers mean. */
  sentence: 'text',
} as const;

export type Part = keyof typeof parts;
export type Context = ViewContext<State, Part>;

export const compact: Part[] = ['coin', 'surprise', 'average', 'entropy', 'heads', 'unit'];
