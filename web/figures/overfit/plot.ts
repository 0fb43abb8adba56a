import type { Quantity } from '../../controls/quantity.ts';
import { Y_NAME } from '../../plot/axes.ts';
import { across, down, isLow, layOut } from '../../plot/layout.ts';
import { picture } from '../../plot/panel.ts';
import { losses } from './losses.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { GUTTER, priorBell, priorHandle, priorPanel } from './prior.ts';
import { pointHandles, scatter, scatterPanel } from './scatter.ts';
import { weightBars } from './weights.ts';

function layoutOf({ wide, room, shows }: Context) {
  const fit = { name: 'fit', height: wide ? 210 : 150, left: 30, below: 24 } as const;
  // Without the points, the loss curves need a line for the two scores.
  const above = Y_NAME + (shows('fit') ? 0 : 17);
  const loss = { name: 'losses', height: wide || isLow(room) ? 140 : 90, left: 30, above } as const;
  const weights = { name: 'weights', height: wide || isLow(room) ? 110 : 84, left: 54 } as const;
  const prior = { name: 'prior', height: wide ? 90 : 60, left: GUTTER + 12, right: GUTTER + 12, above: 34 } as const;
  const count = [fit, loss, weights, prior].filter(({ name }) => shows(name)).length;
  if (wide && count > 2) return down(across(fit, { ...loss, height: 210 }), across(weights, { ...prior, height: 97 }));
  // Four in a column would push the sliders a whole screen below the curve.
  return count > 3 ? down(fit, loss, prior) : down(fit, loss, weights, prior);
}

export function plot(context: Context, numbers: Numbers, decay: Quantity): unknown {
  const { cells, height } = layOut(context, layoutOf(context));
  const points = cells.fit && scatterPanel(cells.fit);
  const prior = cells.prior && priorPanel(cells.prior, numbers);
  const marks = [
    points && scatter(context, numbers, points),
    cells.losses && losses(context, numbers, cells.losses),
    cells.weights && weightBars(context, numbers, cells.weights),
    prior && priorBell(context, numbers, prior, decay),
  ];
  const handles = [
    points && context.shows('handles') ? pointHandles(context, numbers, points) : '',
    prior && priorHandle(numbers, prior, decay),
  ];
  return picture(context.width, height, marks, handles);
}
