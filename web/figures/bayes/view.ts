import { button, cluster, row, toggle } from '../../controls/buttons.ts';
import { slider, sliders } from '../../controls/slider.ts';
import type { View } from '../../figure-kit/figure.ts';
import { quantitiesOf } from '../../figure-kit/quantities.ts';
import { joined } from '../../figure-kit/sentences.ts';
import formula from './formula.tex';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { plot } from './plot.ts';
import { fields } from './state.ts';
import { words } from './words.ts';

function sentence({ state, language, shows }: Context, { mle, map, curve, readings }: Numbers): string {
  const w = words[language];
  const hasHeights = shows('areas') || (shows('bells') && shows('likelihoods'));
  if (shows('posterior') || shows('formula') || (curve && shows('curve'))) {
    if (state.prior === 0 || state.prior === 1) return joined(w.posterior(readings), w.certain);
    const overruled = hasHeights && mle && map && mle !== map ? w.overruled(w.sex[mle], w.sex[map]) : false;
    return joined(w.posterior(readings), overruled);
  }
  return joined(
    shows('cats') && w.counts(readings),
    (hasHeights ? w.likelihoods : w.weighs)(readings),
    shows('areas') && w.areas(readings),
  );
}

export function view(context: Context, numbers: Numbers): View {
  const { state, set, language, part } = context;
  const w = words[language];
  const quantity = quantitiesOf(context, fields);
  const weight = quantity('weight', w.weight, 'data');
  const prior = quantity('prior', w.prior, 'model', { decimals: 3 });
  return {
    plot: plot(context, numbers, weight, prior),
    formula: part('formula', formula, numbers.readings),
    controls: sliders(
      part('weight', slider, weight, language),
      part('prior', slider, prior, language),
      row(
        cluster(
          part('real-prior', button, w.realPrior, () => set({ prior: fields.prior.initial })),
          part('every-weight', toggle, w.everyWeight, state.curve, (curve) => set({ curve })),
        ),
      ),
    ),
    sentence: sentence(context, numbers),
    credit: w.catsCredit,
  };
}
