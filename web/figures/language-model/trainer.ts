// The figure's job. It keeps a Run in step with the state, and with the text in use.
import type { Lab } from '../../engine/index.ts';
import type { Host, Job } from '../../figure-kit/job.ts';
import type { OpenText } from '../../figure-kit/texts/open-text.ts';
import { Texts } from '../../figure-kit/texts/texts.ts';
import { Shelf } from '../../figure-kit/training/shelf.ts';
import { Training } from '../../figure-kit/training/training.ts';
import { Run, type Target } from './run.ts';
import { fields, type State } from './state.ts';

/** A run waits at each of its stops, so that what it writes there can be read. */
const READING_MS = 650;
/** Enough for a lesson's untrained, half-trained and trained networks. A run on the longest text takes 10 MB. */
const MOST_KEPT = 4;

export class Trainer extends Training<State> implements Job<State, Trainer> {
  readonly texts: Texts;
  run: Run | undefined;
  #shelf: Shelf<OpenText, Target, Run> | undefined;
  /** While it is running: the stop that it is making for, and when it may leave that. */
  #stop = { steps: 0, until: 0 };

  constructor(lab: Lab, host: Host<State>) {
    super(host);
    this.texts = new Texts(lab, host);
  }

  get text(): OpenText | undefined {
    return this.texts.text;
  }

  get arrival(): Promise<unknown> {
    return this.texts.arrival;
  }

  get settled(): boolean {
    const state = this.host.state();
    return this.text === this.#shelf?.data && this.run?.leadsTo(state) === true && this.run.restsAt(state.steps);
  }

  protected get hasData(): boolean {
    return this.text !== undefined;
  }

  follow(state: State): Trainer {
    this.texts.follow(state);
    this.#choose(state);
    this.keepWorking();
    return this;
  }

  inherit(original: Trainer): void {
    this.texts.inherit(original.texts);
  }

  override setRunning(running: boolean): void {
    this.#stop = { steps: 0, until: 0 };
    super.setRunning(running);
  }

  override dispose(): void {
    super.dispose();
    this.#shelf?.dispose();
    this.texts.dispose();
  }

  /** Takes up the run that leads to this state. It comes before a drawing, so that none shows another scene's. */
  #choose(state: State): void {
    const { text } = this;
    if (text !== this.#shelf?.data) {
      this.#shelf?.dispose();
      this.#shelf = text && new Shelf(text, MOST_KEPT, ({ seed }: Target) => new Run(text, seed));
    }
    this.run = this.#shelf?.take(state);
  }

  protected work(now: number, deadline: number): void {
    const state = this.host.state();
    this.#choose(state);
    const { run, running } = this;
    if (!run) return;
    if (running && run.isJudgedAt(Math.max(state.steps, this.#stop.steps))) {
      if (now < this.#stop.until) return;
      this.#stop.steps = run.nextStop;
    }
    const goal = running ? Math.max(state.steps, this.#stop.steps) : state.steps;
    const isThere = (): boolean => (running ? run.isJudgedAt(goal) : run.restsAt(goal));
    do run.workTowards(goal);
    while (!isThere() && performance.now() < deadline);
    this.#stop.until = now + READING_MS;

    // The end has one name, whatever the text.
    const steps = run.hasReached(run.length) ? fields.steps.max : run.steps;
    if (steps === fields.steps.max) this.running = false;
    if (running && steps > state.steps) this.host.set({ steps });
    this.host.redraw();
  }
}
