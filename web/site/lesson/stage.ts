// The figure beside a lesson's text: which parts it shows, and how it gets from one scene to the next.
import type { LikelihoodLab } from '../../element/likelihood-lab.ts';
import { catalogue, type Listing } from '../../figures/catalogue.ts';
import { type Goal, partsOf, type Step, sceneOf } from '../../lessons/storyboard.ts';
import { type AnyState, alike, type Declaration, initialState, patched, sameState } from '../../state/declaration.ts';
import { emphasised, Hints } from './emphasis.ts';
import { keepOwnStyles } from './own-styles.ts';

/** A stage at least this high, or this wide, has room for a step's further parts. */
const [ROOMY_HEIGHT, ROOMY_WIDTH] = [440, 800];
/** Slower than a change of scene, since the learner is to see how it is done. */
const MOVE_MS = 900;
const CUT_MS = 500;

export const declarationOf = ({ figure }: Step): Declaration => (catalogue[figure] as Listing).declaration;

/** The values of a scene that differ from the opening one. */
export function changesIn(step: Step, scene: AnyState): AnyState {
  const opening = initialState(declarationOf(step));
  const changed = ([name, value]: [string, unknown]): boolean => !alike(value, opening[name]);
  return Object.fromEntries(Object.entries(scene).filter(changed));
}

export class Stage {
  readonly figure: LikelihoodLab;
  readonly #hints: Hints;
  #turn = 0;
  #settled = 0;
  #work: Promise<unknown> | undefined;

  constructor(private readonly holder: HTMLElement) {
    this.figure = holder.querySelector('likelihood-lab') as LikelihoodLab;
    this.#hints = new Hints(this.figure);
    keepOwnStyles(this.figure);
  }

  /** Whether the lesson is changing the scene, and not the learner. */
  get moving(): boolean {
    return this.#settled !== this.#turn;
  }

  /** Whether the Share dialog is open. It then has the keys, even if nothing in it has the focus. */
  get sharing(): boolean {
    return Boolean(this.figure.shadowRoot?.querySelector('.dialogs > *'));
  }

  /** A scene that is on its way is shared once it has arrived. */
  async share(): Promise<void> {
    await Promise.allSettled([this.#work]);
    await this.figure.share();
  }

  /** Names the derivation that Share starts with. */
  offerDerivation(name: string | undefined): void {
    if (name) this.figure.dataset.derivation = name;
    else delete this.figure.dataset.derivation;
  }

  /** A step's scene, with the values that the learner carries into it. */
  sceneFor(step: Step, done: boolean, keep = step.keep ?? []): AnyState {
    const declaration = declarationOf(step);
    const scene = sceneOf(declaration, step, done);
    if (this.figure.getAttribute('figure') !== step.figure) return scene;
    const given = { ...step.scene, ...(done && step.after?.scene) };
    const kept = [...keep, ...(declaration.history ?? []).filter((name) => !(name in given))];
    const { state } = this.figure;
    return validOr(declaration, scene, Object.fromEntries(kept.map((name) => [name, state[name]])));
  }

  /** Sets the attributes for a step, which depend on the size of the stage too. */
  arrange(step: Step, done: boolean): void {
    const { holder, figure } = this;
    const isRoomy = figure.offsetHeight >= ROOMY_HEIGHT || figure.offsetWidth >= ROOMY_WIDTH;
    const attributes = {
      figure: step.figure,
      // On a phone the whole figure is too tall to pin, so the style sheet lets it go.
      layout: getComputedStyle(holder).position === 'static' ? 'full' : 'fill',
      show: partsOf(step, done, isRoomy).join(' '),
      controls: step.show ? 'drag sliders buttons' : 'all',
    };
    for (const [name, value] of Object.entries(attributes))
      if (figure.getAttribute(name) !== value) figure.setAttribute(name, value);
  }

  /** Each new request ends the one before it. Resolves to whether this one was seen through. */
  async #take(work: (isCurrent: () => boolean) => Promise<unknown>): Promise<boolean> {
    const turn = ++this.#turn;
    const isCurrent = (): boolean => turn === this.#turn;
    try {
      this.#work = work(isCurrent);
      return (await this.#work) !== false && isCurrent();
    } finally {
      await this.figure.updateComplete;
      if (isCurrent()) this.#settled = turn;
    }
  }

  /** Goes straight to a scene, as when the page opens. A stored one that the figure no longer takes is left out. */
  open(step: Step, done: boolean, stored: AnyState | undefined): Promise<boolean> {
    return this.#take(async () => {
      const declaration = declarationOf(step);
      const scene = sceneOf(declaration, step, done);
      this.arrange(step, done);
      this.figure.state = stored ? validOr(declaration, initialState(declaration), stored, scene) : scene;
      await this.#drawn();
      await this.figure.updateComplete;
      this.holder.querySelector('.still')?.remove();
      this.#hints.offer();
    });
  }

  /** Shows a step's parts, and then moves to a scene. */
  show(step: Step, done: boolean, scene?: AnyState): Promise<boolean> {
    return this.#take(async (isCurrent) => {
      const { figure } = this;
      const isAnother = figure.getAttribute('figure') !== step.figure;
      await emphasised(figure, async () => {
        this.arrange(step, done);
        // Setting it also ends whatever was playing, so that the panels can take their new size.
        figure.state = isAnother && scene ? scene : {};
        await this.#drawn();
      });
      if (scene && !isAnother && isCurrent() && !sameState({ ...figure.state, ...scene }, figure.state))
        await figure.transition(validOr(declarationOf(step), figure.state, scene));
      if (isCurrent()) this.#hints.offer();
    });
  }

  /** Plays the moves that meet a goal, from its start. The learner can take over at any time. */
  demonstrate(start: AnyState, { moves, cuts }: Goal<AnyState>): Promise<boolean> {
    const { figure } = this;
    const pause = (): Promise<void> => new Promise((resume) => setTimeout(resume, CUT_MS));
    return this.#take(async (isCurrent) => {
      const isAt = (move: AnyState): boolean => isCurrent() && isAlike(figure.state, move);
      if (!isAt(start)) await figure.transition(start, { duration: cuts ? 0 : CUT_MS / 2 });
      for (const move of moves) {
        if (!isCurrent()) return false;
        await figure.transition(move, { duration: cuts ? 0 : MOVE_MS });
        if (cuts && move !== moves.at(-1)) await pause();
        if (!isAt(move)) return false;
      }
      return true;
    });
  }

  /** The figure itself says what went wrong, and the text can still be read. */
  #drawn(): Promise<void> {
    return this.figure.ready.catch(() => {});
  }
}

/** To the rounding that a figure's own tidying may bring. */
const isAlike = (state: AnyState, patch: AnyState): boolean =>
  Object.entries(patch).every(([name, value]) => {
    const now = [state[name]].flat();
    return [value].flat().every((each, i) => each === now[i] || Math.abs(Number(each) - Number(now[i])) < 1e-3);
  });

function validOr(declaration: Declaration, state: AnyState, patch: AnyState, otherwise = state): AnyState {
  try {
    return patched(declaration, state, patch);
  } catch {
    return otherwise;
  }
}
