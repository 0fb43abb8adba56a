// A view is made of named parts. The same names serve the `show` attribute and the docs.
import { nothing } from 'lit-html';
import { cached } from '../plot/cached.ts';

/** A layer is drawn in a panel, and only while that is on show. A control takes at most one line. */
export type PartKind = 'panel' | 'layer' | 'control' | 'text';

export interface Showing<Part extends string> {
  shows(part: Part): boolean;
  /** Gives draw(...args) if the part is on show. It is drawn again only when an argument has changed. */
  part<Args extends unknown[]>(name: Part, draw: (...args: Args) => unknown, ...args: Args): unknown;
}

export function showing(names: readonly string[]): Showing<string> {
  const shows = (name: string): boolean => names.includes(name);
  return { shows, part: (name, draw, ...args) => (shows(name) ? cached(draw, ...args) : nothing) };
}
