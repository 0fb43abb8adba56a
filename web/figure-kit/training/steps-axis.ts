// Steps are drawn on a log scale, so that the first few are as plain as the last.
import { xAxis } from '../../plot/axes.ts';
import type { Panel } from '../../plot/panel.ts';
import { short } from '../../text/format.ts';
import type { Language } from '../../text/language.ts';
import { trainingWords } from './words.ts';

/** Step 0 has no log, so it stands a little to the left of step 1. */
export const place = (steps: number): number => Math.log10(Math.max(steps, 0.4));

const stepsTick = (log: number): string => short(Math.round(10 ** log));

export const stepsAxis = (f: Panel, ticks: number[], language: Language): unknown =>
  xAxis(f, trainingWords[language].stepsAxis, { ticks: ticks.map(place), print: stepsTick });
