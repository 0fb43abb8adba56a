import { button, cluster, row } from '../../controls/buttons.ts';
import type { Quantity } from '../../controls/quantity.ts';
import { slider, sliders } from '../../controls/slider.ts';
import { snap } from '../../controls/snap.ts';
import type { View } from '../../figure-kit/figure.ts';
import { quantitiesOf } from '../../figure-kit/quantities.ts';
import { joined } from '../../figure-kit/sentences.ts';
import { clamp } from '../../plot/panel.ts';
import { within } from '../../state/fields.ts';
import formula from './formula.tex';
import { climb, type Numbers } from './measure.ts';
import type { Context, Part } from './parts.ts';
import { plot } from './plot.ts';
import { fields, type State } from './state.ts';
import { words } from './words.ts';

const STEP_MS = 160;

const ON_THE_BELL: Part[] = ['bell', 'map', 'mu-slice', 'sigma-slice', 'loss', 'formula'];

function sentence({ language, shows }: Context, { here, best, path, ending, readings }: Numbers): string {
  const w = words[language];
  if (shows('cats') && !ON_THE_BELL.some(shows)) return w.weights(readings);
  const withPeak = shows('mle');
  // A climb that is still bouncing may touch the peak by luck, but it has not arrived.
  const settled = ending === 'converged' || !path.slice(-3).some(({ overshot }) => overshot);
  if (withPeak && settled && best.logLikelihood - here.logLikelihood < 5e-4)
    return w.atBest(readings, shows('mu-slice') && shows('sigma-slice'));
  if (ending === 'left-domain') return w.leftDomain(readings);
  const onMap = within(fields.mu, here.params.mu) && within(fields.sigma, here.params.sigma);
  if (shows('map') && !onMap && path.some(({ overshot }) => overshot))
    return joined(w.offMap(readings), shows('climb') && w.retry);
  if (here.fell) return w.fell(readings);
  if (here.overshot) return w.overshot(readings);
  if (path.length > 1) return w.climbing(readings, withPeak);
  return joined(w.byHand(readings, withPeak), withPeak && shows('climb') && w.invitation);
}

function transport({ lab, set, language, player, part }: Context, { path, ending }: Numbers): unknown {
  const w = words[language];
  const taken = path.length - 1;
  const finished = ending !== 'out-of-steps' || taken === fields.steps.max;
  const onward = (state: State): Partial<State> | undefined =>
    state.steps < fields.steps.max && climb(lab, state, state.steps).ending === 'out-of-steps'
      ? { steps: state.steps + 1 }
      : undefined;
  return part(
    'climb',
    cluster,
    button(player.playing ? w.pause : w.run, () => (player.playing ? player.stop() : player.play(onward, STEP_MS)), {
      primary: true,
      disabled: finished,
    }),
    button(w.step, () => set({ steps: taken + 1 }), { disabled: finished }),
    button(w.back, () => set({ steps: taken - 1 }), { disabled: taken === 0 }),
    button(w.rewind, () => set({ steps: 0 }), { disabled: taken === 0 }),
  );
}

export function view(context: Context, numbers: Numbers): View {
  const { set, language, part } = context;
  const { params } = numbers.here;
  const w = words[language];
  const quantity = quantitiesOf(context, fields);

  // Moving the bell by hand makes where it is now the start of a new climb.
  const onMap = (key: 'mu' | 'sigma'): number => clamp(params[key], fields[key].min, fields[key].max);
  function parameter(key: 'mu' | 'sigma', name: string): Quantity {
    const best = numbers.best.params[key];
    const type = (value: number): void =>
      set(({ steps }) => ({ ...(steps > 0 && { mu: onMap('mu'), sigma: onMap('sigma'), steps: 0 }), [key]: value }));
    return quantity(key, name, 'model', {
      value: params[key],
      decimals: 3,
      // The peak lies between the stops of a drag or a key, so it takes the place of the nearest.
      set: (value) => type(value === snap(best, fields[key]) ? best : value),
      type,
    });
  }
  const [mu, sigma] = [parameter('mu', w.mean), parameter('sigma', w.deviation)];

  return {
    plot: plot(context, numbers, mu, sigma),
    formula: part('formula', formula, numbers.readings),
    controls: sliders(
      part('mu', slider, mu, language),
      part('sigma', slider, sigma, language),
      part('rate', slider, quantity('rate', w.rate, 'model'), language),
      row(transport(context, numbers)),
    ),
    sentence: sentence(context, numbers),
    credit: w.catsCredit,
  };
}
