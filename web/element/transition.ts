import { wantsStillness } from '../plot/motion.ts';
import { type AnyState, between, type Declaration } from '../state/declaration.ts';

const eased = (share: number): number => share * share * (3 - 2 * share);

/** Plays a change of state. Each frame is a whole state, measured and drawn like any other. */
export class Transition {
  #end: (() => void) | undefined;

  constructor(private readonly apply: (state: AnyState) => void) {}

  get playing(): boolean {
    return this.#end !== undefined;
  }

  /** Resolves when it has arrived, or has been stopped on the way. */
  play(declaration: Declaration, from: AnyState, to: AnyState, durationMs: number): Promise<void> {
    this.stop();
    // A hidden tab gets no frames.
    if (!(durationMs > 0) || document.hidden || wantsStillness()) return Promise.resolve(this.apply(to));
    return new Promise((resolve) => {
      let start: number | undefined;
      const step = (now: number): void => {
        start ??= now;
        const share = Math.min(1, (now - start) / durationMs);
        if (share < 1) request = requestAnimationFrame(step);
        else this.stop();
        this.apply(between(declaration, from, to, eased(share)));
      };
      let request = requestAnimationFrame(step);
      this.#end = () => {
        cancelAnimationFrame(request);
        resolve();
      };
    });
  }

  stop(): void {
    this.#end?.();
    this.#end = undefined;
  }
}
