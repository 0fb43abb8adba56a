// One network, trained and judged a millisecond or two at a time.
import type { LetterNetwork, TextLoss } from '../../engine/index.ts';
import type { OpenText } from '../../figure-kit/texts/open-text.ts';
import type { State } from './state.ts';

/** How many letters the network looks back. */
export const CONTEXT = 5;

const [STEPS_AT_ONCE, LETTERS_AT_ONCE] = [8, 500];
/** On its way, a run is judged on no more held-out letters than this. The shipped texts have fewer. */
const ESTIMATE = 40 * LETTERS_AT_ONCE;
/** The steps at which it is judged. They thin out, like the axis that shows them. */
const STOPS = [
  0, 1, 3, 10, 20, 50, 100, 200, 300, 500, 700, 1000, 1500, 2000, 3000, 4000, 5000, 6000, 8000, 10_000, 12_000, 14_000,
  16_000, 18_000, 20_000, 22_000, 25_000, 30_000, 35_000, 40_000, 45_000,
];

export interface Checkpoint {
  steps: number;
  heldOut: TextLoss;
  /** Whether that is the loss on every held-out letter. */
  isExact: boolean;
}

/** A point on a run. */
export type Target = Pick<State, 'seed' | 'steps'>;

export class Run {
  readonly net: LetterNetwork;
  /** The steps in the whole run. */
  readonly length: number;
  /** One for each stop that it has passed. */
  readonly history: Checkpoint[] = [];
  /** The last time that the network was judged. */
  latest: Checkpoint | undefined;
  steps = 0;
  readonly #stops: number[];

  constructor(
    text: OpenText,
    readonly seed: number,
  ) {
    this.net = text.corpus.network({ context: CONTEXT, seed });
    this.length = this.net.train(0).steps;
    this.#stops = [...STOPS.filter((stop) => stop < this.length), this.length];
  }

  /** The first stop at which it has not been judged, or else its end. */
  get nextStop(): number {
    return this.#stops[this.history.length] ?? this.length;
  }

  leadsTo({ seed, steps }: Target): boolean {
    return seed === this.seed && this.steps <= steps;
  }

  /** Whether it has got as far as it will towards this step. */
  hasReached(steps: number): boolean {
    return this.steps >= Math.min(steps, this.length);
  }

  /** Whether it has also been judged there, if only by an estimate. */
  isJudgedAt(steps: number): boolean {
    return this.hasReached(steps) && this.latest?.steps === this.steps;
  }

  /** Whether nothing is left to do for this step. */
  restsAt(steps: number): boolean {
    return this.isJudgedAt(steps) && this.latest?.isExact === true;
  }

  /** A little more of what `restsAt(steps)` takes. */
  workTowards(steps: number): void {
    const left = Math.min(steps, this.nextStop) - this.steps;
    if (left > 0) this.steps = this.net.train(Math.min(left, STEPS_AT_ONCE)).step;
    else this.#judge();
  }

  dispose(): void {
    this.net.dispose();
  }

  #judge(): void {
    const { loss, complete } = this.net.evaluate('held-out', { letters: LETTERS_AT_ONCE });
    if (!complete && loss.letters !== ESTIMATE) return;
    this.latest = { steps: this.steps, heldOut: loss, isExact: complete };
    if (this.steps === this.#stops[this.history.length]) this.history.push(this.latest);
  }
}
