import type { ViewContext } from '../../figure-kit/figure.ts';
import type { State } from './state.ts';

export const parts = {
  /** The 144 real cats, counted by sex. */
  cats: 'panel',
  /** The bell of each sex, and the cat that is weighed. */
  bells: 'panel',
  /** Each bell's height at the cat's weight. */
  likelihoods: 'layer',
  /** Which likelihood is the higher. */
  mle: 'layer',
  /** A rectangle for each sex, as wide as its prior and as tall as its likelihood. */
  areas: 'panel',
  /** The two areas, rescaled to add up to 1. */
  posterior: 'panel',
  /** Which posterior is the larger. */
  map: 'layer',
  /** The posterior at every weight, while `curve` is on. */
  curve: 'panel',
  /** Logistic regression's curve for the real cats, to compare with that. */
  sigmoid: 'layer',
  /** Bayes' rule with these numbers. */
  formula: 'text',
  /** The slider for the cat's weight. */
  weight: 'control',
  /** The slider for the prior. */
  prior: 'control',
  /** The button that goes back to the real cats' prior. */
  'real-prior': 'control',
  /** The switch for the curve. */
  'every-weight': 'control',
  /** What the numbers mean. */
  sentence: 'text',
} as const;

export type Part = keyof typeof parts;
export type Context = ViewContext<State, Part>;

export const compact: Part[] = ['bells', 'likelihoods', 'areas', 'posterior', 'prior'];
