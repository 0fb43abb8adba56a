import { button, cluster, optionsOf, row, segments } from '../../controls/buttons.ts';
import { slider, sliders } from '../../controls/slider.ts';
import type { View } from '../../figure-kit/figure.ts';
import { pairsView } from '../../figure-kit/pairs/view.ts';
import { quantitiesOf } from '../../figure-kit/quantities.ts';
import { joined } from '../../figure-kit/sentences.ts';
import formula from './formula.tex';
import formulaLaplace from './formula-laplace.tex';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { plot } from './plot.ts';
import { fields, type State } from './state.ts';
import { words } from './words.ts';

/** How the line does, and how the best does if that is on show. */
function verdict({ state, language, shows }: Context, { atBest, few, readings }: Numbers): string {
  const w = words[language];
  const error = w.errors[state.noise];
  const hasNll = shows('loss-curve') && shows('nll');
  if (few && shows('model') && shows('heights') && !shows('loss')) return w.likely(readings);
  if (!shows('model') || !shows('loss'))
    return joined((shows('model') ? w.line : w.dots)(readings), shows('best') && w.bestLine(readings));
  if (!shows('best')) return w.scored(readings, error, hasNll);
  if (atBest) return w.atBest(readings, error, hasNll);
  return `${w.scored(readings, error, hasNll)} ${hasNll ? w.together : w.lower(readings)}`;
}

function sentence(context: Context, numbers: Numbers): string {
  const { state, language, shows } = context;
  const { atBest, readings } = numbers;
  const [w, fit] = [words[language], verdict(context, numbers)];
  if (state.outlier === fields.outlier.initial || numbers.few || !shows('best')) return fit;
  return joined((readings.bestSlope === readings.untouchedSlope ? w.unmoved : w.pulled)(readings), atBest && fit);
}

export function view(context: Context, numbers: Numbers): View {
  const { state, set, language, shows, part } = context;
  const w = words[language];
  const noises = part('noise', segments<State['noise']>, w.noise, optionsOf(w.noises), state.noise, (noise) =>
    set({ noise }),
  );
  if (numbers.pairs) return pairsView(context, numbers.pairs, shows('intercept'), noises);
  const quantity = quantitiesOf(context, fields);
  const quantities = {
    slope: quantity('slope', w.slope, 'model', { decimals: 3 }),
    intercept: quantity('intercept', w.intercept, 'model', { decimals: 3 }),
    outlier: quantity('outlier', w.outlier, 'data'),
  };
  return {
    plot: plot(context, numbers, quantities),
    formula: part('formula', state.noise === 'normal' ? formula : formulaLaplace, numbers.readings),
    controls: sliders(
      (['slope', 'intercept'] as const).map((name) => part(name, slider, quantities[name], language)),
      numbers.few ? '' : part('outlier', slider, quantities.outlier, language),
      row(
        cluster(
          part('best-fit', button, w.bestFit, () => set(numbers.best), { primary: true }),
          noises,
        ),
      ),
      // A lesson narrows the cats to make one point. This is the way back.
      state.cats === 'all' ? '' : row(cluster(part('cats', button, w.allCats, () => set({ cats: 'all' })))),
    ),
    sentence: sentence(context, numbers),
    credit: w.catsCredit,
  };
}
