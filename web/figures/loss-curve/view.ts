import { button, cluster, row, toggle } from '../../controls/buttons.ts';
import type { Quantity } from '../../controls/quantity.ts';
import { slider, sliders } from '../../controls/slider.ts';
import type { View } from '../../figure-kit/figure.ts';
import { quantitiesOf } from '../../figure-kit/quantities.ts';
import { joined } from '../../figure-kit/sentences.ts';
import { clamp } from '../../plot/panel.ts';
import { PROBABILITY } from '../../state/fields.ts';
import formulas from './formulas.set.tex';
import { lossesOnShow } from './losses.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { plot } from './plot.ts';
import { fields } from './state.ts';
import { showsMinimum } from './values.ts';
import { words } from './words.ts';

const STEP_MS = 60;

function sentence(context: Context, { lowest, readings }: Numbers): string {
  const { language, shows } = context;
  const w = words[language];
  const losses = lossesOnShow(context);
  if (!(['values', 'probability', 'logit', 'race'] as const).some(shows)) return w.sigmoid(readings);
  const each = (suffix: '' | 'Slope' | 'Q') => losses.map(({ name }) => w.of(w[name], readings[`${name}${suffix}`]));
  const isRacing = shows('runners') || shows('race');
  return joined(
    shows('tangents') ? w.slopes(readings, each('Slope')) : shows('prediction') && w.losses(readings, each('')),
    isRacing && w.raced(readings, each('Q')),
    showsMinimum(context) && Number.isFinite(lowest.z) && w.floor(readings),
    !shows('tangents') && !shows('prediction') && !isRacing && w.curves(readings),
  );
}

function raceButtons({ state, set, language, player }: Context): unknown {
  const w = words[language];
  const last = fields.steps.max;
  function run(): void {
    if (state.steps === last) set({ steps: 0 });
    player.play(({ steps }) => (steps < last ? { steps: steps + 1 } : undefined), STEP_MS);
  }
  return cluster(
    button(player.playing ? w.pause : w.run, () => (player.playing ? player.stop() : run()), { primary: true }),
    button(w.step, () => set(({ steps }) => ({ steps: (steps % last) + 1 }))),
  );
}

export function view(context: Context, numbers: Numbers): View {
  const { lab, state, set, language, shows, part } = context;
  const w = words[language];
  const quantity = quantitiesOf(context, fields);
  const z = quantity('logit', w.z, 'model', { decimals: 3 });
  const q: Quantity = {
    name: w.q,
    role: 'model',
    value: numbers.q,
    range: PROBABILITY,
    decimals: 4,
    set: (value) => set({ logit: clamp(lab.logit(value), fields.logit.min, fields.logit.max) }),
  };
  const zoom = (on: boolean): void => set({ top: fields.top[on ? 'min' : 'max'] });
  return {
    plot: plot(context, numbers, { q, z }),
    formula: shows('formula') && lossesOnShow(context).map(({ name }) => formulas[name]?.(numbers.readings)),
    controls: [
      sliders(
        part('q', slider, q, language),
        part('z', slider, z, language),
        part('label', slider, quantity('label', w.y, 'data'), language),
        part('smoothing', slider, quantity('smoothing', w.smoothing, 'model'), language),
        part('rate', slider, quantity('rate', w.rate, 'model'), language),
      ),
      row(shows('run') ? raceButtons(context) : '', part('zoom', toggle, w.zoom, state.top === fields.top.min, zoom)),
    ],
    sentence: sentence(context, numbers),
  };
}
