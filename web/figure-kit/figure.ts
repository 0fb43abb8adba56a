// What a figure provides, and what the element provides to it.
import type { Lab } from '../engine/index.ts';
import type { Language, Localised } from '../text/language.ts';
import type { Host, Job } from './job.ts';
import type { Memo } from './memo.ts';
import type { PartKind, Showing } from './parts.ts';

/** A scene's numbers as text, for formulas, sentences and lessons. `case` names the situation. */
export type Readings = Record<string, string>;

export interface Player<State> {
  playing: boolean;
  /** Applies next(state) at this interval, until it returns nothing or the state is set some other way. */
  play(next: (state: State) => Partial<State> | undefined, intervalMs: number): void;
  stop(): void;
}

export interface ViewContext<State, Part extends string = string> extends Showing<Part> {
  lab: Lab;
  state: State;
  /** A function is given the latest state, which is newer than `state` once a drag is under way. */
  set(patch: Partial<State> | ((latest: State) => Partial<State>)): void;
  language: Language;
  /** In pixels. Pictures are laid out for it, never scaled, so that text keeps its size. */
  width: number;
  wide: boolean;
  /** In the compact and filling layouts, the height that is left for the panels. */
  room: number | undefined;
  /** For `layOut`. It is set where the figure had better scroll than have its panels squeezed flat. */
  leastStretch?: number | undefined;
  /** Returns `value`, except during a drag, when it returns what it did as the drag began. For axes. */
  hold<Value>(key: string, value: Value): Value;
  player: Player<State>;
}

export interface View {
  /** In place of the figure's usual one. */
  title?: string;
  /** The panels, with their layers. */
  plot: unknown;
  /** The part `legend`. */
  legend?: unknown;
  formula?: unknown;
  controls: unknown;
  /** The part `sentence`: what the numbers on show mean. A screen reader hears it even while it is hidden. */
  sentence: string;
  /** What follows the sentence, such as code to copy. */
  extra?: unknown;
  credit?: string | undefined;
  /** The picture is still being worked out. */
  busy?: boolean;
  /** What Share should say about the learner's own data, and about all that is on show which a link cannot carry. */
  sharing?: string | undefined;
  /** The state does not hold all that is on show, so only a picture can share it. */
  pictureOnly?: boolean;
  /** Takes files that are dropped anywhere on the figure. */
  onFiles?(files: File[]): void;
}

export interface Figure<
  State = Record<string, unknown>,
  Numbers extends { readings: Readings } = { readings: Readings },
  Part extends string = string,
  Result = unknown,
> {
  words: Localised<{ title: string }>;
  /** CSS that most figures do without. */
  styles?: string;
  parts: Record<Part, PartKind>;
  /** What the compact layout shows unless it is told. */
  compact: NoInfer<Part>[];
  job?(lab: Lab, host: Host<State>): Job<State, Result>;
  /** Asks the core for all that the state, and the job's result, imply. It knows nothing of pixels or languages. */
  measure(lab: Lab, state: State, memo: Memo, result?: Result): Numbers;
  view(context: ViewContext<State, NoInfer<Part>>, numbers: Numbers): View;
}

/** Checks that a figure's pieces agree, then forgets their types so that one element can show any of them. */
export const defineFigure = <State, Numbers extends { readings: Readings }, Part extends string, Result>(
  figure: Figure<State, Numbers, Part, Result>,
): Figure => figure as unknown as Figure;
