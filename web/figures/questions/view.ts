import { group, row } from '../../controls/buttons.ts';
import { edgesOf } from '../../figure-kit/edges.ts';
import type { View } from '../../figure-kit/figure.ts';
import { joined } from '../../figure-kit/sentences.ts';
import { sharesOf } from '../../figure-kit/shares.ts';
import { fixed } from '../../text/format.ts';
import { askingIn } from './asking.ts';
import { dieControls, load, mainControls } from './controls.ts';
import formulas from './formulas.set.tex';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { type Panels, plot } from './plot.ts';
import { drawsWithTrees, mainIn, whoseIn } from './showing.ts';
import { words } from './words.ts';

/** A phone's line holds this many products. */
const TERMS = 3;

function gameSentence({ language }: Context, { game }: Numbers): string {
  const [w, last] = [words[language], game.turns.at(-1)];
  return joined(
    last !== undefined && w.answered(last.faces, last.yes),
    game.found ? w.found(game.hidden, game.turns.length) : w.left(game.left),
  );
}

function treeSentence(context: Context, numbers: Numbers): string {
  const { language, shows } = context;
  const [w, whose, r] = [words[language], whoseIn(context), numbers.readings];
  const { leaves, forks, words: codes, finished } = numbers[whose];
  if (!finished) {
    const open = leaves.find(({ faces }) => faces.length > 1);
    return open ? w.open(open.faces) : w.joining(leaves.length - forks.length);
  }
  if (forks.length === 0) return w.certain;
  const hasMean = shows('areas') || shows('formula') || shows('race');
  if (!hasMean) return w.paths(numbers.possible.map((face) => w.path(face, codes[face] ?? '', shows('bits'))));
  const mean = (whose === 'tree' && r.mean) || r.huffman;
  const isLucky = Object.values(numbers.race).some((means) => (means.at(-1) ?? Infinity) < numbers.entropy - 1e-9);
  return joined(
    w.averages[whose](mean),
    shows('entropy') && (mean === r.entropy ? w.atEntropy : w.aboveEntropy(r.entropy)),
    whose === 'tree' &&
      (shows('huffman') || shows('race')) &&
      (mean === r.huffman ? w.ties : w.averages.huffman(r.huffman)),
    // Where the race is all that there is to see.
    shows('race') && !shows('areas') && r.raceMean !== undefined && w.raced(r),
    shows('race') && isLucky && w.luck,
  );
}

function formula(context: Context, numbers: Numbers): unknown {
  const w = words[context.language];
  const { lengths, mean, finished } = numbers[whoseIn(context)];
  const terms = numbers.possible.map((face) => `${numbers.chances[face]} × ${lengths[face]}`);
  const half = terms.length > TERMS ? Math.ceil(terms.length / 2) : TERMS;
  const [first, last] = [terms.slice(0, half).join(' + '), terms.slice(half).join(' + ')];
  return formulas[last ? 'long' : 'short']?.({ name: finished ? w.mean : w.soFar, first, last, total: fixed(mean) });
}

export function view(context: Context, numbers: Numbers): View {
  const { lab, state, language } = context;
  const asking = askingIn(context, numbers);
  const setDie = (die: number[]): void => load(context, die);
  const faces = sharesOf(lab, state.die, 'truth', words[language].face, setDie);
  const { choice, buttons } = mainControls(context, numbers, asking);
  // The whole figure is taller than a phone, so its buttons go next to the faces that they ask about.
  const isInline = context.room === undefined && mainIn(context) !== undefined;
  // A four-sided die has three edges. Its other two would lie on the border, with nothing to move.
  const sides = context.hold('sides', numbers.possible.some((face) => face >= 4) ? 6 : 4);
  const edges = edgesOf(faces, setDie).slice(0, sides - 1);
  const draw = (panels: Panels): unknown => plot(context, numbers, asking, edges, panels);
  return {
    plot: isInline
      ? [group('controls inline', row(choice)), draw('upper'), group('controls inline', row(buttons)), draw('lower')]
      : draw('all'),
    formula: drawsWithTrees(context, 'formula') && formula(context, numbers),
    controls: [isInline ? '' : row(buttons, choice), dieControls(context, faces)],
    sentence: (mainIn(context) === 'game' ? gameSentence : treeSentence)(context, numbers),
  };
}
