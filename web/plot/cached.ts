import { noChange } from 'lit-html';
import { Directive, directive } from 'lit-html/directive.js';
import { same } from './same.ts';

type Draw = (...args: unknown[]) => unknown;

class Cached extends Directive {
  #last: unknown[] | undefined;

  render(draw: Draw, ...args: unknown[]): unknown {
    const [before, now] = [this.#last, [draw, ...args]];
    this.#last = now;
    return same(before, now) ? noChange : draw(...args);
  }
}

/**
 * Shows draw(...args), and leaves that alone for as long as the arguments stay the same. They must be all that it
 * depends on. A closure is a new function each time, so it is always drawn again, and is never stale.
 */
export const cached = directive(Cached) as <Args extends unknown[]>(
  draw: (...args: Args) => unknown,
  ...args: Args
) => unknown;
