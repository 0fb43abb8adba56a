// Which of the game and the two trees is drawn, and what goes with it.
import type { Context, Part } from './parts.ts';
import type { State } from './state.ts';

export type Main = State['view'];
export type Whose = Exclude<Main, 'game'>;

export const ROLES = { tree: 'model', huffman: 'best' } as const;

export const mainsIn = ({ shows }: Context): Main[] => (['game', 'tree', 'huffman'] as const).filter(shows);

export function mainIn(context: Context): Main | undefined {
  const mains = mainsIn(context);
  return mains.includes(context.state.view) ? context.state.view : mains[0];
}

/** The tree that the areas, the message and the formula are about. */
export const whoseIn = (context: Context): Whose =>
  (mainIn(context) ?? context.state.view) === 'huffman' ? 'huffman' : 'tree';

/** What belongs to the trees is put away with them, while the game is chosen in their place. */
export const drawsWithTrees = (context: Context, part: Part): boolean =>
  context.shows(part) && !(mainIn(context) === 'game' && mainsIn(context).length > 1);
