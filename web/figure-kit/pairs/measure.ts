import { range } from 'd3-array';
import type { Estimate, Lab, Line, Noise } from '../../engine/index.ts';
import type { Domain } from '../../plot/panel.ts';
import { within } from '../../state/fields.ts';
import type { Memo } from '../memo.ts';
import { trackOver } from '../tracks.ts';
import { COEFFICIENT } from './state.ts';

export type Kind = Noise | 'logistic';

/** The values' extent, with a margin. */
function extentOf(values: number[]): Domain {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const margin = (most - least) * 0.08 || Math.abs(most) / 10 || 1;
  return [least - margin, most + margin];
}

const heightsAt = (lab: Lab, kind: Kind, line: Line, at: number[]): number[] =>
  kind === 'logistic' ? lab.sigmoid(at, line) : lab.lineLosses(at, at, line).predictions;

const errorOf = (lab: Lab, kind: Kind, x: number[], y: number[], line: Line): number =>
  kind === 'logistic' ? lab.logisticLosses(x, y, line).loss : lab.lineLosses(x, y, line, { noise: kind }).error;

/** All that stays the same while the model is dragged. */
function backdrop(lab: Lab, kind: Kind, x: number[], y: number[], decay: number) {
  const fit = (
    kind === 'logistic' ? lab.fitLogistic(x, y, { decay }) : lab.fitLinear(x, y, { noise: kind })
  ) as Estimate<Line & Record<string, number>>;
  const [across, up] = [extentOf(x), kind === 'logistic' ? ([-0.08, 1.08] as Domain) : extentOf(y)];
  const width = across[1] - across[0];
  const best =
    within(COEFFICIENT, fit.params.slope) && within(COEFFICIENT, fit.params.intercept) ? fit.params : undefined;
  // Tracks are for the line's height at the middle of the data, since its intercept may lie far off the plot.
  const pivot = lab.describe(x).mean;
  const heights: Domain = kind === 'logistic' ? [-6, 6] : up;
  const steepest = Math.max((2 * (heights[1] - heights[0])) / width, 1.5 * Math.abs(best?.slope ?? 0));
  const guess = { slope: 0, intercept: kind === 'logistic' ? 0 : trackOver(...up).min / 2 + trackOver(...up).max / 2 };
  const grid = range(121).map((i) => across[0] + (width * i) / 120);
  return {
    x,
    y,
    fit,
    best,
    across,
    up,
    pivot,
    guess,
    grid,
    leastError: best && errorOf(lab, kind, x, y, best),
    bestCurve: best && heightsAt(lab, kind, best, grid),
    slopes: trackOver(-steepest, steepest),
    heights: trackOver(...heights),
  };
}

/** `decay` is a prior on a logistic curve's slope. */
export function measurePairs(
  lab: Lab,
  kind: Kind,
  x: number[],
  y: number[],
  own: number[] | null,
  memo: Memo,
  decay = 0,
) {
  const steady = memo(backdrop, lab, kind, x, y, decay);
  const line = own ? { slope: own[0] ?? 0, intercept: own[1] ?? 0 } : (steady.best ?? steady.guess);
  const heightsOf = (params: Line, at: number[]): number[] => heightsAt(lab, kind, params, at);
  return {
    ...steady,
    kind,
    line,
    error: errorOf(lab, kind, x, y, line),
    predictions: heightsOf(line, x),
    curve: heightsOf(line, steady.grid),
    heightsOf,
  };
}

export type PairNumbers = ReturnType<typeof measurePairs>;
