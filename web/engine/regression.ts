// Lines and sigmoids through pairs of values.
import * as read from './arguments.ts';
import type { Caller } from './caller.ts';
import type * as T from './types.ts';

const pairs = (x: unknown, y: unknown) => [read.numbers('x', x), read.numbers('y', y)] as const;

const noiseIn = (options: unknown): string =>
  read.text('noise', read.options('options', options, 'noise').noise ?? 'normal');

function line(value: unknown): T.Line {
  // A fit's params may be passed as they are, so a spread beside the line is let through.
  const { slope, intercept } = read.options('line', value, 'slope', 'intercept', 'sigma', 'scale');
  return { slope: read.number('slope', slope), intercept: read.number('intercept', intercept) };
}

export function regressionCalls({ core, answer }: Caller) {
  return {
    /** The likeliest line y = slope x + intercept, with normal noise unless told otherwise. */
    fitLinear: <N extends T.Noise = 'normal'>(x: T.Numbers, y: T.Numbers, options: { noise?: N } = {}) =>
      answer(core.fitLinear(...pairs(x, y), noiseIn(options))) as T.Estimate<T.NoisyLine<N>>,

    /** A line's mean error and its −ℓ/n, with noise of spread 1. */
    lineLosses: (x: T.Numbers, y: T.Numbers, params: T.Line, options: { noise?: T.Noise } = {}): T.LineLosses =>
      answer(core.lineLosses(...pairs(x, y), line(params), noiseIn(options))),

    /** The same two numbers for each slope, with the best intercept for that slope. */
    slopeProfile: (x: T.Numbers, y: T.Numbers, slopes: T.Span, options: { noise?: T.Noise } = {}): T.SlopeProfile =>
      answer(core.slopeProfile(...pairs(x, y), noiseIn(options), read.span('slopes', slopes))),

    /** The density of noise of spread 1. */
    noiseCurve: (noise: T.Noise, residuals: T.Span): T.DensityCurve =>
      answer(core.noiseCurve(read.text('noise', noise), read.span('residuals', residuals))),

    /** The likeliest P(y = 1) = sigmoid(slope x + intercept). */
    fitLogistic: (x: T.Numbers, y: T.Numbers) => answer(core.fitLogistic(...pairs(x, y))) as T.Estimate<T.Line>,

    /** Each point's loss, their mean (the binary cross-entropy), and the accuracy. */
    logisticLosses: (x: T.Numbers, y: T.Numbers, params: T.Line): T.LogisticLosses =>
      answer(core.logisticLosses(...pairs(x, y), line(params))),

    /** P(y = 1) at each x. */
    sigmoid: (x: T.Numbers, params: T.Line): number[] => answer(core.sigmoid(read.numbers('x', x), line(params))),
  };
}
