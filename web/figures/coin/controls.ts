import { batchButtons, button, caption, cluster, menu, optionsOf, row, toggle } from '../../controls/buttons.ts';
import { numberBox } from '../../controls/number-box.ts';
import type { Quantity } from '../../controls/quantity.ts';
import { slider, sliders } from '../../controls/slider.ts';
import { headsIn } from '../../figure-kit/mystery-coin.ts';
import { quantitiesOf } from '../../figure-kit/quantities.ts';
import { nextSeed } from '../../state/fields.ts';
import { EXPERIMENTS, type Experiment } from './coins.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { fields, MOST_FLIPS } from './state.ts';
import { words } from './words.ts';

type Source = Experiment | 'mystery' | 'own';

export function controls(context: Context, { experiment, mystery }: Numbers, p: Quantity): unknown[] {
  const { lab, state, set, language, part } = context;
  const w = words[language];
  const quantity = quantitiesOf(context, fields);

  function startMystery(seed: number): void {
    const flips = fields.flips.initial;
    set({ seed, flips, heads: headsIn(lab, seed, 0, flips), reveal: false, zoom: false });
  }
  function choose(source: Source): void {
    if (source === 'mystery') startMystery(state.seed);
    else if (source !== 'own') set({ ...EXPERIMENTS[source], p: fields.p.initial, zoom: true, reveal: false });
  }
  const source = experiment ?? (mystery ? 'mystery' : 'own');
  const sources = optionsOf(w.coins).filter(([key]) => key !== 'own' || source === 'own');

  // A published total is left as it was published.
  const room = experiment ? 0 : MOST_FLIPS - state.flips;
  const flipButtons = batchButtons({ sizes: [1, 10, 100, 1000], one: w.flip, room }, (times) =>
    set(({ seed, heads, flips }) => ({ flips: flips + times, heads: heads + headsIn(lab, seed, flips, times) })),
  );

  const { count } = w.outcome[experiment === 'sameSide' ? 'same' : 'heads'];
  const heads = quantity('heads', count, 'data', { limits: { max: state.flips } });
  const flips = quantity('flips', w.flips, 'data', { limits: { min: state.heads } });
  const switchFor = (key: 'zoom' | 'coefficient' | 'reveal', disabled = false): unknown =>
    part(key, toggle, w[key], state[key] && !disabled, (on) => set({ [key]: on }), disabled);
  return [
    sliders(part('p', slider, { ...p, range: { ...fields.p, step: p.range.step } }, language, p.range)),
    row(
      part('flip', cluster, flipButtons),
      part(
        'counts',
        cluster,
        caption(count),
        numberBox(heads, language),
        caption(w.outOf),
        numberBox(flips, language),
        caption(w.flipsUnit),
      ),
    ),
    row(
      part(
        'coin',
        cluster,
        menu(w.coin, sources, source, choose),
        button(w.another, () => startMystery(nextSeed(state.seed))),
      ),
      row(switchFor('zoom'), switchFor('coefficient'), switchFor('reveal', !mystery)),
    ),
  ];
}
