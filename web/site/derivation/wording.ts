import type { html } from 'lit-html';
import type { Readings } from '../../figure-kit/figure.ts';
import type { Letters } from '../../lessons/cases.ts';

/** A derivation, as it reads for one scene. */
export interface Filled {
  /** What stands in its place, by the case in which it does not hold. */
  instead: Record<string, unknown>;
  /** Says what its symbols mean, which in a lesson the steps before it have done. */
  lead: unknown;
  lines: unknown[];
}

/** A derivation in one language, as tools/site/derivations.ts makes it from a lesson. */
export type Wording = (given: { html: typeof html; readings: Readings; cases: string[]; letters: Letters }) => Filled;

export type Words = Record<'derivation' | 'back' | 'next' | 'all', string>;
