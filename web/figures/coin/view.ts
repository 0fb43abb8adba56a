import { tickStep } from 'd3-array';
import type { View } from '../../figure-kit/figure.ts';
import { quantitiesOf } from '../../figure-kit/quantities.ts';
import { legend } from '../../plot/legend.ts';
import { controls } from './controls.ts';
import formulas from './formulas.set.tex';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { plot } from './plot.ts';
import { fields, tracedWith } from './state.ts';
import { words } from './words.ts';

function sentence({ state, language, shows }: Context, { best, log, slope, readings }: Numbers): string {
  const w = words[language];
  if (readings.case === 'empty') return w.empty;
  // Without its mark, the sentence must not give the MLE away.
  if (!shows('mle')) return w.likelihood(readings, shows('log'));
  const hasTangent = shows('log') && shows('tangent');
  if (log === -Infinity) return w.impossible(readings, shows('log'));
  if (readings.case === 'boundary') return w.boundary(readings, hasTangent);
  if (state.p === best) return w.atBest(readings, hasTangent);
  if (readings.ratio === '1.00' || readings.ratio === '1') return w.nearBest(readings);
  return hasTangent ? `${w.ratio(readings)} ${w.uphill(slope > 0)}` : w.ratio(readings);
}

function formula({ state, shows }: Context, { readings }: Numbers): unknown {
  const plotted = (['likelihood', 'log'] as const).filter(shows);
  return (plotted.length > 0 ? plotted : ['likelihood', 'log']).map((name) =>
    formulas[state.coefficient ? `${name}-any-order` : name]?.(readings),
  );
}

export function view(context: Context, numbers: Numbers): View {
  const { state, set, language, shows } = context;
  const {
    readings,
    experiment,
    visible: [min, max],
  } = numbers;
  const w = words[language];
  // Zoomed in, a drag stays within the picture and takes finer steps.
  const range = { min, max, step: 10 ** Math.floor(Math.log10(tickStep(min, max, 100))) };
  const p = quantitiesOf(context, fields)('p', w.p, 'model', {
    range,
    decimals: 6,
    set: (value) => set((latest) => ({ p: value, traced: tracedWith(latest.traced, latest.p, value) })),
  });
  const band = numbers.assured ? w.interval : w.band;
  const hasBand = state.flips > 0 && shows('interval') && (shows('likelihood') || shows('log'));
  return {
    plot: plot(context, numbers, p),
    legend: legend(
      hasBand && ['band best', band(readings)],
      shows('area') && shows('likelihood') && ['data', w.area(readings)],
    ),
    formula: shows('formula') && formula(context, numbers),
    controls: controls(context, numbers, p),
    sentence: sentence(context, numbers),
    credit: experiment && w.credits[experiment],
  };
}
