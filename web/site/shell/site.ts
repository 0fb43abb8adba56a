import type { Localised } from '../../text/language.ts';

/** Each page's title and markup, by its name. */
export type Pages = Localised<Record<string, { title: string; body: string }>>;

/** How one page is tied to the rest. On a host each page is a file. The offline file swaps them in place. */
export interface Site {
  /** Ends when the page is swapped for another. */
  signal: AbortSignal;
  /** The step or term that the address names. */
  anchor(): string;
  /** Makes the address follow a step, with no new entry in the history. */
  showAnchor(anchor: string): void;
  /** Of a page in the present language. */
  addressOf(page: string, anchor?: string): string;
  /** The whole course, for searching and printing. */
  pages(): Promise<Pages>;
  /** A page comes with fonts for its own text alone. This adds those of the whole course. */
  addWholeFonts(): void;
}
