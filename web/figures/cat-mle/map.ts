// ℓ over (μ, σ) as a contour map, with a slice along each parameter in its margins.
import { least } from 'd3-array';
import type { TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { handle, surface, type Track } from '../../controls/handle.ts';
import type { Quantity } from '../../controls/quantity.ts';
import type { Grid } from '../../engine/index.ts';
import { X_AXIS, xAxis, Y_NAME, yAxis } from '../../plot/axes.ts';
import { contoursOf, layers } from '../../plot/contours.ts';
import { clipped, type Domain, type Frame, frame, type Point, picture, pinned } from '../../plot/frame.ts';
import { curve, diamond, dot, horizontal, label, points, vertical } from '../../plot/marks.ts';
import { short } from '../../text/format.ts';
import type { Scene } from '../figure.ts';
import { common } from '../words.ts';
import type { Numbers } from './measure.ts';
import { fields, type State } from './state.ts';
import { words } from './words.ts';

const LEVELS = [-1000, -500, -300, -200, -150, -125, -110, -103];
const MUS: Domain = [fields.mu.min, fields.mu.max];
const SIGMAS: Domain = [fields.sigma.min, fields.sigma.max];
const LOGS: Domain = [-320, -80];

/** The contours, each named where it crosses a line up and to the left from the peak, if there is room. */
function terrain(f: Frame, grid: Grid, peak: Point): unknown[] {
  const contours = contoursOf(f, grid, LEVELS);
  const offLine = ({ x, y }: Point): number => (x < peak.x ? Math.abs(peak.y - y - 1.6 * (peak.x - x)) : Infinity);
  let previous = peak;
  const names = contours.toReversed().map(({ level, rings }) => {
    const at = least(rings.flat(), offLine);
    if (!at || previous.y - at.y < 18 || at.y < f.top + 8 || at.x < f.left + 14) return '';
    previous = at;
    return label({ x: at.x, y: at.y + 4 }, short(level), 'tick bare data', 'middle');
  });
  return [clipped(f, layers(contours, 'data outlined')), names];
}

export function mapPicture(
  { language, width, wide }: Scene<State>,
  numbers: Numbers,
  mu: Quantity,
  sigma: Quantity,
): TemplateResult {
  const { path, here, best, alongMu, alongSigma } = numbers;
  const w = { ...common[language], ...words[language] };
  const [slice, tall] = wide ? [72, 210] : [40, 116];
  const gap = wide ? 34 : 28;
  const above = frame({ left: 36, right: width * 0.72, top: Y_NAME, bottom: Y_NAME + slice }, MUS, LOGS);
  const f = frame({ ...above, top: above.bottom + gap, bottom: above.bottom + gap + tall }, MUS, SIGMAS);
  const side = frame({ ...f, left: f.right + 18, right: width - 6 }, LOGS, SIGMAS);

  const at = pinned(f, mu.value, sigma.value);
  const peak = pinned(f, best.params.mu, best.params.sigma);
  const trail = points(
    f,
    path.map(({ params }) => params.mu),
    path.map(({ params }) => params.sigma),
  );
  const marks = [
    yAxis(above, w.alongMu, { ticks: [-300, -100] }),
    clipped(above, curve(points(above, alongMu.x, alongMu.logLikelihood), 'data')),
    [-300, -100].map((log) => vertical(side.x(log), side.top, side.bottom, 'grid')),
    xAxis(side, w.alongSigma, { ticks: [-300, -100] }),
    clipped(side, curve(points(side, alongSigma.logLikelihood, alongSigma.x), 'data')),

    yAxis(f, w.deviationAxis, { ticks: [0.4, 0.6, 0.8, 1] }),
    guard([width], () => terrain(f, numbers.map, peak)),
    xAxis(f, w.meanAxis),
    horizontal(at.y, f.left, f.right, 'model dotted'),
    vertical(at.x, f.top, f.bottom, 'model dotted'),
    diamond(peak),
    label({ x: peak.x + 16, y: peak.y + 12 }, w.best, 'best term bare'),
    clipped(f, [
      curve(trail, 'model thin'),
      trail.slice(0, 60).map((step) => dot(step, 'model bare', 2)),
      here.overshot ? [curve(trail.slice(-2), 'wrong bold'), dot(trail.at(-2) ?? at, 'wrong')] : '',
    ]),
  ];
  const [x, y]: [Track, Track] = [
    [mu, f.x],
    [sigma, f.y],
  ];
  const handles = [
    surface(f, { x, y }),
    handle({ at: pinned(above, mu.value, here.logLikelihood), x, twin: true }),
    handle({ at: pinned(side, here.logLikelihood, sigma.value), y, twin: true }),
    handle({ at, x, y }),
  ];
  return picture(width, f.bottom + X_AXIS, marks, handles);
}
