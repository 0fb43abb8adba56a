// Runs the cover's game.
import { load } from 'virtual:chunks';
import { render } from 'lit-html';
import { Hold } from '../../element/hold.ts';
import { Resizes } from '../../element/resizes.ts';
import { translatable } from '../../element/translation.ts';
import type { Lab } from '../../engine/index.ts';
import type { ViewContext } from '../../figure-kit/figure.ts';
import type { AnyState } from '../../state/declaration.ts';
import type { Language } from '../../text/language.ts';
import { rich } from '../../text/markup.ts';
import { Hints } from '../lesson/emphasis.ts';
import game, { measure, OPENING, type State } from './bell-game.ts';

/** Of the best likelihood. A finger then has about 12 px to land in. */
const WINNING = 0.95;

export async function startGame(holder: HTMLElement, language: Language, signal: AbortSignal): Promise<void> {
  const lab = await (await load<{ load(): Promise<Lab> }>('basic-core')).load();
  const [board, caption] = [...holder.children] as [HTMLElement, HTMLElement];
  // The game is no element, so it tells the controller itself when it draws.
  const translation = translatable({ renderRoot: holder, translate: holder.translate });
  let state = OPENING;

  function draw(): void {
    const context = { state, set, language, width: board.clientWidth } as unknown as ViewContext<AnyState>;
    const { plot, sentence } = game.view(context, measure(lab, state));
    translation.hostUpdate?.();
    render(plot, board);
    render(rich(sentence), caption);
    translation.hostUpdated?.();
  }

  /** A win is given once the bell is let go, and settles it on the very best place. */
  function judge(): void {
    const { share, best } = measure(lab, state);
    if (share >= WINNING && !signal.aborted) state = { mu: best, won: true };
    draw();
  }

  const hold = new Hold(judge);
  function set(patch: Partial<State>): void {
    // A key must be able to step away from a win.
    const isLeaving = state.won || (!hold.pressed && measure(lab, state).share >= WINNING);
    state = { ...state, ...patch, won: false };
    if (hold.pressed || isLeaving) draw();
    else judge();
  }

  board.replaceChildren();
  caption.replaceChildren();
  board.addEventListener('pointerdown', hold.press, { capture: true });
  // A tap moves the bell after the press has ended.
  board.addEventListener('click', judge);
  draw();
  new Hints(board).offer();
  const resizes = new Resizes(board, draw);
  resizes.start();
  signal.addEventListener('abort', () => resizes.stop());
}
