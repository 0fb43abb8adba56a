// Picking faces and asking about them, which is the same act in the game and in the tree.
import type { Text } from '../../plot/labels.ts';
import type { Look } from '../../plot/look.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { mainIn } from './showing.ts';
import { digitOf, divides, facesIn, questionOf } from './tree.ts';
import { words } from './words.ts';

export interface Asking {
  /** The faces that are not yet told apart from all the others. */
  open: number[];
  picked: number[];
  /** Whether the picked faces make a question that tells anything. */
  ready: boolean;
  toggle(face: number): void;
  ask(): void;
}

export function askingIn(context: Context, { game, tree }: Numbers): Asking {
  const { state, set } = context;
  const isGame = (mainIn(context) ?? state.view) === 'game';
  const groups = (isGame ? [game.left] : tree.leaves.map(({ faces }) => faces)).filter(({ length }) => length > 1);
  const open = groups.flat().sort();
  const picked = facesIn(state.picked, open);
  const question = questionOf(facesIn(state.picked, groups.filter((faces) => divides(state.picked, faces)).flat()));
  const before = isGame ? game.turns.map(({ faces }) => questionOf(faces)) : tree.used;
  return {
    open,
    picked,
    ready: question !== '',
    toggle: (face) =>
      set((latest) => ({
        picked: open.filter((each) => latest.picked.includes(digitOf(each)) !== (each === face)).map(digitOf),
      })),
    ask: () => question && set({ [isGame ? 'asked' : 'tree']: [...before, question], picked: [] }),
  };
}

/** The question as it stands, or what to do to make one. */
export function promptFor({ language }: Context, { picked, ready }: Asking, ...look: Look[]): Text {
  const w = words[language];
  if (ready) return { text: w.question(picked), role: 'model', look: ['term', ...look] };
  return { text: picked.length > 0 ? w.leaveOne : w.tap, look: ['name', ...look] };
}
