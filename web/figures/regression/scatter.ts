// The cats, the line, and the noise that stands along it.
import { svg } from 'lit-html';
import { handle } from '../../controls/handle.ts';
import type { Quantity } from '../../controls/quantity.ts';
import type { Line } from '../../engine/index.ts';
import { xAxis, yAxis } from '../../plot/axes.ts';
import { label } from '../../plot/labels.ts';
import type { Cell } from '../../plot/layout.ts';
import { curve, dot } from '../../plot/marks.ts';
import { clamp, clipped, type Domain, type Panel, pinned, pinnedAlong } from '../../plot/panel.ts';
import { dots, stems } from '../../plot/samples.ts';
import { scaleLinear } from '../../plot/scale.ts';
import * as shape from '../../plot/shapes.ts';
import { fewCats } from './few-cats.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { fields } from './state.ts';
import { words } from './words.ts';

export type Quantities = Record<'slope' | 'intercept' | 'outlier', Quantity>;

export const BODIES: Domain = [1.85, 4.15];
const BELLS_AT = [2.15, 2.95, 3.65];
/** Where the handle that tilts the line sits, in kg. */
const TILT_AT = { many: 3.45, few: 4 };

const heightOf = ({ slope, intercept }: Line, kg: number): number => slope * kg + intercept;
const endsOf = (line: Line) => ({ x: BODIES, y: BODIES.map((kg) => heightOf(line, kg)) });

/** Square on the screen, whatever the units. As one path, overlaps do not darken. */
function squares(f: Panel, { x, y, to }: Record<'x' | 'y' | 'to', number[]>): unknown {
  const outlines = x.map((kg, i) => {
    const top = f.y(y[i] ?? 0);
    const side = shape.tenths(f.y(to[i] ?? 0) - top);
    // The heaviest cats' squares open to the left, where there is room for an outlier's.
    const across = kg > 3.75 ? -Math.abs(side) : -side;
    return `M${shape.tenths(f.x(kg))} ${shape.tenths(top)}v${side}h${across}v${-side}z`;
  });
  return clipped(f, svg`<path class="${x.length > 4 ? 'square' : 'area outlined'} data" d=${outlines.join('')} />`);
}

function bells(f: Panel, line: Line, noise: Numbers['noiseShape'], reach: number, at: number[]): unknown {
  const drawn = at.map((kg) => {
    const outline = noise.x.map((residual, i) => ({
      x: f.x(kg) + reach * (noise.density[i] ?? 0),
      y: f.y(heightOf(line, kg) + residual),
    }));
    return [
      shape.curve(outline, 'model filled thin'),
      shape.vertical(f.x(kg), outline[0]?.y ?? 0, outline.at(-1)?.y ?? 0, 'model pale'),
    ];
  });
  return clipped(f, drawn);
}

/** The hearts alone, without their bodies, in the margin. */
function histogram(f: Panel & Cell, { centres, counts }: Numbers['hearts'], text: string): unknown[] {
  const left = f.right + 6;
  const tip = scaleLinear([0, Math.max(...counts)], [left, f.end]);
  const boxes = centres.map((grams, i) => ({
    left,
    right: tip(counts[i] ?? 0),
    top: f.y(grams + 0.45),
    bottom: f.y(grams - 0.45),
  }));
  return [
    label(f, { x: 'right', y: 'title', dx: f.end - f.right, text, look: 'name', place: 'end' }),
    shape.rectangles(boxes, 'area half data'),
  ];
}

export function scatter(context: Context, numbers: Numbers, f: Panel & Cell): unknown[] {
  const { state, language, wide, shows, part } = context;
  const { x, y, predictions, readings, few } = numbers;
  const w = words[language];
  const [line, hasModel] = [{ slope: state.slope, intercept: state.intercept }, shows('model')];
  const misses = { x, y, to: predictions, role: 'data', look: 'pale' } as const;
  const loss = `${w.errors[state.noise]} = ${readings.error}`;
  const reach = few ? (f.right - f.left) / 3 : Math.min(wide ? 90 : 60, (f.right - f.left) / 4);
  const best = shows('best-slope') ? `${w.bestCurve}, $a$ = ${readings.bestSlope}` : w.bestCurve;
  return [
    yAxis(f, w.heartAxis, { ticks: f.y.ticks(Math.max(3, (f.bottom - f.top) / 45)) }),
    xAxis(f, w.bodyAxis),
    part('histogram', histogram, f, numbers.hearts, w.allHearts),
    part('best', label, f, { x: 'left', y: 'top', dx: 6, dy: 9, text: best, role: 'best' }),
    hasModel && !shows('loss-curve')
      ? part('loss', label, f, { x: 'right', y: 'title', text: loss, role: 'data', look: 'term', place: 'end' })
      : '',
    hasModel ? part('residuals', state.noise === 'normal' ? squares : stems, f, misses) : '',
    few ? '' : dots(f, { x, y }),
    hasModel ? part('bells', bells, f, line, numbers.noiseShape, reach, few ? x : BELLS_AT) : '',
    part('model', curve, f, { ...endsOf(line), role: 'model', look: 'bold' }),
    part('best', curve, f, { ...endsOf(numbers.best), role: 'best', look: ['dashed', 'thin'] }),
    few && hasModel ? fewCats(context, few, numbers, f, reach) : '',
    few?.map((cat) => dot(f, { x: cat.x, y: cat.y, role: 'data', radius: 5 })),
  ];
}

/** The middle handle lifts the line. The other tilts it about the middle one. */
export function handles(
  context: Context,
  numbers: Numbers,
  f: Panel,
  { slope, intercept, outlier }: Quantities,
): unknown[] {
  const { state, set, part } = context;
  const { pivot, few } = numbers;
  const tiltAt = TILT_AT[few ? 'few' : 'many'];
  const middle = heightOf(state, pivot);
  const tilt: Quantity = {
    ...slope,
    set: (value) =>
      set({
        slope: value,
        intercept: clamp(Number((middle - value * pivot).toFixed(3)), fields.intercept.min, fields.intercept.max),
      }),
  };
  return [
    part('model', handle, { at: pinned(f, pivot, middle), y: [intercept, f.y] }),
    part('model', handle, {
      at: pinnedAlong(f, [pivot, middle], [tiltAt, heightOf(state, tiltAt)]),
      y: [tilt, scaleLinear([0, 1], [f.y(0), f.y(tiltAt - pivot)])],
    }),
    few ? '' : part('ring', handle, { at: pinned(f, numbers.outlierKg, state.outlier), y: [outlier, f.y] }),
  ];
}
