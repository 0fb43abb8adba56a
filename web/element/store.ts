import type { Figure } from '../figures/figure.ts';
import { figures } from '../figures/index.ts';
import { type AnyState, initialState, mustBe, parsed, patched, StateError } from '../state/declaration.ts';
import { choice } from '../state/fields.ts';

const [firstId = '', ...otherIds] = Object.keys(figures);
const FIGURE = choice(firstId, ...otherIds);
const THEME = choice('auto', 'light', 'dark');

export type Contents = { figure: Figure; state: AnyState } | { fault: StateError };

/**
 * An element's state. Attributes set the opening scene, and a later change to one moves that value
 * alone. They are read only when the state is needed, so heads and flips can be set in either order.
 */
export class Store {
  readonly #unread = new Set<string>();
  #figure: Figure | undefined;
  #state: AnyState = {};

  constructor(private readonly element: Element) {}

  attributeChanged(name: string): void {
    this.#unread.add(name);
  }

  /** Attributes that are at fault stay unread, so the scene returns once they are mended. */
  get contents(): Contents {
    try {
      return { figure: this.#read(), state: this.#state };
    } catch (error) {
      if (error instanceof StateError) return { fault: error };
      throw error;
    }
  }

  /** Throws a RangeError, and changes nothing, if the patch is not valid. */
  patch(patch: AnyState): void {
    this.#state = patched(this.#read().declaration, this.#state, patch);
  }

  /** Back to the scene that the attributes describe. */
  reset(): void {
    this.#figure = undefined;
  }

  #read(): Figure {
    const id = this.element.getAttribute('figure') ?? '';
    if (!FIGURE.accepts(id)) throw mustBe('figure', FIGURE.rule, id);
    const theme = this.element.getAttribute('theme') ?? THEME.initial;
    if (!THEME.accepts(theme)) throw mustBe('theme', THEME.rule, theme);

    const figure = figures[id] as Figure;
    const { declaration } = figure;
    const fresh = figure !== this.#figure;
    const names = Object.keys(declaration.fields).filter((name) => fresh || this.#unread.has(name));
    if (names.length > 0) {
      const patch = parsed(
        declaration,
        names.map((name) => [name, this.element.getAttribute(name)]),
      );
      this.#state = patched(declaration, fresh ? initialState(declaration) : this.#state, patch);
    }
    this.#figure = figure;
    this.#unread.clear();
    return figure;
  }
}
