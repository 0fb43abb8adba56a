import { button, cluster, optionsOf, row, segments } from '../../controls/buttons.ts';
import { slider, sliders } from '../../controls/slider.ts';
import type { View } from '../../figure-kit/figure.ts';
import { quantitiesOf } from '../../figure-kit/quantities.ts';
import { joined } from '../../figure-kit/sentences.ts';
import { PRIOR_STRENGTH, strengthSlider } from '../../figure-kit/strength.ts';
import { legend } from '../../plot/legend.ts';
import { nextSeed } from '../../state/fields.ts';
import formula from './formula.tex';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { plot } from './plot.ts';
import { fields, type State } from './state.ts';
import { words } from './words.ts';

function sentence({ state, language, shows }: Context, { isUnique, readings }: Numbers): string {
  const w = words[language];
  if (!isUnique) return joined(w.tooMany(readings), shows('fit') && w.three);
  const { largestWeight } = readings;
  return joined(
    (shows('held-out') ? w.judged : w.trained)(readings, state.decay > 0),
    (shows('weights') || shows('prior')) && !!largestWeight && w.largestIs(largestWeight),
  );
}

export function view(context: Context, numbers: Numbers): View {
  const { state, set, language, shows, part } = context;
  const w = words[language];
  const quantity = quantitiesOf(context, fields);
  const decay = quantity('decay', `${PRIOR_STRENGTH[language]} $λ$`, 'model');
  const hasFit = shows('fit');
  return {
    plot: plot(context, numbers, decay),
    legend: legend(
      (hasFit || shows('losses')) && ['point data', w.training],
      (hasFit || shows('losses')) && shows('held-out') && ['hollow truth', w.heldOut],
      hasFit && ['rule best', w.fit],
      hasFit && shows('truth') && ['broken truth', w.truth],
    ),
    formula: part('formula', formula, numbers.readings),
    controls: sliders(
      part('degree', slider, quantity('degree', w.degree, 'model'), language),
      part('decay', strengthSlider, decay, fields.decay.step, fields.decay.max, language),
      row(
        cluster(part('new-points', button, w.newPoints, () => set(({ seed }) => ({ seed: nextSeed(seed), y: null })))),
        cluster(
          part('against', segments<State['against']>, w.against, optionsOf(w.axes), state.against, (against) =>
            set({ against }),
          ),
        ),
      ),
    ),
    sentence: sentence(context, numbers),
  };
}
