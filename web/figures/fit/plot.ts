// The two panels, side by side where there is room, with the second one's controls around it.
import { html, nothing } from 'lit-html';
import { group, optionsOf, segments } from '../../controls/buttons.ts';
import type { Quantity } from '../../controls/quantity.ts';
import type { Family } from '../../engine/index.ts';
import { axisTitle } from '../../figure-kit/axis-title.ts';
import { scroller } from '../../figure-kit/scroller.ts';
import { widthOf } from '../../plot/labels.ts';
import { type Cell, layOut } from '../../plot/layout.ts';
import type { Size } from '../../plot/panel.ts';
import { axisControls } from './controls.ts';
import { dataPicture } from './data-plot.ts';
import { likelihoodPlot } from './likelihood-plot.ts';
import type { Context } from './parts.ts';
import { qqPicture } from './qq.ts';
import { isOwn, type State, UNSET } from './state.ts';
import type { Answer } from './study.ts';
import { ranking } from './tables.ts';
import { words } from './words.ts';

const TABS_HEIGHT = 36;

function secondPanel(
  context: Context,
  answer: Answer,
  quantities: Record<string, Quantity>,
  size: Size,
  room: number | undefined,
): unknown {
  const { state, set, language } = context;
  const { model } = answer;
  const w = words[language];
  const aside = (text: string): unknown => scroller(room, html`<p class="aside">${text}</p>`);
  const choose = (family: Family): void => set({ ...UNSET, n: state.n, family, solved: true });
  if (answer.ranking) return scroller(room, ranking(answer, answer.ranking, choose, language));
  if (state.labels && state.view !== 'likelihood') return aside(w.noOrder);
  if (model?.quantiles) return qqPicture(size, model.quantiles, language);
  if (model?.shape) return likelihoodPlot(size, context, model, model.shape, quantities);
  return model ? aside(w.allHeld) : nothing;
}

export function plot(context: Context, answer: Answer, quantities: Record<string, Quantity>): unknown {
  const { state, set, language, wide, shows, part } = context;
  const w = words[language];
  const both = shows('data') && shows('view');
  // Stacked in the compact layout, two pictures would be too low to read. A table needs the width more.
  const paired = both && (wide || (context.room !== undefined && !answer.ranking));
  const width = paired ? Math.floor(context.width / 2) - 8 : context.width;
  const room = both && !paired && context.room !== undefined ? Math.floor(context.room / 2) : context.room;
  function sizeOf(height: number): Size {
    const space = { ...context, width, room, shows: () => true };
    const { top, bottom } = layOut(space, { name: 'own', height }).cells.own as Cell;
    return { width, height: bottom - top };
  }
  const height = wide || room !== undefined ? 164 : 88;
  const title = isOwn(state) ? axisTitle(state.name, width - 60) : w.axes[state.preset];
  const name = title && (isOwn(state) || widthOf(title) < 1.1 * width) ? title : w.ownAxis;
  const tabs = part('tabs', segments<State['view']>, w.views, optionsOf(w.tabs), state.view, (view) => set({ view }));
  const axes = shows('axes') ? axisControls(context, answer) : nothing;
  // Side by side, the data is as tall as the other panel with its tabs.
  const dataSize = sizeOf(paired && wide && shows('tabs') ? height + TABS_HEIGHT : height);
  const first = shows('data') ? dataPicture(dataSize, context, answer, name, quantities) : nothing;
  const second = shows('view') ? secondPanel(context, answer, quantities, sizeOf(height), room) : nothing;
  const halves = paired ? 'halves side-by-side' : 'halves';
  const [above, below] = [group('controls views', tabs), group('controls axes', axes)];
  // Half of a phone is too narrow for the controls.
  return paired && !wide
    ? [above, group(halves, [first, second]), below]
    : group(halves, [first, group('second', [above, second, below])]);
}
