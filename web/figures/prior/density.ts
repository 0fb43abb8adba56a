// Prior, likelihood and posterior over p, with the estimates named along the top.
import { bisector, range, sum } from 'd3-array';
import { handle } from '../../controls/handle.ts';
import { yAxis } from '../../plot/axes.ts';
import { labelAt, WIDE_FONT, widthOf } from '../../plot/labels.ts';
import type { Cell } from '../../plot/layout.ts';
import type { Style } from '../../plot/look.ts';
import { area, curve, diamond, marker, rule } from '../../plot/marks.ts';
import { clamp, clipped, holds, type Panel, panel, pinned } from '../../plot/panel.ts';
import type { Grips } from './controls.ts';
import { brief, highest, infiniteEnds, namesOnShow, pAxis, STYLES, ticksUp } from './curves.ts';
import { key } from './key.ts';
import type { Coin, Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import { fields } from './state.ts';
import { words } from './words.ts';

/** Pixels for each line of words above the panel. */
const ROW = 17;

const hasEstimates = ({ shows }: Context): boolean => shows('mle') || shows('map') || shows('mean');

/** The note on rescaling leaves the key no room beside the axis's name. */
const keyRows = ({ shows }: Context): number => Number(shows('legend') && shows('likelihood'));

export const headroomOf = (context: Context): number =>
  6 + ROW * (1 + keyRows(context) + Number(hasEstimates(context)));

/** The axis ends at the first round height that clears the curves. */
function topOf(tallest: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(tallest, 1)));
  return Math.max(4.5, unit * ([1.5, 2, 3, 4.5, 6, 8, 10].find((top) => top * unit >= 1.05 * tallest) ?? 15));
}

interface Estimate extends Style {
  text: string;
  p: number | undefined;
}

function estimatesOf({ language, shows }: Context, { mle, map }: Numbers, { posterior }: Coin): Estimate[] {
  const w = words[language];
  const named = (name: string, p: number, style: Style): Estimate => ({
    text: `${name} ${brief(p)}`,
    p,
    ...style,
  });
  const all: Estimate[] = [];
  if (shows('mean')) all.push(named(w.mean, posterior.mean, { role: 'best', look: 'dotted' }));
  if (shows('map'))
    all.push(map ? named('MAP', posterior.mode, { role: 'best' }) : { text: w.noMode, p: undefined, role: 'best' });
  if (shows('mle') && mle) all.push(named('MLE', mle[1] ?? 0, { role: 'data', look: 'dashed' }));
  return all.sort((a, b) => (a.p ?? -1) - (b.p ?? -1));
}

/** Each name stands over its line. Neighbours that would meet give way equally, so that each stays by its own. */
function estimates(f: Panel & Cell, all: Estimate[]): unknown {
  const widths = all.map(({ text }) => WIDE_FONT * widthOf(text) + 5);
  const before = (i: number): number => sum(widths.slice(0, i));
  // Where each name would have the row begin, if there were no gaps in it.
  const starts = all.map(({ p }, i) => f.x(p ?? 0) - (widths[i] ?? 0) / 2 - before(i));
  const last = f.end - sum(widths);
  return all.map(({ text, p, role, look }, i) => {
    const start = (Math.max(...starts.slice(0, i + 1)) + Math.min(...starts.slice(i))) / 2;
    const x = clamp(start, Math.min(f.left, last), last) + before(i) + (widths[i] ?? 0) / 2;
    return [
      p === undefined ? '' : rule(f, { x: p, role, look }),
      labelAt(f, { x, y: f.top - 6 }, { text, role, look: ['term', 'small'], place: 'middle' }),
    ];
  });
}

const STRENGTHS = range(fields.strength.max / fields.strength.step + 1).map((i) => i * fields.strength.step);

/** On the prior's peak. Upwards it finds the strength that puts the peak under the pointer, wherever that has moved. */
function peakHandle(f: Panel, { lab }: Context, { prior, height }: Coin, grips: Grips): unknown {
  let { peak } = prior;
  function heightAt(strength: number, p: number): number {
    const { alpha, beta } = lab.coinPrior(strength, { peak: p });
    return lab.pdf('beta', { alpha, beta }, p);
  }
  const nearest = bisector((strength: number) => heightAt(strength, peak)).center;
  const upwards = Object.assign((strength: number) => Math.max(f.top, f.y(heightAt(strength, prior.peak))), {
    invert: (pixel: number) => STRENGTHS[nearest(STRENGTHS, f.y.invert(clamp(pixel, f.top, f.bottom)))] ?? 0,
  });
  function slide(p: number): void {
    peak = p;
    grips.peak.set(p);
  }
  return handle({
    at: pinned(f, prior.peak, height),
    x: [{ ...grips.peak, set: slide }, f.x],
    y: [grips.strength, upwards],
  });
}

export function densityPanel(cell: Cell, context: Context, numbers: Numbers, coin: Coin, grips: Grips) {
  const { language, hold, shows } = context;
  const w = words[language];
  const { x, prior, scaledLikelihood, posterior } = coin.curves;
  const curves = { prior, likelihood: scaledLikelihood, posterior };
  const names = namesOnShow(context);
  const top = hold('density', topOf(Math.max(0, ...names.map((name) => highest(x, curves[name])))));
  const f = panel(cell, [0, 1], [0, top]);
  const title = f.top - 6 - (hasEstimates(context) ? ROW : 2);

  const [low, high] = coin.posterior.interval;
  const filled = { x, y: posterior, role: 'best' } as const;
  const summit = { x: coin.posterior.mode, y: posterior[x.indexOf(coin.posterior.mode)] ?? 0, role: 'best' } as const;
  const entries = names.map((name) => ({
    text: w.curves[name],
    ...STYLES[name],
    ...(name === 'posterior' && { filled: true, look: 'outlined' as const }),
  }));
  const marks = (withAxis: boolean): unknown => [
    shows('legend') ? key({ ...f, right: f.end }, title - ROW * keyRows(context), entries) : '',
    labelAt(f, { x: f.start, y: title }, { text: w.density(shows('likelihood')), look: 'name' }),
    yAxis(f, '', ticksUp(f)),
    pAxis(f, context, withAxis),
    shows('posterior') && shows('intervals')
      ? clipped({ ...f, left: f.x(low), right: f.x(high) }, area(f, { ...filled, look: 'faint' }))
      : '',
    shows('posterior') ? area(f, { ...filled, look: 'faint', edge: true }) : '',
    shows('likelihood') ? curve(f, { x, y: scaledLikelihood, ...STYLES.likelihood }) : '',
    shows('prior') ? curve(f, { x, y: prior, ...STYLES.prior }) : '',
    estimates(f, estimatesOf(context, numbers, coin)),
    shows('map') && shows('posterior') && numbers.map ? (holds(f.y, summit.y) ? diamond : marker)(f, summit) : '',
    infiniteEnds(f, names, curves),
  ];
  return { marks, grip: shows('prior') ? peakHandle(f, context, coin, grips) : '' };
}
