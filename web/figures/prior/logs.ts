// ln prior, ℓ and their sum, on one axis and with nothing rescaled, so that they can be seen to add.
import { yAxis } from '../../plot/axes.ts';
import type { Cell } from '../../plot/layout.ts';
import { curve, diamond, dot, rule } from '../../plot/marks.ts';
import { holds, panel } from '../../plot/panel.ts';
import { short } from '../../text/format.ts';
import { highest, infiniteEnds, namesOnShow, pAxis, STYLES } from './curves.ts';
import { key } from './key.ts';
import type { Coin } from './measure.ts';
import type { Context } from './parts.ts';
import { words } from './words.ts';

/** Thousands are shortened, to fit the margin. */
const print = (tick: number): string =>
  Math.abs(tick) < 1e3 ? short(tick) : Math.abs(tick) < 1e6 ? `${short(tick / 1e3)}k` : `${short(tick / 1e6)}M`;

export function logPanel(cell: Cell, context: Context, coin: Coin): unknown {
  const { language, hold, shows } = context;
  const w = words[language];
  const { x, logPrior, logLikelihood, logJoint } = coin.curves;
  const curves = { prior: logPrior, likelihood: logLikelihood, posterior: logJoint };
  const tops = Object.values(curves).map((y) => highest(x, y));
  const [lowest, top] = [Math.floor(Math.min(...tops)), Math.ceil(Math.max(0, ...tops))];
  const depth = Math.max(3, 0.6 * (top - lowest));
  const f = panel(cell, [0, 1], hold('logs', [lowest - depth, top + 0.15 * depth]));

  const names = namesOnShow(context);
  const { mode } = coin.posterior;
  const atMode = (name: keyof typeof curves): unknown => {
    const y = curves[name][x.indexOf(mode)] ?? 0;
    return holds(f.y, y) ? (name === 'posterior' ? diamond : dot)(f, { x: mode, y, role: STYLES[name].role }) : '';
  };
  const entries = names.map((name) => ({ text: w.logs[name], ...STYLES[name] }));
  return [
    yAxis(f, w.logAxis, { print, ticks: f.y.ticks(Math.max(2, (f.bottom - f.top) / 40)) }),
    pAxis(f, context, true),
    shows('legend') ? key({ ...f, right: f.end }, f.top - 11, entries) : '',
    names.map((name) => curve(f, { x, y: curves[name], ...STYLES[name] })),
    shows('map') && !Number.isNaN(mode) ? [rule(f, { x: mode, role: 'best' }), names.map(atMode)] : '',
    infiniteEnds(f, names, curves),
  ];
}
