// What the dialog gives to each of its outputs, and what it takes from them.
import type { ReactiveControllerHost } from 'lit-element';
import type { LikelihoodLab } from '../element/likelihood-lab.ts';
import type { Options } from '../element/options.ts';
import type { Setup } from '../element/store.ts';
import type { Language } from '../text/language.ts';
import type { Role } from '../text/markup.ts';
import type { Format } from './words.ts';

/** One whose name starts with -- is a CSS property. */
export type Attributes = [name: string, text: string][];

export interface Choices extends Options {
  format: Format;
  language: Language;
  colours: Partial<Record<Role, string>>;
  /** What the author's prose calls the figure, if they tie the two. */
  id: string;
}

export interface Shared {
  attributes: Attributes;
  language: Language;
  title: string;
  caption: string;
  id?: string;
}

/** A figure as the author has made it so far. */
export interface Draft extends ReactiveControllerHost {
  /** The figure whose Share was pressed, and what it was set to then. */
  readonly source: LikelihoodLab;
  readonly setup: Setup;
  /** Of the dialog. The figure's is among the choices. */
  readonly language: Language;
  readonly choices: Choices;
  /** The live copy, whose scene is what is shared. */
  readonly preview: LikelihoodLab;
  /** Where unseen copies are drawn. */
  readonly stage: Element;
  shared(overrides?: Partial<Choices>): Shared;
}

/** Makes some of the formats, and is asked only while one of those is chosen. */
export interface Output {
  /** Its own settings, and the buttons that copy or save it. */
  form(): unknown;
  /** What stands in the live preview's place, if anything does. */
  result?(): unknown;
}
