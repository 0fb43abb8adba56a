import type { Quantity } from '../../controls/quantity.ts';
import { across, down, layOut } from '../../plot/layout.ts';
import { picture } from '../../plot/panel.ts';
import { losses } from './losses.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { GUTTER, priorBell, priorHandle, priorPanel } from './prior.ts';
import { pointHandles, scatter, scatterPanel } from './scatter.ts';
import { weightBars } from './weights.ts';

function layoutOf({ wide, shows }: Context) {
  const fit = { name: 'fit', height: wide ? 210 : 160, left: 30, below: 24 } as const;
  const loss = { name: 'losses', height: wide ? 210 : 100, left: 40 } as const;
  const weights = { name: 'weights', height: 84, left: 54 } as const;
  const prior = { name: 'prior', height: wide ? 81 : 56, left: GUTTER + 12, right: GUTTER + 12, above: 28 } as const;
  const isCrowded = [fit, loss, weights, prior].filter(({ name }) => shows(name)).length > 2;
  return wide && isCrowded
    ? down(across(fit, loss), across(weights, prior))
    : down(fit, { ...loss, height: wide ? 140 : 100 }, weights, prior);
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
