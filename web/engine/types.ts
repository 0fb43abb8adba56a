import type { AscentPoint, Families, Line, Span } from './generated/core.cjs';

export type {
  CoinConstants,
  DensityCurve,
  Description,
  EntropyTerms,
  Families,
  Grid,
  Histogram,
  LikelihoodCurve,
  LikelihoodTerms,
  Line,
  LineLosses,
  LogisticLosses,
  Mistake,
  Repeats,
  Review,
  SlopeProfile,
  SoftmaxLoss,
  SoftmaxStages,
  Span,
} from './generated/core.cjs';

export type Family = keyof Families;
/** An array or a typed array. */
export type Numbers = ArrayLike<number>;
export type Params<F extends Family> = {
  [Name in keyof Families[F]]: Families[F][Name] extends number ? number : Numbers;
};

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

/** One parameter, varied over a span while the others stay as they are. */
export interface Sweep<F extends Family> extends Span {
  parameter: keyof Families[F];
}

export type Interval = [low: number, high: number];
export type Status = 'ok' | 'boundary' | 'not-unique' | 'no-maximum' | 'not-converged';

export interface Estimate<Values> {
  status: Status;
  params: Values;
  logLikelihood: number;
  /** 95% profile-likelihood intervals. A fixed parameter has none, nor has any without a maximum. */
  intervals: { [Name in keyof Values]?: Values[Name] extends number ? Interval : Interval[] };
}

export type Fit<F extends Family> = Estimate<Families[F]>;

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
  path: (Omit<AscentPoint, 'params'> & { params: Families[F] })[];
  ending: 'converged' | 'out-of-steps' | 'left-domain';
}
