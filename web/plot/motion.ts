// Small movements that say what has just happened. They change no value.
import { noChange } from 'lit-html';
import { Directive, directive, type ElementPart } from 'lit-html/directive.js';

export const wantsStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

type Motion = [
  key: unknown,
  frames: Keyframe[] | PropertyIndexedKeyframes,
  timing: KeyframeAnimationOptions & { atFirst?: boolean },
];

class MovesOn extends Directive {
  #last: { key: unknown } | undefined;

  render(..._: Motion): typeof noChange {
    return noChange;
  }

  override update({ element }: ElementPart, [key, frames, timing]: Motion): typeof noChange {
    const changed = this.#last ? this.#last.key !== key : timing.atFirst;
    this.#last = { key };
    // A frame later, since a new element is not yet in the page.
    if (changed)
      requestAnimationFrame(() => element.isConnected && !wantsStillness() && element.animate(frames, timing));
    return noChange;
  }
}

/** On an element: plays whenever `key` changes, and with `atFirst` when it is first drawn too. */
export const movesOn = directive(MovesOn);
