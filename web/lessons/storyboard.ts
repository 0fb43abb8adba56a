// What a lesson shows and asks at each step, in any language. docs/lessons.md says how to write one.
import type { Readings } from '../figure-kit/figure.ts';
import { type AnyState, type Declaration, initialState, patched } from '../state/declaration.ts';
import type { Language } from '../text/language.ts';

export interface Goal<State> {
  /** Wide enough for a finger. */
  met(state: State, readings: Readings): boolean;
  /** The changes that Show me plays, one after another. */
  moves: Partial<State>[];
  /** Show me cuts from each to the next, where the scenes between them would be false ones. */
  cuts?: boolean;
}

export interface Direction<State, Part extends string> {
  /** How its first scene differs from the figure's opening one. */
  scene?: Partial<State>;
  /** Values that stay as the learner has them. */
  keep?: (keyof State)[];
  /** The last step leaves this out, and shows every part. */
  show?: Part[];
  /** Further parts, for a stage that is larger than a phone's. */
  roomy?: Part[];
  /** A side road, which the learner is invited to pass over. */
  side?: boolean;
  goal?: Goal<State>;
  /** What is recorded when the learner commits to a guess. */
  guess?(state: State): Partial<State>;
  /** What follows the goal, guess or prediction. */
  after?: { scene?: Partial<State>; show?: Part[]; hide?: Part[] };
  /** What takes the place of these in the Korean lesson, whose text to learn from may be Korean. */
  ko?: Pick<Direction<State, Part>, 'scene' | 'goal' | 'after'>;
}

export interface Step extends Direction<AnyState, string> {
  /** Its heading in the text, and its address. Links and stored progress hold it, so it never changes. */
  id: string;
  figure: string;
}

export interface Storyboard {
  minutes: number;
  /** The topic whose exercises end the lesson. */
  checks?: string;
  /** Values that may hold the learner's own data. A scene in which they do is not stored. */
  personal?: string[];
  steps: Step[];
}

/** Makes steps whose scenes and parts are checked against one figure's types. */
export const stepsOn =
  <State, Part extends string>(figure: string) =>
  (id: string, direction: Direction<State, Part>): Step => ({
    ...(direction as Omit<Step, 'id' | 'figure'>),
    id,
    figure,
  });

export const inLanguage = (storyboard: Storyboard, language: Language): Storyboard => ({
  ...storyboard,
  steps: storyboard.steps.map((step) => (language === 'ko' ? { ...step, ...step.ko } : step)),
});

/** The number that a reading shows, such as −0.35 or 1,010. One with a power of ten is NaN. */
export const numberIn = (reading = ''): number =>
  Number(reading.replace('−', '-').replace('∞', 'Infinity').replace(/[,%]/g, '') || Number.NaN);

/** Whether a value is within `margin` of a target, with decimal steps that land on the edge counted in. */
export const near = (value: number, target: number, margin: number): boolean =>
  Math.abs(value - target) <= margin * (1 + 1e-9);

/** A step's scene as it starts, or as its act leaves it. */
export function sceneOf(declaration: Declaration, step: Step, done: boolean): AnyState {
  const changes = [step.scene, ...(done ? [...(step.goal?.moves ?? []), step.after?.scene] : [])];
  return patched(declaration, initialState(declaration), Object.assign({}, ...changes));
}

/** The parts on show. None stands for all, as in the `show` attribute. */
export function partsOf({ show, roomy = [], after = {} }: Step, done: boolean, isRoomy: boolean): string[] {
  const parts = [...(show ?? []), ...(isRoomy ? roomy : []), ...((done && after.show) || [])];
  return parts.filter((part) => !(done && after.hide?.includes(part)));
}
