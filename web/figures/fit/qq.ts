// Each value against where the model expects a value of its rank.

import { svg } from 'lit-html';
import type { Quantiles } from '../../engine/index.ts';
import { marginFor, X_AXIS, xAxis, Y_NAME, yAxis } from '../../plot/axes.ts';
import { curve } from '../../plot/marks.ts';
import { type Domain, holds, panel, picture, pinned, type Size } from '../../plot/panel.ts';
import { ticksOver } from '../../plot/scale.ts';
import type { Language } from '../../text/language.ts';
import { words } from './words.ts';

export function qqPicture({ width, height }: Size, { model, data }: Quantiles, language: Language): unknown {
  const w = words[language];
  const [least = 0, most = 0] = [data[0], data.at(-1)];
  const margin = 0.18 * (most - least) || Math.abs(most) / 10 || 1;
  // Both axes follow the data, so that they hold still while the model moves.
  const ends: Domain = [least - margin, most + margin];
  const ticks = ticksOver(ends, height > 120 ? 4 : 3);
  const f = panel(
    { left: Math.max(24, marginFor(ticks)), right: width - 12, top: Y_NAME, bottom: Y_NAME + height },
    ends,
    ends,
  );
  const dots = (inside: boolean): string =>
    model
      .flatMap((x, i) => (holds(f.x, x) === inside ? [pinned(f, x, data[i] ?? 0)] : []))
      .map(
        ({ x, y }) =>
          `M${x.toFixed(1)} ${y.toFixed(1)}${inside ? 'h0' : x > f.left ? 'm-2 -3l4 3 -4 3' : 'm2 -3l-4 3 4 3'}`,
      )
      .join('');
  return picture(width, f.bottom + X_AXIS, [
    yAxis(f, w.dataQuantile, { ticks }),
    xAxis(f, w.modelQuantile),
    curve(f, { x: ends, y: ends, role: 'model', look: 'thin' }),
    svg`<path class="specks data" d=${dots(true)} /><path class="line data" d=${dots(false)} />`,
  ]);
}
