// One learner's go at one exercise.
import { nestedFigure } from '../controls/nested.ts';
import type { Exercise, Kind, Lab, Mark } from '../engine/index.ts';
import { type AnyState, sameState } from '../state/declaration.ts';
import type { Reading } from './expression.ts';
import { readAnswer, type Unreadable } from './read-answer.ts';
import type { Result } from './record.ts';
import { SCENES, type Staging } from './scenes.ts';

/** What the learner has done so far, as plain data. */
export interface Work {
  typed: string;
  chosen?: number | undefined;
  /** The last one that was marked. */
  response?: number | undefined;
  result?: Result | undefined;
}

export class Attempt {
  readonly exercise: Exercise;
  typed = '';
  /** What the typed answer can mean. */
  readings: Reading[] | Unreadable = 'unreadable';
  chosen: number | undefined;
  /** What the last response got. Only a `Mark` can cost anything. */
  feedback: Mark | Unreadable | 'ambiguous' | 'empty' | 'disturbed' | undefined;
  hints = 0;
  /** Once the answer is right, or has been shown. */
  finished = false;
  /** Decided by the first response that is marked. */
  result: Result | undefined;
  figure: HTMLElementTagNameMap['likelihood-lab'] | undefined;
  readonly #staging: Staging;
  #marked: number | undefined;
  /** The figure's whole state as it was first shown. */
  #opening: AnyState = {};

  /** In an exam there is one response, and no hints. */
  constructor(
    private readonly lab: Lab,
    readonly kind: Kind,
    readonly seed: number,
    private readonly onResult: (kind: string, result: Result) => void,
    readonly exam = false,
  ) {
    this.exercise = lab.exercise(kind.name, seed);
    this.#staging = SCENES[kind.name] as Staging;
  }

  /** Whether the question itself needs the figure. */
  get staged(): boolean {
    return this.#staging.field !== undefined || this.#staging.before !== undefined;
  }

  #scene(opening: boolean): AnyState {
    const { scene, before = scene, field } = this.#staging;
    const { answer } = this.exercise;
    const numbers = { ...this.exercise.numbers, answer } as Record<string, number>;
    const handle = field && { [field]: opening ? numbers.start : answer };
    return {
      ...(opening ? before : scene)(numbers),
      ...handle,
    };
  }

  get bySlider(): boolean {
    return this.#staging.bySlider ?? false;
  }

  showFigure(): void {
    const { figure, show } = this.#staging;
    const attributes = Object.entries(this.#scene(!this.finished)).map(([name, value]) => [name, String(value)]);
    // Playing with the figure would give a prediction away.
    const locked = this.kind.sort === 'predict' && !this.finished;
    this.figure = nestedFigure({
      figure,
      ...(show && { show }),
      ...Object.fromEntries(attributes),
      ...(locked && { controls: 'none' }),
    });
    this.#opening = this.figure.state;
  }

  type(text: string): void {
    this.typed = text;
    this.readings = readAnswer(text);
    if (typeof this.feedback === 'string') this.feedback = undefined;
  }

  get work(): Work {
    return { typed: this.typed, chosen: this.chosen, response: this.#marked, result: this.result };
  }

  /** Takes up an exam question where it was left. Its result was recorded then. */
  resume({ typed, chosen, response, result }: Work): void {
    this.type(typed);
    this.chosen = chosen;
    this.result = result;
    this.finished = result !== undefined;
    if (response !== undefined) this.#mark(response);
  }

  /** Whether the learner has done anything that shows. */
  get isTouched(): boolean {
    const isMoved = this.figure !== undefined && !sameState(this.figure.state, this.#opening);
    return this.finished || this.hints > 0 || this.typed !== '' || this.chosen !== undefined || isMoved;
  }

  /** The same exercise as it stands, with a figure of its own. */
  copy(onResult: Attempt['onResult']): Attempt {
    const { typed, readings, chosen, feedback, hints, finished, result, figure } = this;
    const copy = new Attempt(this.lab, this.kind, this.seed, onResult, this.exam);
    Object.assign(copy, { typed, readings, chosen, feedback, hints, finished, result });
    copy.#marked = this.#marked;
    if (figure) copy.showFigure();
    if (figure && copy.figure) copy.figure.state = figure.state;
    return copy;
  }

  #markOf(response: number): Mark {
    return this.lab.mark(this.kind.name, this.seed, response);
  }

  #mark(response: number): Mark['verdict'] {
    this.#marked = response;
    this.feedback = this.#markOf(response);
    const { readings } = this;
    if (typeof readings !== 'string' && readings.some(({ value }) => value === response))
      this.readings = readings.filter(({ value }) => value === response);
    return this.feedback.verdict;
  }

  /** Of several readings, a right one is what was meant. If none is right, only the learner can say. */
  #typedValue(): number | Unreadable | 'ambiguous' {
    const { readings } = this;
    if (typeof readings === 'string') return readings;
    const meant = readings.find(({ value }) => readings.length === 1 || this.#markOf(value).verdict === 'right');
    return meant?.value ?? 'ambiguous';
  }

  #response(): number | Exclude<Attempt['feedback'], Mark | undefined> {
    const { field, kept = [] } = this.#staging;
    if (this.kind.sort === 'compute') return this.typed.trim() ? this.#typedValue() : 'empty';
    if (!field) return this.chosen ?? 'empty';
    const [now = {}, opening] = [this.figure?.state, this.#opening];
    if (!this.figure || now[field] === opening[field]) return 'empty';
    return kept.every((name) => now[name] === opening[name]) ? (now[field] as number) : 'disturbed';
  }

  #decide(result: Result): void {
    if (this.result) return;
    this.result = result;
    this.onResult(this.kind.name, result);
  }

  #finish(): void {
    this.finished = true;
    if (this.kind.sort === 'predict') this.showFigure();
  }

  check(): void {
    if (this.finished) return;
    const response = this.#response();
    if (typeof response === 'string') this.feedback = response;
    const verdict = typeof response === 'number' && this.#mark(response);
    if (!verdict || verdict === 'close') return;
    const right = verdict === 'right';
    this.#decide(right ? (this.hints > 0 ? 'helped' : 'right') : 'wrong');
    if (right || this.exam) this.#finish();
  }

  giveUp(): void {
    this.#decide('wrong');
    if (typeof this.feedback === 'string') this.feedback = undefined;
    this.#finish();
    if (this.kind.sort === 'drag') this.showFigure();
  }
}
