// A lesson as it is being taken: the learner's place, and what each thing that they do makes of it.
import { Hold } from '../../element/hold.ts';
import { type Step, type Storyboard, sceneOf } from '../../lessons/storyboard.ts';
import { wantsStillness } from '../../plot/motion.ts';
import { clamp } from '../../plot/panel.ts';
import type { Place } from '../../practice/places.ts';
import { parsed } from '../../state/declaration.ts';
import type { Site } from '../shell/site.ts';
import { fetchAhead } from './ahead.ts';
import { arrivalAt, paint, reveal, scrollToStep, stepsIn } from './paint.ts';
import { learnersProgress } from './progress.ts';
import { copyReadings } from './readings.ts';
import { bringIntoView } from './scroll.ts';
import { changesIn, declarationOf, Stage } from './stage.ts';

/** A drag that only passes through a goal has not met it. */
const DWELL_MS = 350;
const SAVE_AFTER_MS = 300;

export const scrolling = (): ScrollBehavior => (wantsStillness() ? 'instant' : 'smooth');

/** Fires `done` when a step's act has been done. */
export class Lesson extends EventTarget {
  readonly stage: Stage;
  #place: Place;
  #saving: number | undefined;
  #dwelling: number | undefined;
  #onRelease: (() => void) | undefined;
  readonly #hold = new Hold(() => {
    const waiting = this.#onRelease;
    this.#onRelease = undefined;
    // After the figure has drawn the last of the drag.
    setTimeout(waiting ?? (() => this.#checkGoal()));
  });

  constructor(
    readonly element: HTMLElement,
    readonly storyboard: Storyboard,
    private readonly site: Site,
  ) {
    super();
    this.stage = new Stage(element.querySelector('.stage') as HTMLElement);
    this.#place = arrivalAt(element, learnersProgress().lessons[element.id], site.anchor());
  }

