import { boxes } from '../../controls/boxes.ts';
import { button, cluster, optionsOf, row, segments } from '../../controls/buttons.ts';
import type { Quantity } from '../../controls/quantity.ts';
import { slider, sliders } from '../../controls/slider.ts';
import { edgesOf } from '../../figure-kit/edges.ts';
import type { View } from '../../figure-kit/figure.ts';
import { quantitiesOf } from '../../figure-kit/quantities.ts';
import { joined } from '../../figure-kit/sentences.ts';
import { sharesOf } from '../../figure-kit/shares.ts';
import { curvePlot } from './curve.ts';
import formula from './formula.tex';
import formulaCertain from './formula-certain.tex';
import formulaDie from './formula-die.tex';
import { type Numbers, rarestOf } from './measure.ts';
import type { Context } from './parts.ts';
import { NAMES, plot } from './plot.ts';
import { fields } from './state.ts';
import { wordsFor } from './words.ts';

/** The coin or the die, if only one of them is on show. */
const aloneIn = ({ shows }: Context) => (shows('coin') === shows('die') ? undefined : NAMES.find(shows));

const isCurveAlone = ({ shows }: Context): boolean => shows('curve') && !NAMES.some(shows);

function sentence(context: Context, numbers: Numbers): string {
  const { state, shows } = context;
  const [w, alone] = [wordsFor(context), aloneIn(context)];
  const [all, unit] = [(alone ? [alone] : NAMES).map((name) => numbers[name]), w.units[state.unit]];
  if (isCurveAlone(context)) return w.oneOutcome(numbers.readings, unit);
  const { least, rare } = rarestOf(all);
  const remark = least === 0 ? w.impossible : least < 0.15 && shows('surprise') ? w.rare(rare) : '';
  if (!shows('entropy')) return joined(w.rectangles, remark);
  const total = alone ? w.total(w.names[alone], numbers.readings[alone], unit) : w.totals(numbers.readings, unit);
  const isFair = all.every(({ entropy, maximum }) => maximum - entropy < 1e-9);
  return joined(total, !isFair ? remark : alone ? w.oneFair : w.fair);
}

export function view(context: Context, numbers: Numbers): View {
  const { lab, state, set, language, wide, part } = context;
  const { readings } = numbers;
  const [w, alone] = [wordsFor(context), aloneIn(context)];

  const heads = quantitiesOf(context, fields)('coin', w.heads, 'truth', { decimals: 3 });
  const faces = sharesOf(
    lab,
    state.die,
    'truth',
    (k) => w.face(k + 1),
    (die) => set({ die }),
  );
  const edges = edgesOf(faces, (die) => set({ die }));
  const level = (): void =>
    set(alone ? { [alone]: fields[alone].initial } : { coin: fields.coin.initial, die: fields.die.initial });

  const slots = { ...readings, coinName: w.names.coin, dieName: w.names.die };
  return {
    plot: isCurveAlone(context)
      ? curvePlot(context, numbers, heads)
      : plot(context, numbers, { coin: [heads], die: edges }),
    formula: [
      alone === 'die' ? '' : part('formula', state.coin % 1 === 0 ? formulaCertain : formula, slots),
      alone === 'die' || (wide && !alone) ? part('formula', formulaDie, slots) : '',
    ],
    controls: [
      sliders(
        part('heads', slider, heads, language),
        part('six', slider, { ...(faces[5] as Quantity), name: w.six }, language),
      ),
      part('faces', boxes, w.faces, faces, language),
      row(
        part('unit', segments<typeof state.unit>, w.unit, optionsOf(w.units), state.unit, (unit) => set({ unit })),
        cluster(part('fair', button, alone ? w.levelOne : w.level, level)),
      ),
    ],
    sentence: sentence(context, numbers),
  };
}
