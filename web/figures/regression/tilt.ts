// The mean error and −ℓ/n against the slope: two curves with one lowest point.
import { minIndex } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import type { TemplateResult } from 'lit';
import { marginFor, X_AXIS, xAxis, Y_NAME, yAxis } from '../../plot/axes.ts';
import { clipped, frame, picture, pinned } from '../../plot/frame.ts';
import { curve, diamond, dot, label, points } from '../../plot/marks.ts';
import type { Scene } from '../figure.ts';
import type { Numbers } from './measure.ts';
import { fields, type State } from './state.ts';
import { words } from './words.ts';

export function tiltPicture({ state, language, width, wide, hold }: Scene<State>, numbers: Numbers): TemplateResult {
  const { tilt, readings } = numbers;
  const w = words[language];
  const scale = scaleLinear([0, hold('tallest', Math.max(...tilt.error, ...tilt.loss))], [0, 1]).nice(2);
  const [, tallest = 1] = scale.domain();
  const box = { left: Math.max(24, marginFor([tallest])), right: width - 10, top: Y_NAME, bottom: wide ? 108 : 90 };
  const f = frame(box, [fields.slope.min, fields.slope.max], [0, tallest]);
  const series = (values: number[], now: number, className: string): unknown[] => {
    const lowest = minIndex(values);
    return [
      clipped(f, curve(points(f, tilt.slope, values), className)),
      diamond(pinned(f, tilt.slope[lowest] ?? 0, values[lowest] ?? 0)),
      dot(pinned(f, state.slope, now), 'model'),
    ];
  };
  return picture(width, f.bottom + X_AXIS, [
    yAxis(f, w.tiltAxis, { ticks: scale.ticks(2) }),
    xAxis(f, w.slopeAxis),
    label(
      { x: f.right, y: f.top - 11 },
      `{data|— ${w.errors[state.noise]} ${readings.error}}    - - −$ℓ$/$n$ ${readings.loss}`,
      '',
      'end',
    ),
    series(tilt.error, numbers.error, 'data'),
    series(tilt.loss, numbers.loss, 'dashed'),
  ]);
}
