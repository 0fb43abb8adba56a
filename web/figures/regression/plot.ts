// The cats above the loss curve, or beside it where the figure is too low for that.
import { marginFor, X_AXIS, Y_NAME } from '../../plot/axes.ts';
import { across, down, layOut } from '../../plot/layout.ts';
import { panel, picture } from '../../plot/panel.ts';
import { ticksOver } from '../../plot/scale.ts';
import { lossCurve, lossDomain } from './loss-curve.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { BODIES, handles, type Quantities, scatter } from './scatter.ts';
import { fields } from './state.ts';

/** With less room than this, the two panels go side by side. Stacked, a wide pair would be too flat. */
const STACKED = { narrow: 330, wide: 520 };

export function plot(context: Context, numbers: Numbers, quantities: Quantities): unknown {
  const { width, wide, room, leastStretch, shows } = context;
  // Four cats have a number each, over two lines of notes. A figure that may scroll keeps the room for them.
  const keepsSize = numbers.few !== undefined && leastStretch !== undefined;
  const cannotStack = room !== undefined && room < STACKED[wide ? 'wide' : 'narrow'];
  const squeezed = cannotStack && (wide || !keepsSize) && shows('scatter') && shows('loss-curve');
  const losses = lossDomain(context, numbers);
  const ticks = ticksOver(losses, 3);
  const tall = wide ? 252 : 180;
  const lift = squeezed ? (shows('nll') ? 15 : 0) : 4;
  const { cells, height } = layOut(
    context,
    (squeezed ? across : down)(
      {
        name: 'scatter',
        height: tall,
        ...(keepsSize && { least: tall }),
        left: 24,
        right: !shows('histogram') ? 10 : wide || !shows('loss-curve') ? 50 : 32,
        between: X_AXIS - 2,
        share: 1.6,
      },
      {
        name: 'loss-curve',
        height: !shows('scatter') ? tall : wide ? 118 : 60,
        left: Math.max(24, marginFor(ticks)),
        right: 10,
        above: Y_NAME + lift,
      },
    ),
  );
  const cats =
    cells.scatter && panel(cells.scatter, BODIES, numbers.few ? [4, 18] : [fields.outlier.min, fields.outlier.max]);
  const cell = cells['loss-curve'];
  // Side by side, the two stand on one line.
  const slopes =
    cell &&
    panel(squeezed && cats ? { ...cell, bottom: cats.bottom } : cell, [fields.slope.min, fields.slope.max], losses);
  const marks = [
    cats && scatter(context, numbers, cats),
    slopes && lossCurve(context, numbers, slopes, ticks, squeezed),
  ];
  return picture(width, height, marks, cats && handles(context, numbers, cats, quantities));
}
