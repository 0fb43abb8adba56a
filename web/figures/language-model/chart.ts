// The held-out loss against steps, with the two levels that it has to beat.
import { unitWords } from '../../figure-kit/texts/words.ts';
import { place, stepsAxis } from '../../figure-kit/training/steps-axis.ts';
import { yAxis } from '../../plot/axes.ts';
import { label } from '../../plot/labels.ts';
import type { Cell } from '../../plot/layout.ts';
import { curve, marker, rule } from '../../plot/marks.ts';
import { type Domain, holds, type Panel, panel } from '../../plot/panel.ts';
import { ticksOver } from '../../plot/scale.ts';
import { short } from '../../text/format.ts';
import type { Numbers, Summary } from './measure.ts';
import type { Context } from './parts.ts';
import { words } from './words.ts';

/** Closed in, the chart leaves out this share of the run, and reaches this many bits below and above the counts. */
const ZOOM = { skipped: 1 / 30, below: 0.4, above: 0.65 };

function domains(zoom: boolean, length: number, guessing: number, counts: number): [Domain, Domain] {
  if (zoom)
    return [
      [place(length * ZOOM.skipped), place(length)],
      [Math.max(counts - ZOOM.below, 0), counts + ZOOM.above],
    ];
  return [
    [place(0), place(length)],
    [0, 1.1 * Math.max(guessing, 1)],
  ];
}

/** Its name is under it if there is room, at the end that the curve keeps away from. */
function level(f: Panel, y: number, text: string, end: 'left' | 'right'): unknown {
  if (!holds(f.y, y)) return '';
  const [dx, anchor] = end === 'left' ? ([4, 'start'] as const) : ([0, 'end'] as const);
  return [
    rule(f, { y, look: ['axis', 'dashed'] }),
    label(f, { x: end, y, dx, dy: f.bottom - f.y(y) > 14 ? 13 : -4, text, look: 'tick', place: anchor }),
  ];
}

export function chart({ state, language, part }: Context, numbers: Numbers, run: Summary, cell: Cell): unknown[] {
  const { text, best, readings } = numbers;
  const w = words[language];
  const [guessing, counts] = [text?.facts.guessingBits ?? 0, best?.heldOut.bitsPerLetter ?? 0];
  const f = panel(cell, ...domains(state.zoom, run.length, guessing, counts));
  const stepTicks = state.zoom ? [1, 3, 10, 30, 100, 300, 1000, 3000, 10_000, 30_000] : [1, 10, 100, 1000, 10_000];
  const x = run.curve.map(({ steps }) => place(steps));
  const y = run.curve.map(({ heldOut }) => heldOut.bitsPerLetter);
  const [lastX, lastY] = [x.at(-1), y.at(-1)];
  const { bitsPerLetter } = unitWords(language, text?.isJamo ?? false);
  const progress = run.isBehind
    ? w.stepOf(short(run.steps), short(run.goal))
    : readings.steps && w.atStep(readings.steps);
  return [
    yAxis(f, run.isBehind ? bitsPerLetter : `${w.lossAxis(bitsPerLetter)}  {truth|${readings.loss}}`, {
      ticks: ticksOver(f.y.domain(), Math.max((f.bottom - f.top) / 32, 2)),
    }),
    stepsAxis(
      f,
      stepTicks.filter((steps) => holds(f.x, place(steps))),
      language,
    ),
    label(f, { x: 'right', y: 'title', text: progress, look: 'term', place: 'end' }),
    part('guessing', level, f, guessing, `${w.guessing} ${readings.guessing}`, 'right'),
    part('counts', level, f, counts, `${w.counts} ${readings.counts}`, 'left'),
    curve(f, { x, y, role: 'truth' }),
    lastX === undefined || lastY === undefined ? '' : marker(f, { x: lastX, y: lastY, role: 'truth' }),
  ];
}
