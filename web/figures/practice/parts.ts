import type { ViewContext } from '../../figure-kit/figure.ts';
import type { State } from './state.ts';

export const parts = {
  /** The exercise, report or worksheet that `mode` asks for. */
  exercise: 'panel',
  /** The tabs. */
  mode: 'control',
  /** The choice of topic, and Another. */
  topic: 'control',
  /** The choice of lessons for a test or a worksheet. For a worksheet, `topic` shows it too. */
  lessons: 'control',
  /** What this tab is for, or how it went. */
  sentence: 'text',
} as const;

export type Part = keyof typeof parts;
export type Context = ViewContext<State, Part>;

export const compact: Part[] = ['exercise'];
