import type { Lab } from '../engine/index.ts';
import type { Figure } from '../figure-kit/figure.ts';
import type { Host, Job } from '../figure-kit/job.ts';
import type { AnyState } from '../state/declaration.ts';

/** Holds the one job that a figure may have, and ends it when the figure is reset, replaced or removed. */
export class JobSlot {
  #job: Job<AnyState, unknown> | undefined;
  #key: string | undefined;

  constructor(private readonly host: Host<AnyState>) {}

  /** Ends the job unless it was begun under this same key. */
  showing(key: string | undefined): void {
    if (key === this.#key) return;
    this.#job?.dispose();
    this.#job = undefined;
    this.#key = key;
  }

  halt(): void {
    this.#job?.halt?.();
  }

  follow(figure: Figure, lab: Lab, state: AnyState): unknown {
    this.#job ??= figure.job?.(lab, this.host);
    return this.#job?.follow(state);
  }
}
