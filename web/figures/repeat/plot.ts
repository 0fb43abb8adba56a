// The last sample, above the piles of estimates from all of them, and beside those their intervals.
import { marginFor, X_AXIS, Y_NAME } from '../../plot/axes.ts';
import { across, down, type Layout, layOut } from '../../plot/layout.ts';
import { picture } from '../../plot/panel.ts';
import { distancesPicture } from './distances.ts';
import { histogram } from './histogram.ts';
import { cut, stack } from './intervals.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { sample, WEIGHTS } from './sample.ts';
import { words } from './words.ts';

type Name = 'sample' | 'rows' | 'squares' | 'means' | 'variances' | 'cut' | 'intervals';

/** One above the other, two panels would be too flat to read. */
const isLow = ({ room }: Context): boolean => room !== undefined && room < 220;
const isMeasuring = ({ state, shows }: Context): boolean => shows('distances') && state.centre !== null;
/** The pile of μ stands under the last sample and on its scale, so that an estimate is seen to drop into it. */
const isAligned = (context: Context): boolean =>
  context.shows('sample') &&
  context.shows('means') &&
  !(context.shows('variances') || isLow(context) || isMeasuring(context));

function estimatesLayout(context: Context): Layout<Name> {
  const { width, wide, shows } = context;
  const pile = { height: wide ? 170 : 130, left: marginFor([1000]), right: 8, below: X_AXIS + 2 };
  const last = { name: 'sample', height: wide ? 126 : 92, right: 8, below: X_AXIS + 4 } as const;
  const piles = [
    { ...pile, name: 'means' },
    { ...pile, name: 'variances' },
  ] as const;
  const gap = width - 2 * Math.floor(width * (wide ? 0.47 : 0.49));
  if (isAligned(context)) return down<Name>({ ...last, height: pile.height, left: pile.left, between: 22 }, piles[0]);
  if (isMeasuring(context)) {
    const rows = { ...last, name: 'rows', part: 'sample', height: 110, above: 8, between: 2 } as const;
    return down<Name>(rows, { ...last, name: 'squares', part: 'sample' }, { ...across(...piles), gap });
  }
  return isLow(context) && shows('means') !== shows('variances')
    ? { ...across<Name>({ ...last, height: pile.height }, ...piles), gap }
    : down<Name>(last, { ...across(...piles), gap });
}

function layoutOf(context: Context): Layout<Name> {
  const { wide, shows } = context;
  const intervals = down<Name>(
    ...(shows('cut')
      ? [{ name: 'cut', part: 'intervals', height: wide ? 76 : 50, right: 8, between: 2 } as const]
      : []),
    { name: 'intervals', height: wide ? 220 : 88, above: Y_NAME + 14, right: 8, below: X_AXIS + 2 },
  );
  const estimates = estimatesLayout(context);
  const count = (['sample', 'means', 'variances'] as const).filter(shows).length;
  return wide || (isLow(context) && count === 1)
    ? across({ ...estimates, share: count > 1 ? 2.1 : 1 }, intervals)
    : down(estimates, intervals);
}

export function plot(context: Context, numbers: Numbers): unknown {
  const { means, variances, distances, readings } = numbers;
  const w = words[context.language];
  const { cells, height } = layOut(context, layoutOf(context));
  // Columns that stand side by side end level.
  if (cells.intervals) cells.intervals.bottom = height - X_AXIS - 2;
  const { rows, squares } = cells;
  const measured = rows && squares && distances && distancesPicture(context, [rows, squares], numbers, distances);
  const aligned = isAligned(context);
  const marks = [
    cells.sample && sample(context, cells.sample, numbers, aligned),
    measured?.marks,
    cells.means &&
      histogram(context, cells.means, means, {
        axis: w.meanEstimates,
        truth: readings.mu,
        average: readings.averageMean,
        ...(aligned && { under: { domain: WEIGHTS, last: numbers.lastMean } }),
      }),
    cells.variances &&
      histogram(context, cells.variances, variances, {
        axis: w.varianceEstimates,
        truth: readings.variance,
        average: readings.averageVariance,
      }),
    cells.cut && cut(context, cells.cut, numbers),
    cells.intervals && stack(context, cells.intervals, numbers),
  ];
  return picture(context.width, height, marks, measured?.handles);
}