  get step(): Step {
    const { steps } = this.storyboard;
    return steps.find(({ id }) => id === this.#place.step) ?? (steps[0] as Step);
  }

  get section(): HTMLElement {
    return stepsIn(this.element)[this.storyboard.steps.indexOf(this.step)] as HTMLElement;
  }

  get done(): boolean {
    return this.#place.done[this.step.id] !== undefined;
  }

  /** Whether the step's outcome is on show, as every one is in the whole article. */
  get revealed(): boolean {
    return this.done || this.element.matches('.whole');
  }

  async start(): Promise<void> {
    const { figure } = this.stage;
    const stored = learnersProgress().lessons[this.element.id];
    this.#paint();
    // On a host, opening.ts has done this, and the reader may have scrolled since.
    if (!this.element.matches('.placed')) reveal(this.element, this.step.id);
    figure.addEventListener('pointerdown', this.#hold.press, { capture: true });
    // After every drawing, since a job's numbers can change while its scene does not.
    figure.addController({ hostUpdated: () => figure.summary && copyReadings(this.section, figure.readings) });
    figure.addEventListener('change', () => {
      if (this.stage.moving) return;
      this.#checkGoal();
      clearTimeout(this.#saving);
      this.#saving = window.setTimeout(this.save, SAVE_AFTER_MS);
    });
    // A step that differs by language may have been left in the other, whose scene this text does not describe.
    const isResumed = stored?.step === this.step.id && !this.step.ko;
    await this.stage.open(this.step, this.done, isResumed ? stored.scene : undefined);
    this.save();
    void fetchAhead(this.storyboard.steps, this.step);
  }

  /** A scene that is on its way is stored when it has arrived. Until then the step's own stands for it. */
  readonly save = (): void => {
    clearTimeout(this.#saving);
    this.#saving = undefined;
    if (!this.element.isConnected) return;
    const { step, stage, storyboard } = this;
    const reached = changesIn(step, stage.moving ? this.#place.scene : stage.figure.state);
    const isPersonal = storyboard.personal?.some((name) => name in reached);
    const scene = isPersonal ? changesIn(step, sceneOf(declarationOf(step), step, this.done)) : reached;
    const finished = this.#place.finished || step === storyboard.steps.at(-1);
    this.#place = { ...this.#place, scene, finished, at: learnersProgress().timeIn(this.element.id) };
    learnersProgress().keepPlace(this.element.id, this.#place);
  };

  /** As the page goes. A tab that has only sat there must not overwrite what another has stored since. */
  readonly flush = (): void => {
    if (this.#saving !== undefined) this.save();
  };

  /** `follow` takes the reader there. A tap in the text leaves them where they are. */
  async go(id: string, { follow = true } = {}): Promise<void> {
    const step = this.storyboard.steps.find((each) => each.id === id);
    if (!step) return;
    const wasPlaying = !this.step.show;
    const done = this.#place.done[id] !== undefined || this.element.matches('.whole');
    const scene = this.stage.sceneFor(step, done);
    this.#place = { ...arrivalAt(this.element, this.#place, id), scene };
    this.#paint();
    const shown = this.stage.show(step, done, scene);
    this.save();
    if (follow) this.section.querySelector('h2')?.focus({ preventScroll: true });
    // On a phone the stage leaves the top for free play, and comes back, which moves all the text.
    if (follow || (wasPlaying !== !step.show && !this.element.matches('.whole')))
      scrollToStep(this.element, id, wasPlaying || !step.show ? 'instant' : scrolling());
    if (await shown) this.save();
    void fetchAhead(this.storyboard.steps, this.step);
  }

  /** To a step before or after this one, or with `mainRoad` to the nearest that is not a side road. */
  advance(by: 1 | -1, { mainRoad = false } = {}): boolean {
    const { steps } = this.storyboard;
    const at = steps.indexOf(this.step);
    const next = (by > 0 ? steps.slice(at + 1) : steps.slice(0, at).reverse()).find(({ side }) => !(mainRoad && side));
    if (!next) return false;
    void this.go(next.id);
    return true;
  }

  /** Records an answer, a guess or a goal that was met, and shows what follows from it. */
  async complete(answer = 0): Promise<void> {
    const { step, stage } = this;
    if (this.done) return;
    this.#place.done = { ...this.#place.done, [step.id]: answer };
    const change = { ...step.guess?.(stage.figure.state), ...step.after?.scene };
    this.#paint();
    this.dispatchEvent(new Event('done'));
    if (this.#hold.pressed) {
      // The picture must not change under the finger.
      this.save();
      await new Promise<void>((release) => (this.#onRelease = release));
      if (step !== this.step) return;
    }
    // A prediction is about the step's own scene, whatever has been done to the figure since.
    const isPrediction = !step.goal && !step.guess;
    const scene = { ...(isPrediction ? stage.sceneFor(step, true) : stage.figure.state), ...change };
    this.#place.scene = scene;
    const shown = stage.show(step, true, scene);
    this.save();
    this.#bringOutcomeIntoSight();
    if (await shown) this.save();
  }

  async showMe(): Promise<void> {
    const { step, stage } = this;
    if (!step.goal || !(await stage.demonstrate(stage.sceneFor(step, false, []), step.goal))) return;
    if (!this.done) await this.complete();
    else if (await stage.show(step, true, step.after?.scene)) this.save();
  }

  /** A link in the text names how its scene differs from the one that the text around it describes. */
  async followLink(query: string, afterAct: boolean): Promise<void> {
    const { step, stage } = this;
    const declaration = declarationOf(step);
    const scene = { ...stage.sceneFor(step, afterAct, []), ...parsed(declaration, new URLSearchParams(query)) };
    if (await stage.show(step, this.revealed, scene)) this.save();
  }

  showLines(count: (shown: number) => number): void {
    const { lines } = this.#place;
    const total = this.section.querySelectorAll('.derivation li').length;
    this.#place.lines = { ...lines, [this.step.id]: clamp(count(lines[this.step.id] ?? 1), 1, total) };
    paint(this.element, this.#place);
    this.save();
  }

  async restart(): Promise<void> {
    const first = this.storyboard.steps[0] as Step;
    this.#place = { ...arrivalAt(this.element, undefined, ''), cleared: learnersProgress().timeIn(this.element.id) };
    this.stage.figure.setAttribute('figure', first.figure);
    this.stage.figure.state = sceneOf(declarationOf(first), first, false);
    await this.go(first.id);
  }

  #stopDwelling(): void {
    clearTimeout(this.#dwelling);
    this.#dwelling = undefined;
  }

  #paint(): void {
    this.#stopDwelling();
    paint(this.element, this.#place);
    this.stage.offerDerivation(this.section.querySelector<HTMLElement>('.derivation [data-name]')?.dataset.name);
    if (this.element.isConnected) this.site.showAnchor(this.step.id);
  }

  #checkGoal(): void {
    const { figure, moving } = this.stage;
    const isMet = !this.done && !moving && this.step.goal?.met(figure.state, figure.readings);
    if (isMet && this.#hold.pressed) this.#dwelling ??= window.setTimeout(() => this.complete(), DWELL_MS);
    else if (isMet) void this.complete();
    else this.#stopDwelling();
  }

  /** As much of it as fits, and never so far that its start goes under the stage. */
  #bringOutcomeIntoSight(): void {
    const outcome = this.section.querySelector('.outcome');
    if (!outcome || this.element.matches('.whole')) return;
    const ceiling = Number.parseFloat(getComputedStyle(outcome).scrollMarginTop);
    const fits =
      this.section.getBoundingClientRect().bottom - outcome.getBoundingClientRect().top < innerHeight - ceiling;
    const target = fits ? this.section.querySelector('.onward') : outcome;
    if (target) bringIntoView(target, fits ? 'nearest' : 'start', scrolling());
  }
}
