// The types that say more than the C++ does. The build derives the rest.
import type { Families, Status } from './generated/types.ts';

export type * from './generated/types.ts';

export type Family = keyof Families;
/** An array or a typed array. */
export type Numbers = ArrayLike<number>;
export type Params<F extends Family> = {
  [Name in keyof Families[F]]: Families[F][Name] extends number ? number : Numbers;
};

export interface FamilyFacts<F extends Family = Family> {
  name: F;
  discrete: boolean;
  /** Whether its fit searches through every value. */
  searches: boolean;
  /** The domain of each. */
  parameters: Record<string, string>;
}

/** Data that stays in the core between calls. */
export interface Dataset {
  /** How many values it was given. */
  readonly size: number;
  /** Frees its memory. */
  dispose(): void;
}

export type Data = Numbers | Dataset;

/** The first nine tenths of a text, or the rest. */
export type CorpusPart = 'training' | 'held-out';

export interface Weighted {
  /** How many times each value was seen. */
  weights?: Numbers;
}

export interface Draws {
  count: number;
  seed: number;
  /** How many draws of the seed's sequence to pass over first. */
  skip?: number;
}

/** Evenly spaced points, with both ends included. */
export interface Span {
  from: number;
  to: number;
  points: number;
}

/** One parameter, varied over a span while the others stay as they are. */
export interface Sweep<F extends Family> extends Span {
  parameter: keyof Families[F];
}

export type Interval = [low: number, high: number];

export interface Estimate<Values> {
  status: Status;
  params: Values;
  logLikelihood: number;
  /** Profile-likelihood intervals, 95% in a large sample. A fixed parameter has none, nor has any without a maximum. */
  intervals: { [Name in keyof Values]?: Values[Name] extends number ? Interval : Interval[] };
  /** What can be called 95%: an exact interval, or else the profile's if the sample is large enough. */
  confidenceIntervals: { [Name in keyof Values]?: Values[Name] extends number ? Interval : (Interval | null)[] };
}

export interface Fit<F extends Family> extends Estimate<Families[F]> {
  /** 2k − 2ℓ, for k estimated numbers. NaN without a maximum. */
  aic: number;
  /** Only where the status is ok, and not for the uniform. A categorical has one for each entry that is not 0 or 1. */
  standardErrors: { [Name in keyof Families[F]]?: Families[F][Name] extends number ? number : (number | null)[] };
  /** 95% intervals from the estimate's exact distribution, where that is known. */
  exactIntervals: { [Name in keyof Families[F]]?: Families[F][Name] extends number ? Interval : (Interval | null)[] };
  /** The stretch over which a parameter that is not unique does equally well. */
  plateaus: { [Name in keyof Families[F]]?: Interval };
  /** The status, if a categorical's outcomes below the least value are taken not to exist, as a die has no face 0. */
  statusFromLeast: Status;
}

export interface Line {
  slope: number;
  intercept: number;
}

export type Noise = 'normal' | 'laplace';
export type NoisyLine<N extends Noise> = Line & (N extends 'normal' ? { sigma: number } : { scale: number });

export type Unit = 'nats' | 'bits';
export type Recipe = 'stable' | 'naive' | 'twice' | 'no-log';

export interface AscentOptions extends Weighted {
  stepSize: number;
  steps: number;
  /** The climb stops once every slope of ℓ/n is smaller than this. */
  tolerance?: number;
}

export interface Ascent<F extends Family> {
  /** The start, then one point for each step. */
  path: { params: Families[F]; logLikelihood: number; overshot: boolean; fell: boolean }[];
  ending: 'converged' | 'out-of-steps' | 'left-domain';
}

export interface Exercise {
  numbers: Record<string, number | number[]>;
  answer: number;
  tolerance: number;
  /** The response that each known mistake leads to. */
  slips: Record<string, number>;
  options: string[];
}

export interface Mark {
  /** A value is `close` if it is right but for its last digit. */
  verdict: 'right' | 'close' | 'wrong';
  /** The known mistake that a wrong response matches, or ''. */
  slip: string;
  /** What a handle's position gives. */
  reading: number;
}
