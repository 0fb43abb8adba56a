// What the regression and logistic figures show for the learner's own pairs, in whatever units.

import { html, nothing } from 'lit-html';
import { button, cluster, row } from '../../controls/buttons.ts';
import type { Quantity } from '../../controls/quantity.ts';
import { slider, sliders } from '../../controls/slider.ts';
import { clamp } from '../../plot/panel.ts';
import { precise, short, term } from '../../text/format.ts';
import type { Language } from '../../text/language.ts';
import { rich } from '../../text/markup.ts';
import type { View } from '../figure.ts';
import { ownWords } from '../own-words.ts';
import { table } from '../table.ts';
import { decimalsFor } from '../tracks.ts';
import { typeset } from '../truth-letter.ts';
import formulas from './formulas.set.tex';
import { denoised, type Kind, type PairNumbers } from './measure.ts';
import type { Context } from './parts.ts';
import { plot } from './plot.ts';
import { printError, printLine } from './readings.ts';
import { COEFFICIENT } from './state.ts';
import { words } from './words.ts';

const SYMBOLS: Record<string, string> = { slope: '$a$', intercept: '$b$', sigma: '$σ$', scale: '$s$' };

function sentence({ language, shows }: Context, { x, kind, fit, error, leastError = 0 }: PairNumbers): string {
  const w = words[language];
  const [own, least] = [printError(error), printError(leastError)];
  const hasLoss = shows('model') && shows('loss');
  if (!shows('best')) return hasLoss ? w.scored(w.errors[kind], own) : w.dots(short(x.length));
  if (fit.status === 'no-maximum') return kind === 'logistic' ? w.separable : w.perfect;
  if (fit.status !== 'ok') return fit.status === 'not-unique' ? w.notUnique : w.unfinished;
  if (!hasLoss) return w.dashed;
  return own === least ? w.atBest(w.errors[kind], own) : `${w.scored(w.errors[kind], own)} ${w.lower(least)}`;
}

function estimates(fit: PairNumbers['fit'], kind: Kind, language: Language): unknown {
  // A fit with a prior has no intervals.
  if (fit.status !== 'ok' || Object.keys(fit.intervals).length === 0) return nothing;
  const w = ownWords[language];
  const assured = 'slope' in fit.confidenceIntervals;
  const note = !assured ? 'few' : kind === 'normal' ? 'exact' : 'profile';
  const rows = Object.entries(fit.params).map(([key, value]) => {
    const [low = 0, high = 0] = (fit.confidenceIntervals[key] ?? fit.intervals[key] ?? []) as number[];
    const print = (at: number): string => precise(at, 4, (high - low) / 40);
    return [SYMBOLS[key] ?? key, `{best|${print(value)}}`, w.between(print(low), print(high))].map(rich);
  });
  return html`${table([w.parameter, w.estimate, assured ? w.interval : w.roughInterval], rows)}<p class="aside">${words[language].notes[note]}</p>`;
}

/** Each figure has its own name for the part that is here the height's slider, so it says whether that is on show. */
export function pairsView(context: Context, numbers: PairNumbers, hasHeight: boolean, more: unknown = nothing): View {
  const { state, set, language, room, part } = context;
  const { kind, line, pivot, middle, best, fit } = numbers;
  const w = words[language];
  function through(slope: number, height: number): void {
    const intercept = denoised(height - slope * pivot, height);
    set({ line: [slope, intercept].map((value) => clamp(value, COEFFICIENT.min, COEFFICIENT.max)) });
  }
  const quantity = (name: string, value: number, range: Quantity['range'], setValue: Quantity['set']): Quantity => ({
    name,
    role: 'model',
    value,
    range,
    decimals: decimalsFor(range),
    set: setValue,
  });
  const slope = quantity(w.slope, line.slope, numbers.slopes, (next) => through(next, middle));
  const height = quantity(w.height, middle, numbers.heights, (next) => through(line.slope, next));
  const printed = printLine(numbers, line);
  const readings = { ...printed, intercept: term(printed.intercept), error: printError(numbers.error) };
  const usable = fit.status === 'not-converged' ? undefined : best;
  const sliderFor = (each: Quantity): unknown =>
    slider({ ...each, range: { ...COEFFICIENT, step: each.range.step } }, language, each.range);
  const goToBest = (): void => usable && set({ line: [usable.slope, usable.intercept] });
  const [formula, mean] = [formulas[kind], precise(pivot, 5, (numbers.across[1] - numbers.across[0]) / 100)];
  return {
    title: w.titles[kind === 'logistic' ? 'logistic' : 'line'],
    plot: plot(context, numbers, slope, height),
    formula: formula && part('formula', typeset, formula, readings, state['truth-letter'] ?? 'p'),
    controls: [
      sliders(part('slope', sliderFor, slope), hasHeight ? sliderFor(height) : ''),
      row(cluster(part('best-fit', button, w.bestFit, goToBest, { primary: true, disabled: !usable }), more)),
    ],
    sentence: sentence(context, numbers),
    extra: [
      part('estimates', estimates, fit, kind, language),
      hasHeight && room === undefined ? html`<p class="aside for-sliders">${rich(w.heightAt(mean))}</p>` : '',
    ],
    sharing: ownWords[language].carried,
  };
}
