// The truth's bar and the model's, side by side for each face.
import { barHandle } from '../../controls/bar-handle.ts';
import type { Quantity } from '../../controls/quantity.ts';
import { yAxis } from '../../plot/axes.ts';
import { columnPanel } from '../../plot/columns.ts';
import { die } from '../../plot/glyphs.ts';
import { label } from '../../plot/labels.ts';
import type { Cell } from '../../plot/layout.ts';
import { bars, rule } from '../../plot/marks.ts';
import type { Panel } from '../../plot/panel.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { FACES } from './state.ts';
import { words } from './words.ts';

export type Shares = Record<'truth' | 'model', Quantity[]>;

const SHIFT = 0.21;

const dice = (f: Panel, drop: number): unknown => FACES.map((k) => die({ x: f.x(k), y: f.bottom + drop }, k, 20));

export function barsPanel(context: Context, { fromDraws, widths }: Numbers, cell: Cell, { truth, model }: Shares) {
  const { state, language, hold, wide, shows, part } = context;
  const w = words[language];
  const [hasTruth, hasModel] = [shows('truth-bars'), shows('model-bars')];
  const shares = fromDraws && hasTruth ? widths : [];
  const tallest = hold('tallest', Math.max(...shares, ...state.truth, ...state.model) < 0.58 ? 0.6 : 1);
  const f = columnPanel(cell, FACES.length, [0, tallest]);
  const key = [
    shares.length > 0 && `{data|${w.shares}}`,
    hasTruth && `{truth|${w.truth}}`,
    hasModel && `{model|${w.model}}`,
  ];
  const [holdsTruth, holdsModel] = [
    hasTruth && state.grips === 'bars',
    hasModel && ['bars', 'model'].includes(state.grips),
  ];
  const share = state.grips === 'bars' ? 0.42 : 0.7;
  const grip = (at: number, quantity?: Quantity): unknown => quantity && barHandle(f, at, quantity, { share });
  return {
    marks: [
      yAxis(f, w.probabilityAxis),
      label(f, { x: 'right', y: 'title', text: key.filter(Boolean).join('   '), place: 'end' }),
      part('truth-bars', bars, f, {
        values: state.truth,
        width: 0.34,
        shift: -SHIFT,
        role: 'truth',
        look: fromDraws ? ['outlined', 'pale'] : 'outlined',
      }),
      part('model-bars', bars, f, { values: state.model, width: 0.2, shift: SHIFT, role: 'model', look: 'solid' }),
      bars(f, { values: shares, width: 0.14, shift: -SHIFT, role: 'data', look: 'solid' }),
      rule(f, { y: 0, look: 'axis' }),
      part('bars', dice, f, wide ? 20 : 15),
    ],
    handles: FACES.map((k) => [
      holdsTruth ? grip(k - SHIFT, truth[k]) : '',
      holdsModel ? grip(k + SHIFT, model[k]) : '',
    ]),
  };
}
