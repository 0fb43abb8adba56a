import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** A figure's words, in the order of their turns. `readouts` are the numbers inside its plot. */
const PARTS = ['formula', 'readouts', 'controls', 'sentence'] as const;
export type Part = (typeof PARTS)[number];
/** A frame at 60 Hz, less what has gone on the event before a drawing begins. */
const FRAME_MS = 15;
/** So many more late frames than punctual ones are a slow device, and not a passing pause. */
const TOO_MANY_LATE = 3;
const TURN_MS = 110;
const AT_REST_MS = 100;

/**
 * Laying out text is most of the cost of a frame. So once a drag falls behind, the picture still follows every frame
 * but the words take turns. They all catch up as soon as the pointer rests.
 */
export class Turns implements ReactiveController {
  #due: readonly Part[] = PARTS;
  #late = 0;
  #turn = 0;
  #lastTurn = -Infinity;
  #lastDrawn = -Infinity;
  #timer: number | undefined;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly dragging: () => boolean,
  ) {
    host.addController(this);
  }

  readonly due = (part: Part): boolean => this.#due.includes(part);

  /** The drag under way has fallen behind. */
  get behind(): boolean {
    return this.#late === TOO_MANY_LATE && this.dragging();
  }

  /** The last drawing left some words as they were. */
  get hurried(): boolean {
    return this.#due !== PARTS;
  }

  hostUpdate(): void {
    const now = performance.now();
    const moving = now - this.#lastDrawn < AT_REST_MS;
    this.#lastDrawn = now;
    this.#due = PARTS;
    clearTimeout(this.#timer);
    if (!this.dragging()) {
      this.#late = 0;
    } else if (this.#late < TOO_MANY_LATE) {
      // Late until this timer, which runs once the frame is painted, shows otherwise.
      this.#late++;
      this.#timer = window.setTimeout(() => {
        if (performance.now() - now < FRAME_MS) this.#late = Math.max(0, this.#late - 2);
      });
    } else if (moving) {
      this.#due = now - this.#lastTurn < TURN_MS ? [] : [PARTS[this.#turn++ % PARTS.length] as Part];
      if (this.#due.length > 0) this.#lastTurn = now;
      this.#timer = window.setTimeout(this.#catchUp, AT_REST_MS);
    }
  }

  readonly #catchUp = (): void => {
    this.#lastDrawn = -Infinity;
    this.host.requestUpdate();
  };
}
