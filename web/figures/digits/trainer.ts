// The figure's job. It keeps a Run in step with the state, a few milliseconds in each frame.
import type { Lab } from '../../engine/index.ts';
import { type Host, type Job, Task } from '../../figure-kit/job.ts';
import type { Data } from './data.ts';
import type { Checkpoint, Run } from './run.ts';
import { Shelf } from './shelf.ts';
import { shippedData } from './shipped.ts';
import { fields, type State } from './state.ts';
import { Upload } from './upload.ts';

/** The rest of each frame is left for scrolling and drawing. */
const SLICE_MS = 9;
/** On the way to a scene the learner is only waiting, so fewer frames are drawn. A touch is still answered promptly. */
const WAITING_SLICE_MS = 45;
/** Starting again costs more than a frame, so it waits while the rate's slider is on the move. */
const RATE_SETTLES_MS = 150;
/** Steps a second, when paced: slow enough to watch at first, then steady along the log axis. */
const pace = (steps: number): number => Math.max(2.5, 0.4 * steps);

/** At least one step, however slow the machine. */
function advance(run: Run, goal: number, deadline: number): void {
  for (let first = true; run.steps < goal && !run.diverged && (first || performance.now() < deadline); first = false)
    run.step();
}

export class Trainer implements Job<State, Trainer> {
  run: Run | undefined;
  /** With any decay, the same run without it. */
  baseline: Run | undefined;
  /** The run before the model or the rate was changed, for comparison. */
  previous: Checkpoint[] = [];
  running = false;
  loadFailed = false;
  readonly upload: Upload;
  readonly #watcher = new IntersectionObserver((entries) => this.#see(entries.at(-1)?.isIntersecting ?? false));
  #shelf: Shelf | undefined;
  #visible = false;
  /** The course asks for a drawing that nobody has scrolled to, so that it can be printed. */
  #unseen = false;
  #disposed = false;
  readonly #task: Task;
  #lastFrame = 0;
  #stepsOwed = 0;
  #rate = { value: 0, since: 0 };

  constructor(
    private readonly lab: Lab,
    private readonly host: Host<State>,
  ) {
    this.#task = new Task(host.redraw);
    this.upload = new Upload(host.redraw, (data) => this.#use(data));
    this.#watcher.observe(host.element);
    host.element.addEventListener('draw-unseen', this.#drawUnseen);
  }

  readonly #drawUnseen = (): void => {
    this.#unseen = true;
    this.running &&= this.#visible;
    void this.load();
  };

  inherit(original: Trainer): void {
    this.#shelf = original.#shelf && new Shelf(this.lab, original.#shelf.data);
    this.previous = original.previous;
  }

  /** Whether there is work to do, and someone to see it. */
  get #isWanted(): boolean {
    const isWatched = this.#visible || (this.#unseen && !this.running);
    return isWatched && this.#shelf !== undefined && (this.running || !this.settled);
  }

  follow(): Trainer {
    const state = this.host.state();
    if (this.#shelf && this.#isWanted) this.#choose(state, this.#shelf);
    if (this.#task.running || !this.#isWanted) return this;
    this.#task.start(async ({ frame }) => {
      for (let now = await frame(); this.#isWanted; now = await frame()) this.#work(now, this.#shelf as Shelf);
    });
    return this;
  }

  /** Whether the runs on show are those that the state describes. */
  get settled(): boolean {
    const state = this.host.state();
    const isAt = (run: Run | undefined, target: State): boolean => !!run?.leadsTo(target) && run.restsAt(target.steps);
    return isAt(this.run, state) && (state.decay === 0 || isAt(this.baseline, { ...state, decay: 0 }));
  }

  setRunning(running: boolean): void {
    this.running = running;
    this.#stepsOwed = 1;
    this.host.redraw();
  }

  halt(): void {
    if (this.running) this.setRunning(false);
  }

  async load(): Promise<void> {
    this.loadFailed = false;
    try {
      const shipped = await shippedData();
      this.#shelf ??= new Shelf(this.lab, shipped);
    } catch {
      this.loadFailed = true;
    }
    this.host.redraw();
  }

  dispose(): void {
    this.#disposed = true;
    this.#unseen = false;
    this.host.element.removeEventListener('draw-unseen', this.#drawUnseen);
    this.#watcher.disconnect();
    this.#see(false);
    this.upload.cancel();
    this.#clear();
  }

  #clear(): void {
    this.#shelf?.dispose();
    [this.run, this.baseline, this.previous] = [undefined, undefined, []];
  }

  #see(visible: boolean): void {
    this.#visible = visible;
    if (!visible) this.#task.cancel();
    if (visible && !this.#shelf) void this.load();
    if (this.#isWanted) this.host.redraw();
  }

  #use(data: Data): void {
    if (this.#disposed) return;
    this.#clear();
    this.#shelf = new Shelf(this.lab, data);
    this.host.set({ steps: 0 });
    this.setRunning(true);
  }

  /** Only a run that got to its last step counts, so that sliding over several rates keeps the first. */
  #remember({ steps, model, rate, decay }: State): void {
    const { run } = this;
    if (!run) return;
    const changed = run.recipe.model !== model || run.recipe.rate !== rate;
    if (changed && run.steps >= steps && run.steps > 0) this.previous = run.history;
    else if (run.recipe.decay !== decay) this.previous = [];
  }

  /** Takes up the runs that lead to this state. It comes before a drawing, so that none shows another scene's. */
  #choose(state: State, shelf: Shelf): void {
    const now = performance.now();
    if (state.rate !== this.#rate.value) this.#rate = { value: state.rate, since: now };
    const isSliding = this.run && this.run.recipe.rate !== state.rate && now - this.#rate.since < RATE_SETTLES_MS;
    if (isSliding) return;
    this.#remember(state);
    this.baseline = state.decay > 0 ? shelf.take({ ...state, decay: 0 }) : undefined;
    this.run = shelf.take(state);
  }

  /** How many steps the run should have taken by the end of this frame. */
  #goal({ steps, fast }: State, run: Run, seconds: number): number {
    if (!this.running || run.steps < steps) return steps;
    if (fast) return fields.steps.max;
    this.#stepsOwed += seconds * pace(steps);
    const due = Math.floor(this.#stepsOwed);
    this.#stepsOwed -= due;
    return Math.min(steps + due, fields.steps.max);
  }

  #work(now: number, shelf: Shelf): void {
    const started = performance.now();
    const state = this.host.state();
    const before = this.run;
    this.#choose(state, shelf);
    const { run, baseline } = this;
    if (!run?.leadsTo(state)) return;
    const goal = this.#goal(state, run, Math.min(0.1, (now - this.#lastFrame) / 1000));
    this.#lastFrame = now;
    const hasWork = [run, baseline].some((each) => each && each.steps < goal && !each.diverged);
    // Paced, and no step is due: there is nothing new to draw.
    if (this.running && run === before && !hasWork && goal < fields.steps.max && !run.diverged) return;

    const deadline = started + (this.running ? SLICE_MS : WAITING_SLICE_MS);
    advance(run, goal, deadline);
    if (run.diverged || run.steps === fields.steps.max) this.running = false;
    if (run.steps > state.steps) this.host.set({ steps: run.steps });
    // The run that was asked for comes first.
    const steps = Math.max(run.steps, state.steps);
    if (baseline && (run.diverged || run.steps === goal)) advance(baseline, steps, deadline);
    // While it runs, the checkpoints are measurement enough.
    for (const each of [run, baseline]) if (!this.running && (each?.diverged || each?.steps === steps)) each.assess();
    this.host.redraw();
  }
}
