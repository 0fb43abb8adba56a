import type { Lab } from '../engine/index.ts';
import type { Figure } from '../figure-kit/figure.ts';
import type { Host, Job } from '../figure-kit/job.ts';
import type { AnyState } from '../state/declaration.ts';

type AnyJob = Job<AnyState, unknown>;

const jobs = new WeakMap<Element, AnyJob>();
const originals = new WeakMap<Element, Element>();

/** Has a copy of a figure, not yet drawn, show what only the original's job knows, such as the question in hand. */
export function inheritJob(copy: Element, original: Element): void {
  originals.set(copy, original);
}

/** Holds the one job that a figure may have, and ends it when the figure is reset, replaced or removed. */
export class JobSlot {
  #job: AnyJob | undefined;
  #key: string | undefined;

  constructor(private readonly host: Host<AnyState>) {}

  get arrival(): Promise<unknown> | undefined {
    return this.#job?.arrival;
  }

  /** Ends the job unless it was begun under this same key. */
  showing(key: string | undefined): void {
    if (key === this.#key) return;
    this.#job?.dispose();
    this.#job = undefined;
    jobs.delete(this.host.element);
    this.#key = key;
  }

  halt(): void {
    this.#job?.halt?.();
  }

  follow(figure: Figure, lab: Lab, state: AnyState): unknown {
    this.#job ??= this.#begin(figure, lab);
    return this.#job?.follow(state);
  }

  #begin(figure: Figure, lab: Lab): AnyJob | undefined {
    const { element } = this.host;
    const job = figure.job?.(lab, this.host);
    const original = jobs.get(originals.get(element) as Element);
    if (job && original?.constructor === job.constructor) job.inherit?.(original);
    if (job) jobs.set(element, job);
    return job;
  }
}
