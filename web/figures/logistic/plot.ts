// The cats piled up at 0 and 1, with the curve between them.
import { range } from 'd3-array';
import { svg, type TemplateResult } from 'lit-html';
import { handle } from '../../controls/handle.ts';
import type { Quantity } from '../../controls/quantity.ts';
import { X_AXIS, xAxis, Y_NAME, yAxis } from '../../plot/axes.ts';
import { cat } from '../../plot/glyphs/cat.ts';
import { label, widthOf } from '../../plot/labels.ts';
import { layOut } from '../../plot/layout.ts';
import { curve, dot } from '../../plot/marks.ts';
import { clamp, type Panel, panel, picture, pinned } from '../../plot/panel.ts';
import { rectangles, specks, vertical } from '../../plot/shapes.ts';
import { fewCats, proportions } from './coins.ts';
import { BODIES, type Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { fittedDots, heldOutProportions } from './prior.ts';
import { fields } from './state.ts';
import { words, wordsFor } from './words.ts';

/** The strip under the piles, in which the probe slides. */
const STRIP = 20;
const PROBE = svg`<circle class="knob" r="14" /><circle class="halo" r="14" />${cat({ x: -1, y: 9 }, 18)}`;

/** A dot for each cat. Those of equal weight pile up outwards, from 1 and from 0. */
function piles(f: Panel, groups: Numbers['groups'], pitch: number): unknown {
  const dots = groups.flatMap(([kg, male, count]) =>
    range(count).map((k) => ({ x: f.x(kg), y: f.y(male) + (male ? -k : k) * pitch })),
  );
  return specks(dots);
}

/** From each pile to the curve, as wide as its cats are many. Males lean left and females right, so the two never join. */
function stems(f: Panel, groups: Numbers['groups'], atGroups: number[], perCat: number): TemplateResult[] {
  const boxes = groups.map(([kg, male, count], i) => {
    const [thickness, onCurve] = [0.5 + perCat * count, f.y(atGroups[i] ?? 0)];
    const left = f.x(kg) - (male ? thickness : 0);
    return { male, left, right: left + thickness, top: male ? f.top : onCurve, bottom: male ? onCurve : f.bottom };
  });
  return [
    rectangles(
      boxes.filter(({ male }) => !male),
      'area data',
    ),
    rectangles(
      boxes.filter(({ male }) => male),
      'area half data',
    ),
  ];
}

/** The handle for the slope sits where a x + b = 1, which is 1/a to the right of the midpoint. */
function slopeScale(f: Panel, midpoint: number) {
  const pixel = (slope: number): number => f.x(midpoint + 1 / slope);
  return Object.assign(pixel, {
    invert: (x: number): number => 1 / Math.max(f.x.invert(x) - midpoint, 1 / fields.slope.max),
  });
}

/** The axis's name and the scores go above the males' piles, which are `lift` high. */
function names(
  { state, language, width, shows, part }: Context,
  { best, few, hasPrior, readings }: Numbers,
  f: Panel,
  lift: number,
): unknown[] {
  const w = wordsFor({ state, language });
  const scores = [shows('loss') && !shows('formula') && w.loss(readings), shows('accuracy') && w.accuracy(readings)];
  const product = few && shows('factors') && !shows('loss') ? w.product(readings) : '';
  const text = shows('model') ? product || scores.filter(Boolean).join('   ') : '';
  const name =
    state.proportions !== 'none' && !shows('model') && !(hasPrior && shows('best')) ? w.proportionAxis : w.axis;
  const axis = (product || scores.every(Boolean)) && widthOf(name + text) > width ? w.shortAxis : name;
  const isSubject = hasPrior && !shows('model');
  const right = { x: 'right', place: 'end' } as const;
  return [
    label(f, { x: 'left', y: 'title', dx: -f.left, dy: -lift, text: axis, look: 'name' }),
    label(f, { ...right, y: 'title', dy: -lift, text, look: 'term' }),
    label(f, { ...right, y: 'top', dy: -Math.min(22, lift - 5), text: w.males, role: 'data' }),
    label(f, { ...right, y: 'bottom', dy: 17, text: w.females, role: 'data' }),
    isSubject
      ? part('best', label, f, {
          ...right,
          y: 'title',
          dy: -lift,
          text: w.bestSlope(readings),
          role: 'best',
          look: 'term',
        })
      : best && part('best', label, f, { ...right, y: 'bottom', dy: -8, text: w.bestCurve, role: 'best' }),
  ];
}

/** With a prior and no model of the learner's, it is the picture's subject, and its limit is drawn too. */
function bestCurve({ shows, part }: Context, { grid, best, cliff, hasPrior }: Numbers, f: Panel): unknown {
  const isSubject = hasPrior && !shows('model');
  const limit = isSubject && { x: [BODIES[0], cliff, cliff, BODIES[1]], y: [0, 0, 1, 1] };
  const series = best ? { x: grid, y: best.curve } : limit;
  return series ? part('best', curve, f, { ...series, role: 'best', look: isSubject ? [] : ['dashed', 'thin'] }) : '';
}

export function plot(
  context: Context,
  numbers: Numbers,
  { slope, midpoint, weight }: Record<'slope' | 'midpoint' | 'weight', Quantity>,
): unknown {
  const { state, language, width, wide, room, shows, part } = context;
  const { grid, groups, few, heldOut, q } = numbers;
  // The piles are packed closer in a compact figure, to leave the curve its height.
  const pitch = clamp(((room ?? Infinity) - 100) / 50, 2, wide ? 5.5 : 4.6);
  const [above, below] = few ? [34, shows('probe') ? 48 : 36] : heldOut ? [18, 22] : [9 * pitch, 12 * pitch];
  const drop = below + (shows('probe') ? STRIP : 4);
  const { cells, height } = layOut(context, {
    name: 'scatter',
    height: wide ? 210 : 132,
    right: 10,
    above: Y_NAME + above,
    below: drop + X_AXIS,
  });
  if (!cells.scatter) return undefined;
  const f = panel(cells.scatter, BODIES, [0, 1]);
  const hasModel = shows('model');
  const marks = [
    yAxis(f, '', { ticks: [0, 0.5, 1] }),
    xAxis(f, words[language].bodyAxis, { drop }),
    heldOut && part('held-out', heldOutProportions, f, heldOut.tallies),
    shows('proportions') ? proportions(context, numbers, f) : '',
    hasModel ? part('residuals', stems, f, groups, numbers.atGroups, wide ? 0.55 : 0.35) : '',
    part('probe', vertical, f.x(state.weight), f.top, f.bottom + below, 'data dotted'),
    few && hasModel
      ? fewCats(context, few, numbers.atGroups, f)
      : part('scatter', heldOut ? fittedDots : piles, f, groups, pitch),
    names(context, numbers, f, above),
    part('model', curve, f, { x: grid, y: numbers.curve, role: 'model' }),
    bestCurve(context, numbers, f),
    hasModel ? part('probe', dot, f, { x: state.weight, y: q, role: 'model' }) : '',
  ];
  const handles = [
    part('model', handle, { at: pinned(f, state.midpoint, 0.5), x: [midpoint, f.x], reach: { top: -16 } }),
    part('model', handle, {
      at: pinned(f, state.midpoint + 1 / state.slope, numbers.shoulder),
      x: [slope, slopeScale(f, state.midpoint)],
      reach: { bottom: 16 },
    }),
    part('probe', handle, { at: { x: f.x(state.weight), y: f.bottom + below + 6 }, x: [weight, f.x], shape: PROBE }),
  ];
  return picture(width, height, marks, handles);
}
