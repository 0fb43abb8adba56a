// The last sample's cats, under the true bell and the one that was fitted to them.
import { svg } from 'lit-html';
import { xAxis, yAxis } from '../../plot/axes.ts';
import { cat } from '../../plot/glyphs/cat.ts';
import { label, labels } from '../../plot/labels.ts';
import type { Cell } from '../../plot/layout.ts';
import { curve, rule } from '../../plot/marks.ts';
import { movesOn } from '../../plot/motion.ts';
import { clipped, type Domain, panel } from '../../plot/panel.ts';
import { dots } from '../../plot/samples.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { seatsOf } from './seats.ts';
import { words } from './words.ts';

/** More cats than this would hide each other, and are dots. */
const MOST_DRAWN = 12;

export const WEIGHTS: Domain = [2, 6];

const LANDING: Keyframe[] = [{ translate: '0 -18px', opacity: 0 }, { translate: '0 0' }];

/** With `aligned`, the pile of μ is under it, and names the axis. */
export function sample({ language, part }: Context, cell: Cell, numbers: Numbers, aligned: boolean): unknown[] {
  const { truthBell, lastBell, lastSample: cats, readings } = numbers;
  const w = words[language];
  const f = panel(cell, WEIGHTS, [0, 1.9]);
  // A narrow panel has no room for the fit beside the axis's name, so it goes down the side.
  const narrow = f.right - f.left < 200;
  const size = narrow ? 16 : f.bottom - f.top > 150 ? 26 : 22;
  const values = [`$μ$ = ${readings.lastMean}`, `$σ$² = ${readings.lastVariance}`];
  const lines = narrow ? [w.lastFit, ...values] : [`${w.lastFit}: ${values.join(', ')}`];
  const fit = {
    x: 'right',
    y: 'title',
    dy: narrow ? 15 : 0,
    role: 'best',
    look: narrow ? 'small' : 'term',
    place: 'end',
  } as const;
  return [
    yAxis(f, w.densityAxis, { ticks: f.y.ticks(Math.max(1.5, (f.bottom - f.top) / 45)) }),
    xAxis(f, aligned ? '' : w.weightAxis),
    clipped(
      f,
      cats.length > MOST_DRAWN
        ? dots(f, { x: cats, y: cats.map(() => f.y.invert(f.bottom - 4)) })
        : svg`<g class="data" ${movesOn(cats[0], LANDING, { duration: 220, easing: 'ease-out' })}>${seatsOf(cats.map(f.x), size, f).map((seat) => cat(seat, size))}</g>`,
    ),
    part('truth', curve, f, { x: truthBell.x, y: truthBell.density, role: 'truth' }),
    part('fit', curve, f, { x: lastBell.x, y: lastBell.density, role: 'best', look: 'dashed' }),
    aligned ? part('fit', rule, f, { x: numbers.lastMean, to: lastBell.peak, role: 'best', look: 'dotted' }) : '',
    part(
      'fit',
      labels,
      f,
      lines.map((text) => ({ ...fit, text })),
    ),
    part('truth', label, f, {
      ...(narrow ? { x: 'left', y: 0.75 } : { x: 4.75, y: Math.max(0.35, f.y.invert(f.bottom - size - 4)), dx: 4 }),
      text: w.truthBell,
      role: 'truth',
      look: 'term',
    }),
  ];
}
