// ln prior, ℓ and their sum, on one axis and with nothing rescaled, so that they can be seen to add.
import { yAxis } from '../../plot/axes.ts';
import { type Label, label } from '../../plot/labels.ts';
import type { Cell } from '../../plot/layout.ts';
import { curve, diamond, dot, rule } from '../../plot/marks.ts';
import { holds, panel } from '../../plot/panel.ts';
import { brief, highest, infiniteEnds, namesOnShow, pAxis, STYLES, ticksUp } from './curves.ts';
import { key } from './key.ts';
import type { Coin } from './measure.ts';
import type { Context } from './parts.ts';
import { words } from './words.ts';

export function logPanel(cell: Cell, context: Context, coin: Coin): unknown {
  const { language, hold, shows } = context;
  const w = words[language];
  const { x, logPrior, logLikelihood, logJoint } = coin.curves;
  const curves = { prior: logPrior, likelihood: logLikelihood, posterior: logJoint };
  const tops = Object.values(curves).map((y) => highest(x, y));
  // The least ends hold every strength of the opening scene, so that ℓ is seen to stay where it is.
  const [lowest, top] = [Math.floor(Math.min(-1, ...tops)), Math.ceil(2 * Math.max(2.5, ...tops)) / 2];
  const depth = Math.max(3, 0.6 * (top - lowest));
  const f = panel(cell, [0, 1], hold('logs', [lowest - depth, top + 0.15 * depth]));

  const names = namesOnShow(context);
  const { mode } = coin.posterior;
  const atMode = (name: keyof typeof curves): unknown => {
    const y = curves[name][x.indexOf(mode)] ?? 0;
    return holds(f.y, y) ? (name === 'posterior' ? diamond : dot)(f, { x: mode, y, role: STYLES[name].role }) : '';
  };
  const name: Label = {
    x: mode,
    y: 'bottom',
    dy: -14,
    gap: 5,
    text: `MAP ${brief(mode)}`,
    role: 'best',
    look: 'term',
    place: 'left',
  };
  const entries = names.map((name) => ({ text: w.logs[name], ...STYLES[name] }));
  return [
    yAxis(f, w.logAxis, ticksUp(f)),
    pAxis(f, context, true),
    shows('legend') ? key({ ...f, right: f.end }, f.top - 11, entries) : '',
    names.map((name) => curve(f, { x, y: curves[name], ...STYLES[name] })),
    shows('map') && !Number.isNaN(mode)
      ? [rule(f, { x: mode, role: 'best' }), names.map(atMode), shows('density') ? '' : label(f, name)]
      : '',
    infiniteEnds(f, names, curves),
  ];
}
