// The runs that a figure has made, so that going back to one takes no training.

export interface Shelved<Target> {
  readonly steps: number;
  /** Whether training on from here would get to `target`. */
  leadsTo(target: Target): boolean;
  dispose(): void;
}

export class Shelf<Data, Target, Run extends Shelved<Target>> {
  /** The one that was used longest ago is first. */
  #runs: Run[] = [];

  constructor(
    readonly data: Data,
    private readonly mostKept: number,
    private readonly begin: (target: Target) => Run,
  ) {}

  /** The run that is furthest on the way to `target`, or else a new one. */
  take(target: Target): Run {
    const [furthest] = this.#runs.filter((run) => run.leadsTo(target)).sort((a, b) => b.steps - a.steps);
    const run = furthest ?? this.begin(target);
    const others = this.#runs.filter((each) => each !== run);
    if (others.length >= this.mostKept) others.shift()?.dispose();
    this.#runs = [...others, run];
    return run;
  }

  dispose(): void {
    for (const run of this.#runs.splice(0)) run.dispose();
  }
}
