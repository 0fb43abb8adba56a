import type { Lab } from '../../engine/index.ts';
import { fixed, fromLog, short, significant } from '../../text/format.ts';
import { bellOf } from '../bell.ts';
import type { State } from './state.ts';

/** Where the samples come from. */
const SOURCE = { mu: 20, sigma: 3 };

export function measure(lab: Lab, { points, means, sigma, sample, seed }: State) {
  const data = sample === 'own' ? points : lab.sample('normal', SOURCE, { count: Number(sample), seed });
  const scored = means.map((mu, i) => ({
    name: 'ABC'.charAt(i),
    mu,
    bell: bellOf(lab, { mu, sigma }),
    ...lab.likelihoodTerms('normal', { mu, sigma }, data),
  }));
  const highest = Math.max(...scored.map(({ logLikelihood }) => logLikelihood));
  // Mirror-image bells tie, though rounding may put one a hair ahead.
  const rows = scored.map((row) => ({ ...row, leads: highest - row.logLikelihood < 1e-9 }));
  const leaders = rows.filter(({ leads }) => leads);
  const perBell = rows.flatMap(({ name, product, logLikelihood }) => [
    [`product${name}`, significant(product)],
    [`log${name}`, fixed(logLikelihood)],
  ]);
  return {
    data,
    rows,
    tied: leaders.length > 1,
    underflows: rows.some(({ product }) => product === 0),
    readings: {
      ...(Object.fromEntries(perBell) as Record<string, string>),
      count: short(data.length),
      leaders: leaders.map(({ name }) => name).join(', '),
      likelihood: fromLog(highest),
      logLikelihood: fixed(highest),
      sourceMu: short(SOURCE.mu),
      sourceSigma: short(SOURCE.sigma),
    },
  };
}

export type Numbers = ReturnType<typeof measure>;
export type Row = Numbers['rows'][number];
