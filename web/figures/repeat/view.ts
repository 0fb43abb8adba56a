import { batchButtons, button, caption, cluster, row, toggle } from '../../controls/buttons.ts';
import { numberBox } from '../../controls/number-box.ts';
import { slider, sliders } from '../../controls/slider.ts';
import type { View } from '../../figure-kit/figure.ts';
import { quantitiesOf } from '../../figure-kit/quantities.ts';
import { joined } from '../../figure-kit/sentences.ts';
import { nextSeed } from '../../state/fields.ts';
import formula from './formula.tex';
import formulaUnbiased from './formula-unbiased.tex';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { plot } from './plot.ts';
import { fields } from './state.ts';
import { words } from './words.ts';

function sentence({ state, language, shows }: Context, { readings }: Numbers): string {
  const w = words[language];
  const hasPile = shows('means') || shows('variances');
  if (!hasPile && shows('intervals')) return joined(w.reach(readings), shows('truth') && w.catches(readings));
  if (!hasPile && shows('sample') && shows('distances') && state.centre !== null) return w.distance(readings);
  if (!hasPile && shows('sample')) return joined(w.sample(readings), shows('fit') && w.fitted(readings));
  if (state.samples === 1) return w.one;
  if (!shows('average')) return w.piles(readings);
  const [estimate, average, longRun] =
    shows('means') && !shows('variances')
      ? [w.estimates.mean, readings.averageMean, w.exact(readings.mu)]
      : state.unbiased
        ? [w.estimates.corrected, readings.averageVariance, w.exact(readings.variance)]
        : [w.estimates.variance, readings.averageVariance, w.short(readings)];
  return joined(w.averages(readings, estimate, average), shows('truth') && longRun);
}

function controls(context: Context): unknown[] {
  const { state, set, language, shows, part } = context;
  const w = words[language];
  const quantity = quantitiesOf(context, fields);
  const room = fields.samples.max - state.samples;
  const draws = batchButtons({ sizes: [1, 100, 1000], one: w.draw, room }, (count) =>
    set(({ samples }) => ({ samples: samples + count })),
  );
  const restart = (): void => set({ samples: 1, seed: nextSeed(state.seed) });
  return [
    sliders([
      part('size', slider, quantity('size', w.size, 'data'), language),
      part('z', slider, quantity('z', w.z, 'best'), language),
    ]),
    row(
      cluster(shows('draw') ? draws : '', part('restart', button, w.restart, restart)),
      cluster(
        shows('samples') ? [caption(w.samples), numberBox(quantity('samples', w.samples, 'data'), language)] : '',
        part('unbiased', toggle, w.unbiased, state.unbiased, (unbiased) => set({ unbiased })),
      ),
    ),
  ];
}

export function view(context: Context, numbers: Numbers): View {
  return {
    plot: plot(context, numbers),
    formula: context.part('formula', context.state.unbiased ? formulaUnbiased : formula, numbers.readings),
    controls: controls(context),
    sentence: sentence(context, numbers),
  };
}
