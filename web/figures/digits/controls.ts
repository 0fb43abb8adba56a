import { html } from 'lit-html';
import { button, caption, cluster, menu, optionsOf, row, toggle } from '../../controls/buttons.ts';
import { numberBox } from '../../controls/number-box.ts';
import { filePicker } from '../../controls/picker.ts';
import { sliders } from '../../controls/slider.ts';
import { steppedSlider } from '../../controls/stepped-slider.ts';
import { quantitiesOf } from '../../figure-kit/quantities.ts';
import { PRIOR_STRENGTH, strengthSlider } from '../../figure-kit/strength.ts';
import { trainingButtons } from '../../figure-kit/training/buttons.ts';
import type { Summary } from './measure.ts';
import type { Context } from './parts.ts';
import { fields } from './state.ts';
import type { Trainer } from './trainer.ts';
import { words } from './words.ts';

const RATES = [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100];

const TEMPERATURES = [0.2, 0.3, 0.5, 0.7, 1, 1.2, 1.4, 1.7, 2, 2.5, 3, 4, 5, 7, 10];

const wipe = ({ state, set, language }: Context): unknown =>
  button(words[language].wipe, () => set({ drawing: null }), { disabled: state.drawing === null });

/** What goes with the open view: a way to pick a digit, or to wipe the pad. */
function forView(context: Context, run: Summary | undefined): unknown {
  const { state, set, language } = context;
  const w = words[language];
  if (state.view === 'draw') return wipe(context);
  if (state.view !== 'digit') return '';
  const count = run?.counts.heldOut ?? fields.digit.max + 1;
  const digit = quantitiesOf(context, fields)('digit', w.digit, 'data', {
    value: state.digit % count,
    limits: { max: count - 1 },
  });
  const pick = (index: number): void => set({ digit: index % count });
  return [caption(w.digit), numberBox({ ...digit, set: pick }, language), button(w.next, () => pick(state.digit + 1))];
}

export function controls(context: Context, trainer: Trainer, run: Summary | undefined): unknown[] {
  const { state, set, language, wide, shows, part } = context;
  const w = words[language];
  const quantity = quantitiesOf(context, fields);
  const stuck = !run || run.diverged || state.steps === fields.steps.max;
  const { train, rewind, goTo } = trainingButtons(context, trainer, run, stuck);
  return [
    row(
      part(
        'train',
        cluster,
        train,
        button(w.step, () => goTo(state.steps + 1), { disabled: stuck }),
        rewind,
        toggle(w.fast, state.fast, (fast) => set({ fast })),
      ),
    ),
    row(
      part(
        'model',
        cluster,
        menu(w.model, optionsOf(wide ? w.models : w.briefModels), state.model, (model) => set({ model })),
        forView(context, run),
      ),
      // A pad is of little use without it.
      !shows('model') && shows('inside') && state.view === 'draw' ? cluster(wipe(context)) : '',
    ),
    sliders(
      part('rate', steppedSlider, quantity('rate', w.rate, 'model'), RATES, language),
      part('decay', strengthSlider, quantity('decay', PRIOR_STRENGTH[language], 'model'), 0.0002, 0.02, language),
      part('temperature', steppedSlider, quantity('temperature', w.temperature, 'model'), TEMPERATURES, language),
    ),
  ];
}

export function ownFiles({ language }: Context, { upload }: Trainer, isOwn = false): unknown {
  const w = words[language];
  return html`${filePicker(isOwn ? w.otherFiles : w.ownFiles, (files) => files.length > 0 && upload.add(files), true)}
    <p class="upload live-only ${upload.status?.refused ? 'wrong' : ''}" role="alert">${upload.status?.text[language]}</p>`;
}
