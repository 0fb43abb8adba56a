/** How one page is tied to the rest. On a host each page is a file. The offline file swaps them in place. */
export interface Site {
  /** Ends when the page is swapped for another. */
  signal: AbortSignal;
  /** The step or term that the address names. */
  anchor(): string;
  /** Makes the address follow a step, with no new entry in the history. */
  showAnchor(anchor: string): void;
  /** A page comes with fonts for its own text alone. This adds those of the whole course. */
  addWholeFonts(): void;
}
