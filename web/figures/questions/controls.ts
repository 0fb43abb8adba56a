import { boxes } from '../../controls/boxes.ts';
import { batchButtons, button, caption, cluster, optionsOf, row, segments } from '../../controls/buttons.ts';
import type { Quantity } from '../../controls/quantity.ts';
import { LOADED } from '../../figure-kit/loaded-die.ts';
import { alike } from '../../state/declaration.ts';
import { nextSeed } from '../../state/fields.ts';
import type { Asking } from './asking.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { drawsWithTrees, type Main, mainIn, mainsIn } from './showing.ts';
import { fields } from './state.ts';
import { words } from './words.ts';

const DICE = { halves: fields.die.initial, fair: Array<number>(6).fill(1 / 6), loaded: LOADED.p };
type Die = keyof typeof DICE;

/** Another die hides another face, so the game starts again. */
export const load = ({ set }: Context, die: number[]): void => set({ die, asked: [], picked: [] });

function treeButtons({ set, language }: Context, { tree }: Numbers): unknown[] {
  const [w, disabled] = [words[language], tree.used.length === 0];
  return [
    button(w.undo, () => set({ tree: tree.used.slice(0, -1), picked: [] }), { disabled }),
    button(w.newTree, () => set({ tree: [], picked: [] }), { disabled }),
  ];
}

function joinButtons({ state, set, language }: Context, { huffman }: Numbers): unknown[] {
  const w = words[language];
  // After the last join, the tree stays whole when the die gains a face.
  const next = state.joins + 1 < huffman.leaves.length - 1 ? state.joins + 1 : fields.joins.max;
  return [
    button(w.join, () => set({ joins: next }), { primary: true, disabled: huffman.joined }),
    button(w.unjoin, () => set({ joins: 0 }), { disabled: huffman.forks.length === 0 }),
  ];
}

function rollButtons({ state, set, language }: Context): unknown[] {
  const [w, room] = [words[language], fields.rolls.max - state.rolls];
  return [
    batchButtons({ sizes: [1, 100, 1000], one: w.roll, room }, (more) => set(({ rolls }) => ({ rolls: rolls + more }))),
    button(w.clear, () => set({ rolls: 0, seed: nextSeed(state.seed), asked: [] }), { disabled: state.rolls === 0 }),
  ];
}

/** The choice among the game and the trees, and the buttons that work on the one that is chosen. */
export function mainControls(context: Context, numbers: Numbers, asking: Asking) {
  const { state, set, language, shows, part } = context;
  const [w, main, mains] = [words[language], mainIn(context), mainsIn(context)];
  const serves = (...panels: Main[]): boolean => main === undefined || panels.includes(main);
  const views = optionsOf(w.views).filter(([view]) => mains.length < 2 || mains.includes(view));
  const chosen = main ?? state.view;
  const hideAnother = (): void => set({ seed: nextSeed(state.seed), asked: [], picked: [] });
  const ask = button(w.ask, asking.ask, { primary: true, disabled: !asking.ready });
  return {
    choice: part('view', segments<Main>, w.view, views, chosen, (view) => set({ view, picked: [] })),
    buttons: [
      cluster(
        shows('ask') && serves('game', 'tree') ? [ask, chosen === 'game' ? '' : treeButtons(context, numbers)] : '',
        serves('game') ? part('again', button, w.again, hideAnother) : '',
      ),
      shows('join') && serves('huffman') ? cluster(joinButtons(context, numbers)) : '',
    ],
  };
}

export function dieControls(context: Context, faces: Quantity[]): unknown[] {
  const { state, language, part } = context;
  const w = words[language];
  const chosen = (Object.keys(DICE) as Die[]).find((name) => alike(DICE[name], state.die));
  const dice = segments<Die>(w.die, optionsOf(w.dice), chosen, (name) => load(context, DICE[name]));
  return [
    row(
      drawsWithTrees(context, 'roll') ? cluster(rollButtons(context)) : '',
      part('dice', cluster, caption(w.die), dice),
    ),
    part('faces', boxes, w.faces, faces, language),
  ];
}
