// ℓ as a bar that is full at the best model, under its slope for each face.
import { columnPanel, columnWidth } from '../../plot/columns.ts';
import { label, widthOf } from '../../plot/labels.ts';
import { type Cell, down, layOut } from '../../plot/layout.ts';
import { band, diamond, rule } from '../../plot/marks.ts';
import { panel, picture } from '../../plot/panel.ts';
import { short } from '../../text/format.ts';
import type { Numbers } from './measure.ts';
import type { Context, Part } from './parts.ts';
import { words } from './words.ts';

/** Left of the six columns. The number boxes are indented by the same amount, in controls.css. */
export const MARGIN = 28;

export function gaugeLayout(context: Context) {
  const above = context.room === undefined ? 30 : 21;
  return layOut(
    context,
    down<Part>(
      { name: 'slopes', height: 20, rigid: true, above: 22, below: 0, left: MARGIN, right: 0 },
      { name: 'log', height: 13, rigid: true, above, below: 21, left: 8, right: 8 },
    ),
  );
}

function slopeRow(cell: Cell, name: string, slopes: number[]): unknown {
  const f = columnPanel(cell, slopes.length, [0, 1]);
  const print = (slope: number): string =>
    slope >= 1e6 && slope < Infinity ? '>10⁶' : short(slope, slope < 1000 ? 1 : 0);
  return [
    label(f, { x: 'left', dx: -MARGIN, y: 'top', dy: -5, text: name, look: 'name' }),
    band(f, { role: 'model', look: 'faint' }),
    slopes.map((slope, x) =>
      label(f, {
        x,
        y: 'bottom',
        dy: -6,
        text: print(slope),
        role: 'model',
        look: [slope < 1000 ? 'term' : 'small', 'bare'],
        place: 'middle',
        widest: columnWidth(f) - 2,
      }),
    ),
  ];
}

export function gauge(context: Context, { logs, slopes, readings }: Numbers): unknown {
  const { language, width, shows, part } = context;
  const w = words[language];
  const { cells, height } = gaugeLayout(context);
  const row = cells.slopes ? slopeRow(cells.slopes, w.slopes, slopes) : '';
  if (!cells.log) return cells.slopes && picture(width, height, row);

  const lowest = logs.best - Math.max(3, 1.8 * (logs.best - logs.fair));
  // Upwards it is in pixels from the middle of the track.
  const f = panel(cells.log, [lowest, logs.best], [-5, 8]);
  const [best, fair] = [w.bestMark(readings), w.fairMark(readings)];
  const clearOfBest = { ...f, right: width - (shows('best') ? widthOf(best) + 8 : 0) };
  const roomForName = !shows('fair') || f.x(logs.fair) - widthOf(fair) / 2 > widthOf(w.gauge) + 6;
  const yours = `${logs.model > lowest ? '' : '← '}${w.modelMark(readings)}`;
  const over = { y: 'top', dy: -4 } as const;
  return picture(width, height, [
    row,
    label(f, { ...over, x: 'left', dx: -8, text: roomForName ? w.gauge : '$ℓ$', look: 'name' }),
    band(f, { y: [-5, 5], look: ['faint', 'muted'] }),
    band(f, { x: [lowest, logs.model], y: [-5, 5], role: 'model', look: 'half' }),
    part('fair', rule, f, { x: logs.fair, look: 'bold' }),
    part('fair', label, clearOfBest, { ...over, x: logs.fair, text: fair, look: 'muted', place: 'centred' }),
    part('best', diamond, f, { x: logs.best, y: 0 }),
    part('best', label, f, { ...over, x: 'right', dx: 8, text: best, role: 'best', look: 'term', place: 'end' }),
    label(
      { ...f, left: 0, right: width },
      { x: Math.max(lowest, logs.model), y: 0, dy: 20, text: yours, role: 'model', look: 'term', place: 'centred' },
    ),
  ]);
}
