import { html } from 'lit-html';
import { button, cluster, menu, optionsOf, row } from '../../controls/buttons.ts';
import { slider, sliders } from '../../controls/slider.ts';
import type { View } from '../../figure-kit/figure.ts';
import { pairsView } from '../../figure-kit/pairs/view.ts';
import { quantitiesOf } from '../../figure-kit/quantities.ts';
import { joined } from '../../figure-kit/sentences.ts';
import { typeset } from '../../figure-kit/truth-letter.ts';
import { rich } from '../../text/markup.ts';
import formula from './formula.tex';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { plot } from './plot.ts';
import { fields, type State } from './state.ts';
import { wordsFor } from './words.ts';

const note = (text: string): unknown => html`<p class="note">${rich(text)}</p>`;

function sentence({ state, language, shows }: Context, { best, atBest, few, readings }: Numbers): string {
  const w = wordsFor({ state, language });
  const hasTally = state.proportions !== 'none' && shows('proportions') && shows('probe');
  if (!shows('model')) return (hasTally ? w.tallied : w.dots)(readings);
  if (!shows('loss')) return (few && shows('factors') ? w.likely : w.curve)(readings);
  if (!shows('best')) return joined(w.scored(readings), few !== undefined && shows('losses') && w.worst(readings));
  if (!best) return w.separable(readings);
  return atBest ? w.atBest(readings) : `${w.scored(readings)} ${w.lower(readings)}`;
}

export function view(context: Context, numbers: Numbers): View {
  const { state, set, language, shows, part } = context;
  if (numbers.pairs) return pairsView(context, numbers.pairs, shows('midpoint'));
  const { best, readings } = numbers;
  const w = wordsFor({ state, language });
  const quantity = quantitiesOf(context, fields);
  const quantities = {
    slope: quantity('slope', w.slope, 'model', { decimals: 3 }),
    midpoint: quantity('midpoint', w.midpoint, 'model', { decimals: 3 }),
    weight: quantity('weight', w.weight, 'data'),
  };
  const fit = (): void => best && set({ slope: best.slope, midpoint: -best.intercept / best.slope });
  return {
    plot: plot(context, numbers, quantities),
    legend: shows('scatter') && shows('model') && part('probe', note, w.probe(readings, shows('loss'))),
    formula: part('formula', typeset, formula, readings, state['truth-letter']),
    controls: sliders(
      (['slope', 'midpoint', 'weight'] as const).map((name) => part(name, slider, quantities[name], language)),
      row(
        cluster(
          part('best-fit', button, w.bestFit, fit, { primary: true, disabled: !best }),
          part('cats', menu<State['cats']>, w.cats, optionsOf(w.groups), state.cats, (cats) => set({ cats })),
        ),
      ),
    ),
    sentence: sentence(context, numbers),
    credit: w.catsCredit,
  };
}
