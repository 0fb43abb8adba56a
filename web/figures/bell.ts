import type { Families, Lab } from '../engine/index.ts';

/** A normal curve, with the heights at which its handles sit. */
export function bellOf(lab: Lab, params: Families['normal']) {
  const { mu, sigma } = params;
  return {
    // Sampled about its own middle, so that a narrow bell is as smooth as a wide one.
    ...lab.densityCurve('normal', params, { from: mu - 4.5 * sigma, to: mu + 4.5 * sigma, points: 145 }),
    peak: lab.pdf('normal', params, mu),
    shoulder: lab.pdf('normal', params, mu + sigma),
  };
}

export type Bell = ReturnType<typeof bellOf>;
