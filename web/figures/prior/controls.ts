import { batchButtons, button, caption, cluster, optionsOf, row, segments } from '../../controls/buttons.ts';
import { numberBox } from '../../controls/number-box.ts';
import type { Quantity } from '../../controls/quantity.ts';
import { sliders } from '../../controls/slider.ts';
import { snap } from '../../controls/snap.ts';
import { steppedSlider } from '../../controls/stepped-slider.ts';
import { headsIn } from '../../figure-kit/mystery-coin.ts';
import { quantitiesOf } from '../../figure-kit/quantities.ts';
import { nextSeed } from '../../state/fields.ts';
import type { Coin, Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { fields, MOST_TRIALS, type State } from './state.ts';
import { words } from './words.ts';

const STOPS = [0, 0.1, 0.2, 0.3, 0.5, 0.7, 1, 1.5, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50, 100];

export type Grips = Record<'strength' | 'peak', Quantity>;

/** Moving either one takes over from an α or a β that was given, starting from the nearest prior that they can make. */
export function gripsOf({ set, language }: Context, { coin, strength }: Numbers): Grips {
  const peak = coin?.prior.peak ?? fields.peak.initial;
  const takenOver = ({ alpha, beta }: State): Partial<State> =>
    coin && (alpha !== null || beta !== null)
      ? { alpha: null, beta: null, peak, strength: snap(strength, fields.strength) }
      : {};
  const grip = (key: keyof Grips, value: number): Quantity => ({
    name: words[language][key],
    role: 'model',
    value,
    range: fields[key],
    decimals: 2,
    set: (next) => set((latest) => ({ ...takenOver(latest), [key]: next })),
  });
  return { strength: grip('strength', strength), peak: grip('peak', peak) };
}

function coinBoxes(context: Context, { prior }: Coin): unknown[] {
  const { state, set, language, part } = context;
  const w = words[language];
  const quantity = quantitiesOf(context, fields);
  const shapeBox = (key: 'alpha' | 'beta', name: string): unknown[] => [
    caption(name),
    numberBox(
      {
        name,
        role: 'model',
        value: prior[key],
        range: { min: 0.001, max: fields[key].max, step: fields[key].step },
        decimals: 3,
        set: (value) => set({ alpha: prior.alpha, beta: prior.beta, [key]: value }),
      },
      language,
    ),
  ];
  return [
    part(
      'counts',
      cluster,
      caption(w.heads),
      numberBox(quantity('heads', w.heads, 'data', { limits: { max: state.flips } }), language),
      caption(w.outOf),
      numberBox(quantity('flips', w.flips, 'data', { limits: { min: state.heads } }), language),
      caption(w.flipsUnit),
    ),
    part('shape', cluster, caption(w.shape), shapeBox('alpha', '$α$'), shapeBox('beta', '$β$')),
  ];
}

export function controls(context: Context, { coin }: Numbers, { strength }: Grips): unknown[] {
  const { lab, state, set, language, part } = context;
  const w = words[language];
  const room = MOST_TRIALS - (coin ? state.flips : state.rolls);
  const more = batchButtons({ sizes: [1, 10, 100, 1000], one: w.more[state.object], room }, (times) =>
    set(({ seed, heads, flips, rolls }) =>
      coin ? { flips: flips + times, heads: heads + headsIn(lab, seed, flips, times) } : { rolls: rolls + times },
    ),
  );
  function newCoin(): void {
    const [seed, flips] = [nextSeed(state.seed), fields.flips.initial];
    set({ seed, flips, heads: headsIn(lab, seed, 0, flips) });
  }
  return [
    sliders(part('strength', steppedSlider, strength, STOPS, language)),
    row(
      part('flip', cluster, more),
      part(
        'object',
        cluster,
        segments(w.object, optionsOf(w.objects), state.object, (object) => set({ object })),
        coin ? button(w.another, newCoin) : '',
      ),
    ),
    coin ? row(...coinBoxes(context, coin)) : '',
  ];
}
