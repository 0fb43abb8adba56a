// Five views of one bell: the cats, the map, its two slices and the loss.
import type { Quantity } from '../../controls/quantity.ts';
import { X_AXIS } from '../../plot/axes.ts';
import { across, down, type Layout, layOut } from '../../plot/layout.ts';
import { picture } from '../../plot/panel.ts';
import { catsPanel } from './cats.ts';
import { lossPanel } from './loss.ts';
import { mapPanel } from './map.ts';
import type { Numbers } from './measure.ts';
import type { Context, Part } from './parts.ts';
import { slicePanel } from './slice.ts';
import { words } from './words.ts';

const SLICES = ['mu-slice', 'sigma-slice'] as const;
const PANELS = ['cats', 'map', ...SLICES, 'loss'] as const;

function layoutOf({ width, wide, room, shows }: Context): Layout<Part> {
  const cats = (height: number) => ({ name: 'cats', height, right: 12, below: X_AXIS + 2 }) as const;
  const map = (height: number) => ({ name: 'map', height, right: 8 }) as const;
  const slices = (height: number) => SLICES.map((name) => ({ name, height, left: 36, right: 10 }));
  const beside = (gap: number, ...items: Layout<Part>[]) => ({ ...across(...items), gap: Math.ceil(gap * width) });
  const loss = (height: number) => ({ name: 'loss', height, right: 10 }) as const;
  const sliced = SLICES.filter(shows).length;

  // One above the other, a compact figure's two panels would be too flat to read.
  if (room !== undefined && PANELS.filter(shows).length <= 2)
    return beside(0.02, cats(100), map(100), ...slices(100), loss(100));
  if (wide || room !== undefined) return down(beside(0.04, cats(236), map(236)), beside(0.04, ...slices(66), loss(66)));
  const column = shows('map') && sliced === 2 ? [down(...slices(44))] : slices(152);
  return down(cats(104), beside(0.02, { ...map(152), share: 4 / 3 }, ...column), loss(56));
}

export function plot(context: Context, numbers: Numbers, mu: Quantity, sigma: Quantity): unknown {
  const { language, width, shows, hold } = context;
  const w = words[language];
  const { cells, height } = layOut(context, layoutOf(context));
  const { cats, map, 'mu-slice': muSlice, 'sigma-slice': sigmaSlice } = cells;
  const hasBell = shows('cats') && shows('bell');
  const log = numbers.here.logLikelihood;
  const panels = [
    cats && catsPanel(context, numbers, cats, mu, sigma),
    map && mapPanel(context, numbers, map, mu, sigma),
    muSlice &&
      slicePanel(muSlice, log, {
        parameter: mu,
        best: numbers.best.params.mu,
        along: numbers.alongMu,
        axes: { x: w.meanAxis, y: w.alongMu },
        twin: shows('map') || hasBell,
      }),
    sigmaSlice &&
      slicePanel(sigmaSlice, log, {
        parameter: sigma,
        best: numbers.best.params.sigma,
        along: numbers.alongSigma,
        axes: { x: w.deviationAxis, y: w.alongSigma },
        twin: shows('map') || (hasBell && shows('spread')),
        // At the best μ the whole slice is high, and with no other beside it, it need not share an axis.
        close: hold('close', !muSlice && numbers.alongSigma.logLikelihood.every((each) => each > -165)),
      }),
    cells.loss && lossPanel(context, numbers, cells.loss),
  ];
  return picture(
    width,
    height,
    panels.map((each) => each?.marks),
    panels.map((each) => each?.handles),
  );
}
