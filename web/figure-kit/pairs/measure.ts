import { range } from 'd3-array';
import type { Estimate, Lab, Line, Noise } from '../../engine/index.ts';
import type { Domain } from '../../plot/panel.ts';
import { within } from '../../state/fields.ts';
import type { Memo } from '../memo.ts';
import { trackOver } from '../tracks.ts';
import { COEFFICIENT } from './state.ts';

export type Kind = Noise | 'logistic';

/** 0 for a value that is only what rounding leaves of numbers as large as `scale`. It would print as 2.22 × 10⁻¹⁶. */
export const denoised = (value: number, scale: number): number =>
  Math.abs(value) < 16 * Number.EPSILON * Math.abs(scale) ? 0 : value;

/** The values' extent, with a margin. */
function extentOf(values: number[]): Domain {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const margin = (most - least) * 0.08 || Math.abs(most) / 10 || 1;
  return [least - margin, most + margin];
}

const heightsAt = (lab: Lab, kind: Kind, line: Line, at: number[]): number[] =>
  kind === 'logistic' ? lab.sigmoid(at, line) : lab.lineLosses(at, at, line).predictions;

/** A line through every point has no error, on a plot that is `rise` tall. A sigmoid's tiny loss is real. */
function errorOf(lab: Lab, kind: Kind, x: number[], y: number[], line: Line, rise: number): number {
  if (kind === 'logistic') return lab.logisticLosses(x, y, line).loss;
  const { error } = lab.lineLosses(x, y, line, { noise: kind });
  return denoised(kind === 'normal' ? Math.sqrt(error) : error, rise) && error;
}

/** All that stays the same while the model is dragged. */
function backdrop(lab: Lab, kind: Kind, x: number[], y: number[], decay: number) {
  const found = (
    kind === 'logistic' ? lab.fitLogistic(x, y, { decay }) : lab.fitLinear(x, y, { noise: kind })
  ) as Estimate<Line & Record<string, number>>;
  const [across, up] = [extentOf(x), kind === 'logistic' ? ([-0.08, 1.08] as Domain) : extentOf(y)];
  const heights: Domain = kind === 'logistic' ? [-6, 6] : up;
  const [width, rise] = [across[1] - across[0], heights[1] - heights[0]];
  const { slope, intercept } = found.params;
  const params = { ...found.params, slope: denoised(slope, rise / width), intercept: denoised(intercept, rise) };
  const fit = { ...found, params };
  const best = within(COEFFICIENT, params.slope) && within(COEFFICIENT, params.intercept) ? params : undefined;
  // Tracks are for the line's height at the middle of the data, since its intercept may lie far off the plot.
  const pivot = denoised(lab.describe(x).mean, width);
  const steepest = Math.max((2 * rise) / width, 1.5 * Math.abs(best?.slope ?? 0));
  const guess = { slope: 0, intercept: kind === 'logistic' ? 0 : trackOver(...up).min / 2 + trackOver(...up).max / 2 };
  const grid = range(121).map((i) => across[0] + (width * i) / 120);
  return {
    x,
    y,
    fit,
    best,
    across,
    up,
    rise,
    pivot,
    guess,
    grid,
    leastError: best && errorOf(lab, kind, x, y, best, rise),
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
    /** The line's height at the pivot. */
    middle: denoised(line.slope * steady.pivot + line.intercept, Math.max(steady.rise, Math.abs(line.intercept))),
    error: errorOf(lab, kind, x, y, line, steady.rise),
    predictions: heightsOf(line, x),
    curve: heightsOf(line, steady.grid),
    heightsOf,
  };
}

export type PairNumbers = ReturnType<typeof measurePairs>;
