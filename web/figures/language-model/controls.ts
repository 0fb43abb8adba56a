import { button, cluster, optionsOf, row, segments } from '../../controls/buttons.ts';
import { slider, sliders } from '../../controls/slider.ts';
import { quantitiesOf } from '../../figure-kit/quantities.ts';
import { textChoice, textIntake } from '../../figure-kit/texts/controls.ts';
import { textBox } from '../../figure-kit/texts/text-box.ts';
import { trainingButtons } from '../../figure-kit/training/buttons.ts';
import { wantsStillness } from '../../plot/motion.ts';
import { nextSeed } from '../../state/fields.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { fields, LONGEST_PHRASE, LONGEST_START } from './state.ts';
import type { Trainer } from './trainer.ts';
import { words } from './words.ts';

/** Write goes on until there are this many letters, and adds a few at each tick. */
const [PAGE, AT_ONCE, TICK_MS] = [fields.rolls.initial, 4, 50];
const TEMPERATURES = { ...fields.temperature, max: 2 };

function rollButtons({ state, set, language, player }: Context): unknown {
  const w = words[language];
  const { rolls, luck } = state;
  function write(): void {
    const fresh = rolls >= PAGE ? { rolls: 0, luck: nextSeed(luck) } : {};
    if (wantsStillness()) set({ ...fresh, rolls: PAGE });
    else {
      set(fresh);
      player.play((now) => (now.rolls < PAGE ? { rolls: Math.min(now.rolls + AT_ONCE, PAGE) } : undefined), TICK_MS);
    }
  }
  return cluster(
    button(w.rollOne, () => set({ rolls: rolls + 1 }), { disabled: rolls === fields.rolls.max }),
    button(rolls >= PAGE ? w.writeAgain : w.write, write),
    button(w.erase, () => set({ rolls: 0, luck: nextSeed(luck) }), { disabled: rolls === 0 }),
  );
}

function trainButtons(context: Context, { run }: Numbers, trainer: Trainer): unknown {
  const isStuck = !run || run.isOver;
  const { train, rewind, goTo } = trainingButtons(context, trainer, run, isStuck);
  const finish = button(words[context.language].finish, () => goTo(fields.steps.max), { disabled: isStuck });
  return cluster(train, finish, rewind);
}

export function controls(context: Context, numbers: Numbers, trainer: Trainer): unknown[] {
  const { state, set, language, shows, part } = context;
  const w = words[language];
  const temperature = quantitiesOf(context, fields)('temperature', w.temperature, 'model');
  const start = { name: w.start, hint: w.startHint, value: state.start, longest: LONGEST_START };
  const phrase = { name: w.phrase, hint: w.phraseHint, value: state.phrase, longest: LONGEST_PHRASE };
  return [
    row(
      shows('train') ? trainButtons(context, numbers, trainer) : '',
      shows('corpus') ? textChoice(trainer.texts, language) : '',
    ),
    textIntake(trainer.texts, language),
    row(shows('view') ? segments(w.views, optionsOf(w.tabs), state.view, (view) => set({ view })) : ''),
    row(
      shows('start') ? cluster(textBox({ ...start, set: (text) => set({ start: text }) }, language)) : '',
      shows('roll') ? rollButtons(context) : '',
    ),
    sliders(part('temperature', slider, temperature, language, TEMPERATURES)),
    shows('phrase')
      ? cluster(textBox({ ...phrase, set: (text) => set({ phrase: text, chosen: null }) }, language))
      : '',
  ];
}
