// A job that trains on the page's own thread, a few milliseconds in each frame, and only while someone can see it.
import { type Host, Task } from '../job.ts';

/** The rest of each frame is left for scrolling and drawing. */
const SLICE_MS = 9;
/** On the way to a scene the learner is only waiting, so fewer frames are drawn. A touch is still answered promptly. */
const WAITING_SLICE_MS = 45;

export abstract class Training<State> {
  /** Whether the learner has pressed Train, so that it moves the scene on. */
  running = false;
  readonly #watcher = new IntersectionObserver((entries) => this.#see(entries.at(-1)?.isIntersecting ?? false));
  readonly #task: Task;
  #visible = false;
  /** The course asks for a drawing that nobody has scrolled to, so that it can be printed. */
  #unseen = false;

  constructor(protected readonly host: Host<State>) {
    this.#task = new Task(host.redraw);
    this.#watcher.observe(host.element);
    host.element.addEventListener('draw-unseen', this.#drawUnseen);
  }

  /** Whether what is on show is what the state describes. */
  abstract get settled(): boolean;
  protected abstract get hasData(): boolean;
  /** One frame's training, which should end by `deadline`. */
  protected abstract work(now: number, deadline: number): void;
  /** Each time that it comes into view. */
  protected wake?(): void;

  /** Whether there is work to do, and someone to see it. */
  protected get isWanted(): boolean {
    const isWatched = this.#visible || (this.#unseen && !this.running);
    return isWatched && this.hasData && (this.running || !this.settled);
  }

  protected keepWorking(): void {
    if (this.#task.running || !this.isWanted) return;
    this.#task.start(async ({ frame }) => {
      for (let now = await frame(); this.isWanted; now = await frame())
        this.work(now, performance.now() + (this.running ? SLICE_MS : WAITING_SLICE_MS));
    });
  }

  setRunning(running: boolean): void {
    this.running = running;
    this.host.redraw();
  }

  halt(): void {
    if (this.running) this.setRunning(false);
  }

  dispose(): void {
    this.#unseen = false;
    this.host.element.removeEventListener('draw-unseen', this.#drawUnseen);
    this.#watcher.disconnect();
    this.#see(false);
  }

  readonly #drawUnseen = (): void => {
    this.#unseen = true;
    this.running &&= this.#visible;
    this.wake?.();
    this.host.redraw();
  };

  #see(visible: boolean): void {
    this.#visible = visible;
    if (visible) this.wake?.();
    else this.#task.cancel();
    if (this.isWanted) this.host.redraw();
  }
}
