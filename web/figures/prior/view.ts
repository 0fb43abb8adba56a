import type { View } from '../../figure-kit/figure.ts';
import { joined } from '../../figure-kit/sentences.ts';
import { controls, gripsOf } from './controls.ts';
import formulas from './formulas.set.tex';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { plot } from './plot.ts';
import { words } from './words.ts';

const showsPosterior = ({ shows }: Context): boolean => (shows('density') || shows('log')) && shows('posterior');

function sentence(context: Context, { coin, map, mle, loss, readings: r }: Numbers): string {
  const { language, shows } = context;
  const w = words[language];
  const hasCurves = coin !== undefined && (shows('density') || shows('log'));
  const estimate = map
    ? (coin ? w.estimateIs : w.faceIs)(r, shows('map'))
    : { die: w.flat, flat: w.level }[r.case as string] || w.uShaped;
  return joined(
    hasCurves && shows('prior') && w.priorIs(r),
    (!hasCurves || shows('map') || (!map && showsPosterior(context))) && estimate,
    r.case === 'unbounded' && hasCurves && shows('map') && w.unbounded,
    mle !== undefined && shows('mle') && w.mleIs(r),
    hasCurves && shows('mean') && w.meanIs(r),
    // With the loss on show too, the sentence would be a paragraph.
    coin !== undefined && shows('intervals') && !shows('loss') && w.credibleIs(r),
    loss !== undefined && (shows('loss') || shows('losses')) && (loss === Infinity ? w.impossible : w.lossIs(r)),
  );
}

function formula(context: Context, { coin, map, readings }: Numbers): unknown {
  if (!coin) return map && formulas.die?.(readings);
  // The ratio of counts is the peak only where the density is finite.
  const isRatio = map !== undefined && coin.case !== 'unbounded';
  return [
    showsPosterior(context) || !isRatio ? formulas.posterior?.(readings) : '',
    isRatio ? formulas.coin?.(readings) : '',
  ];
}

export function view(context: Context, numbers: Numbers): View {
  const grips = gripsOf(context, numbers);
  return {
    plot: plot(context, numbers, grips),
    formula: context.shows('formula') && formula(context, numbers),
    controls: controls(context, numbers, grips),
    sentence: sentence(context, numbers),
  };
}
