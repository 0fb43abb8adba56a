// Long work, such as training or reading a file, comes between a figure's state and its measurement.

/** What a job may do to its figure. */
export interface Host<State> {
  element: HTMLElement;
  state(): State;
  set(patch: Partial<State>): void;
  redraw(): void;
}

/** It starts when its figure is first drawn, and ends when that is reset, replaced or removed. */
export interface Job<State, Result> {
  /** Before each drawing: heads for this state, and gives what there is so far. */
  follow(state: State): Result;
  /** Settles when a file that the scene cannot be drawn without has come, or has failed to. `ready` waits for it. */
  readonly arrival?: Promise<unknown>;
  /** In one of Share's copies, before the first drawing: takes on what the original shows and its state does not hold. */
  inherit?(original: this): void;
  /** The scene has been set from outside the figure, so the job must stop moving it on. */
  halt?(): void;
  dispose(): void;
}

export interface Running {
  signal: AbortSignal;
  /** A share from 0 to 1. */
  report(progress: number): void;
  /** Waits for the next frame, and gives its time. It never comes once the work is cancelled. */
  frame(): Promise<number>;
}

/** Runs one piece of a job's work at a time, with progress and cancelling. */
export class Task {
  /** Only while the work is running, and once it has reported any. */
  progress: number | undefined;
  /** Settles when the last work has ended, unless that was cancelled while it waited for a frame. */
  ended: Promise<unknown> = Promise.resolve();
  #current: AbortController | undefined;

  constructor(private readonly redraw: () => void) {}

  get running(): boolean {
    return this.#current !== undefined;
  }

  /** Cancels what was running. The figure is drawn again when this ends. */
  start(work: (running: Running) => Promise<void>): void {
    this.cancel();
    const own = new AbortController();
    const { signal } = own;
    this.#current = own;
    const report = (progress: number): void => {
      if (signal.aborted) return;
      this.progress = progress;
      this.redraw();
    };
    const frame = (): Promise<number> =>
      new Promise((resume) => requestAnimationFrame((now) => signal.aborted || resume(now)));
    this.ended = work({ signal, report, frame })
      .catch((error) => signal.aborted || reportError(error))
      .finally(() => signal.aborted || this.#end());
  }

  cancel(): void {
    const current = this.#current;
    if (current) this.#end();
    current?.abort();
  }

  #end(): void {
    [this.#current, this.progress] = [undefined, undefined];
    this.redraw();
  }
}
