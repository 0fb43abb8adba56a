import { html } from 'lit-html';
import { button, cluster, menu, optionsOf, row } from '../../controls/buttons.ts';
import { slider, sliders } from '../../controls/slider.ts';
import type { View } from '../../figure-kit/figure.ts';
import type { PairNumbers } from '../../figure-kit/pairs/measure.ts';
import { pairsView } from '../../figure-kit/pairs/view.ts';
import { quantitiesOf } from '../../figure-kit/quantities.ts';
import { joined } from '../../figure-kit/sentences.ts';
import { typeset } from '../../figure-kit/truth-letter.ts';
import { within } from '../../state/fields.ts';
import { rich } from '../../text/markup.ts';
import formula from './formula.tex';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import penalty from './penalty.tex';
import { plot } from './plot.ts';
import { priorSentence, scores, strength } from './prior.ts';
import { fields, type State } from './state.ts';
import { wordsFor } from './words.ts';

const note = (text: string): unknown => html`<p class="note">${rich(text)}</p>`;

/** With no prior yet, the model is still compared with the MLE. */
const speaksOfPrior = ({ state, shows }: Context, { hasPrior, pairs }: Numbers): boolean =>
  hasPrior && shows('best') && (Boolean(state.decay) || (!pairs && !shows('model')));

function sentence(context: Context, numbers: Numbers): string {
  if (speaksOfPrior(context, numbers)) return priorSentence(context, numbers);
  const { state, language, shows } = context;
  const { best, atBest, few, readings } = numbers;
  const w = wordsFor({ state, language });
  const hasTally = state.proportions !== 'none' && shows('proportions') && shows('probe');
  if (!shows('model')) return (hasTally ? w.tallied : w.dots)(readings);
  if (!shows('loss')) return (few && shows('factors') ? w.likely : w.curve)(readings);
  if (!shows('best')) return joined(w.scored(readings), few !== undefined && shows('losses') && w.worst(readings));
  if (!best) return w.separable(readings);
  return atBest ? w.atBest(readings) : `${w.scored(readings)} ${w.lower(readings)}`;
}

function legend(context: Context, numbers: Numbers): unknown {
  const { shows, part } = context;
  if (!shows('scatter')) return false;
  if (shows('model')) return part('probe', note, wordsFor(context).probe(numbers.readings, shows('loss')));
  return numbers.hasPrior && part('best', note, scores(context, numbers));
}

/** It stays while the slider is at 0, so that the slider does not move under the finger. */
const penalised = ({ part }: Context, { hasPrior, readings }: Numbers): unknown =>
  hasPrior ? part('formula', penalty, readings) : '';

function ownView(context: Context, numbers: Numbers, pairs: PairNumbers): View {
  const plain = pairsView(context, pairs, context.shows('midpoint'));
  if (!numbers.hasPrior) return plain;
  return {
    ...plain,
    formula: plain.formula && [plain.formula, penalised(context, numbers)],
    controls: [sliders(strength(context)), plain.controls],
    sentence: speaksOfPrior(context, numbers) ? priorSentence(context, numbers) : plain.sentence,
  };
}

export function view(context: Context, numbers: Numbers): View {
  const { state, set, language, shows, part } = context;
  if (numbers.pairs) return ownView(context, numbers, numbers.pairs);
  const { best, readings } = numbers;
  const w = wordsFor({ state, language });
  const quantity = quantitiesOf(context, fields);
  const quantities = {
    slope: quantity('slope', w.slope, 'model', { decimals: 3 }),
    midpoint: quantity('midpoint', w.midpoint, 'model', { decimals: 3 }),
    weight: quantity('weight', w.weight, 'data'),
  };
  const goal = best && { slope: best.slope, midpoint: -best.intercept / best.slope };
  // A very weak or very strong prior takes the best curve beyond the sliders.
  const reachable = goal && within(fields.slope, goal.slope) && within(fields.midpoint, goal.midpoint);
  const fit = (): void => goal && set(goal);
  return {
    plot: plot(context, numbers, quantities),
    legend: legend(context, numbers),
    formula: shows('formula') && [
      part('formula', typeset, formula, readings, state['truth-letter']),
      penalised(context, numbers),
    ],
    controls: sliders(
      (['slope', 'midpoint', 'weight'] as const).map((name) => part(name, slider, quantities[name], language)),
      numbers.hasPrior ? strength(context) : '',
      row(
        cluster(
          part('best-fit', button, w.bestFit, fit, { primary: true, disabled: !reachable }),
          part('cats', menu<State['cats']>, w.cats, optionsOf(w.groups), state.cats, (cats) => set({ cats })),
        ),
      ),
    ),
    sentence: sentence(context, numbers),
    credit: w.catsCredit,
  };
}
