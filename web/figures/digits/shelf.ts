// The runs that a figure has made, so that going back to one takes no training.
import type { Lab } from '../../engine/index.ts';
import type { Data } from './data.ts';
import { Run, type Target } from './run.ts';

/** One for each stop of the decay's slider, and a few more. A run takes about 1 MB. */
const MOST_KEPT = 12;

export class Shelf {
  /** The one that was used longest ago is first. */
  #runs: Run[] = [];

  constructor(
    private readonly lab: Lab,
    readonly data: Data,
  ) {}

  /** The run that is furthest on the way to `target`, or else a new one. */
  take(target: Target): Run {
    const [furthest] = this.#runs.filter((run) => run.leadsTo(target)).sort((a, b) => b.steps - a.steps);
    const run = furthest ?? new Run(this.lab, this.data, target);
    const others = this.#runs.filter((each) => each !== run);
    if (others.length >= MOST_KEPT) others.shift()?.net.dispose();
    this.#runs = [...others, run];
    return run;
  }

  dispose(): void {
    for (const run of this.#runs.splice(0)) run.net.dispose();
  }
}
