// The cover's picture: a bell to slide over a few cats. It has a figure's shape, so that its still is drawn as theirs are.
import { svg } from 'lit-html';
import { grabbable, handle, surface } from '../../controls/handle.ts';
import type { Quantity } from '../../controls/quantity.ts';
import type { Lab } from '../../engine/index.ts';
import { bellOf } from '../../figure-kit/bell.ts';
import { defineFigure, type View, type ViewContext } from '../../figure-kit/figure.ts';
import { X_AXIS, xAxis } from '../../plot/axes.ts';
import { cat } from '../../plot/glyphs/cat.ts';
import { labelAt } from '../../plot/labels.ts';
import { area, dot, rule } from '../../plot/marks.ts';
import { movesOn } from '../../plot/motion.ts';
import { panel, picture, pinned } from '../../plot/panel.ts';
import { rectangle } from '../../plot/shapes.ts';
import { percent } from '../../text/format.ts';
import { words } from './words.ts';

export interface State {
  mu: number;
  won: boolean;
}

export const OPENING: State = { mu: 3.2, won: false };
/** Its height, as a share of its width. cover.css keeps the same room for it. */
const SHAPE = 0.66;
const CATS = [3.4, 4.1, 4.7, 5.3, 6];
const MEANS = { min: 1.5, max: 8, step: 0.02 };
const HOP = { transform: ['none', 'translateY(-12px)', 'none', 'translateY(-5px)', 'none'] };

export function measure(lab: Lab, { mu }: State) {
  const best = lab.fit('normal', CATS).params;
  const params = { ...best, mu };
  return {
    best: best.mu,
    bell: bellOf(lab, params),
    heights: CATS.map((x) => lab.pdf('normal', params, x)),
    share: Math.exp(lab.logLikelihoodRatio('normal', params, best, CATS)),
    readings: {},
  };
}

function view({ state, set, language, width }: ViewContext<State>, numbers: ReturnType<typeof measure>): View {
  const { bell, heights, share } = numbers;
  const w = words[language];
  const [height, size] = [Math.round(SHAPE * width), width / 13];
  const role = state.won ? 'best' : 'model';
  // The cats sit in a strip under the bell, so that even a low stem can be seen.
  const drop = size + 6;
  const box = { left: 6, right: width - 6, top: 46, bottom: height - X_AXIS - drop };
  const f = panel(box, [MEANS.min, MEANS.max], [0, bell.peak * 1.06]);
  const mu: Quantity = { name: w.bell, role, value: state.mu, range: MEANS, set: (to) => set({ mu: to }) };
  const meter = { left: f.left, right: f.right, top: 19, bottom: 27 };
  const cats = CATS.map((x, i) => [
    rule(f, { x, to: heights[i] ?? 0, role: 'data', look: 'bold' }),
    dot(f, { x, y: heights[i] ?? 0, role: 'data', radius: 4.5 }),
    svg`<g class="data" ${movesOn(state.won, state.won ? HOP : {}, { duration: 700, delay: 70 * i })}>${cat({ x: f.x(x), y: f.bottom + drop }, size)}</g>`,
  ]);
  const marks = [
    labelAt(
      f,
      { x: f.left, y: 12 },
      { text: w.score(percent(share)), role: state.won ? 'best' : 'data', look: 'term' },
    ),
    rectangle(meter, 'area faint data', 4),
    rectangle({ ...meter, right: f.left + share * (f.right - f.left) }, `area solid ${state.won ? 'best' : 'data'}`, 4),
    xAxis(f, w.weight, { drop }),
  ];
  const slide = [
    surface(f, { x: [mu, f.x] }),
    grabbable(
      area(f, {
        x: [-MEANS.max, ...bell.x, 2 * MEANS.max],
        y: [0, ...bell.density, 0],
        role,
        look: 'faint',
        edge: true,
      }),
      [mu, f.x],
    ),
    svg`<g aria-hidden="true">${cats}</g>`,
    handle({ at: pinned(f, state.mu, bell.peak), x: [mu, f.x] }),
  ];
  return { plot: picture(width, height, marks, slide), controls: [], sentence: state.won ? w.won : w.invite };
}

export default defineFigure({ words: { en: { title: '' }, ko: { title: '' } }, parts: {}, compact: [], measure, view });
