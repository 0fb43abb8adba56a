import { svg, type TemplateResult } from 'lit';
import { handle } from '../../controls/handle.ts';
import type { Quantity } from '../../controls/quantity.ts';
import { Y_NAME, yAxis } from '../../plot/axes.ts';
import { clipped, frame, picture, pinned } from '../../plot/frame.ts';
import { die } from '../../plot/glyphs.ts';
import { horizontal, label, rectangle, widthOf } from '../../plot/marks.ts';
import type { Scene } from '../figure.ts';
import type { Numbers } from './measure.ts';
import { FACES, type State } from './state.ts';
import { words } from './words.ts';

/** The number boxes under the bars are indented by the same amount, in controls.css. */
const MARGIN = 28;

export function bars(
  { state, language, width, wide, hold }: Scene<State>,
  { shares }: Numbers,
  model: Quantity[],
): TemplateResult {
  const w = words[language];
  const tallest = hold('tallest', [0.25, 0.5].find((top) => Math.max(...shares, ...state.p) < top * 0.92) ?? 1);
  const f = frame(
    { left: MARGIN, right: width, top: Y_NAME + 12, bottom: wide ? 256 : 190 },
    [-0.5, 5.5],
    [0, tallest],
  );
  const column = f.x(1) - f.x(0);
  const bar = (k: number, height: number, share: number, className: string): TemplateResult =>
    rectangle(
      { left: f.x(k) - column * share, right: f.x(k) + column * share, top: f.y(height), bottom: f.bottom },
      className,
    );
  const key = (right: number, text: string, className: string): unknown[] => [
    rectangle({ left: right - widthOf(text) - 16, right: right - widthOf(text) - 5, top: 7, bottom: 18 }, className, 2),
    label({ x: right - widthOf(text), y: 17 }, text, 'name'),
  ];

  const marks = [
    yAxis(f, ''),
    label({ x: 0, y: 17 }, w.axis, 'name'),
    key(width - widthOf(w.model) - 26, w.observed, 'area outlined data'),
    key(width, w.model, 'area solid model'),
    clipped(
      f,
      FACES.map((k) => [
        bar(k, shares[k] ?? 0, 0.38, 'area outlined data'),
        bar(k, state.p[k] ?? 0, 0.1, 'area solid model'),
      ]),
    ),
    horizontal(f.bottom, f.left, f.right, 'axis'),
    FACES.map((k) => die({ x: f.x(k), y: f.bottom + 21 }, k)),
  ];
  const cap = svg`<circle class="halo" r="14" />${horizontal(0, -column * 0.38, column * 0.38, 'bold')}<circle class="knob" r="7" />`;
  const handles = model.map((p, k) =>
    handle({ at: pinned(f, k, p.value), y: [p, f.y], shape: cap, reach: { left: -column / 2, right: column / 2 } }),
  );
  return picture(width, f.bottom + 38, marks, handles);
}
