import { slider, sliders } from '../../controls/slider.ts';
import type { View } from '../../figure-kit/figure.ts';
import { quantitiesOf } from '../../figure-kit/quantities.ts';
import { joined } from '../../figure-kit/sentences.ts';
import { clamp } from '../../plot/panel.ts';
import formula from './formula.tex';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { plot } from './plot.ts';
import { fields } from './state.ts';
import { words } from './words.ts';

function sentence({ state, language, shows }: Context, { thin, readings }: Numbers): string {
  const w = words[language];
  const hasHeight = shows('height') && thin;
  if (state.zoom && shows('cats') && !shows('area')) return w.counted(readings);
  if (!shows('area'))
    return shows('interval') ? joined(w.range(readings), hasHeight && w.heightAt(readings)) : w.bell(readings);
  return state.from === state.to
    ? joined(w.noWidth, hasHeight && w.stillHigh(readings))
    : joined(w.share(readings), shows('density') && w.shaded(readings));
}

export function view(context: Context, numbers: Numbers): View {
  const { state, language, shows, part } = context;
  const { bell, readings } = numbers;
  const w = words[language];
  const quantity = quantitiesOf(context, fields);
  const [low, high] = state.zoom ? numbers.closeUp : [fields.from.min, fields.to.max];
  // Among the cats, an end moves a whole column at a time.
  const range = state.zoom && shows('cats') ? { ...fields.from, step: numbers.column } : fields.from;
  const quantities = {
    from: quantity('from', w.from, 'data', {
      range,
      limits: { min: clamp(low, range.min, state.from), max: state.to },
    }),
    to: quantity('to', w.to, 'data', { range, limits: { min: state.from, max: clamp(high, state.to, range.max) } }),
    mu: quantity('mu', w.mean, 'model'),
    sigma: quantity('sigma', w.deviation, 'model'),
  };
  return {
    plot: plot(context, numbers, quantities),
    formula: part('formula', formula, readings),
    controls: sliders(
      (['from', 'to', 'mu', 'sigma'] as const).map((key) => part(key, slider, quantities[key], language)),
    ),
    sentence: joined(sentence(context, numbers), shows('one') && bell.peak >= 1.005 && w.aboveOne(readings)),
  };
}
