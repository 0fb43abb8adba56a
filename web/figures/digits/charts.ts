// Loss and accuracy against steps.
import { place, stepsAxis } from '../../figure-kit/training/steps-axis.ts';
import { yAxis } from '../../plot/axes.ts';
import { label } from '../../plot/labels.ts';
import type { Cell } from '../../plot/layout.ts';
import type { Style } from '../../plot/look.ts';
import { curve, marker, rule } from '../../plot/marks.ts';
import { holds, type Panel, panel } from '../../plot/panel.ts';
import { fixed, percent, short } from '../../text/format.ts';
import type { Numbers } from './measure.ts';
import type { Context } from './parts.ts';
import type { Checkpoint } from './run.ts';
import { fields } from './state.ts';
import { words } from './words.ts';

/** Loss is on a log scale too, so that its early plunge and its late, slow rise fit one plot. */
const SCALES = {
  loss: {
    at: Math.log10,
    print: (loss: number) => (loss < 1e4 ? fixed(loss) : '> 10,000'),
    tick: (log: number) => short(Number((10 ** log).toPrecision(1))),
  },
  accuracy: { at: (share: number) => share, print: percent, tick: (share: number) => percent(share) },
};

const LINEAR = { at: (loss: number) => loss, tick: (loss: number) => short(loss) };
const ZOOMED = {
  from: 100,
  loss: { ends: [0, 0.45], ticks: [0, 0.2, 0.4] },
  accuracy: { ends: [0.85, 1], ticks: [0.85, 0.9, 0.95, 1] },
};
/** With no training loss to make room for, what decay does can fill the plot. */
const HELD_OUT_ONLY = { ends: [0.18, 0.46], ticks: [0.2, 0.3, 0.4] };

const BASELINE: Style = { look: ['muted', 'thin', 'dashed'] };

function baselineName(f: Panel, { steps, heldOut }: Checkpoint, text: string): unknown {
  return holds(f.y, heldOut.loss) && steps > ZOOMED.from
    ? label(f, { x: place(steps), y: heldOut.loss, dy: -9, text, look: 'tick', place: 'centred' })
    : '';
}

function guessingLevel(f: Panel, level: number, lingers: boolean, text: string): unknown[] {
  return [
    rule(f, { y: level, look: ['axis', 'dashed'] }),
    // A run that is still guessing late on would pass through the level's name.
    label(f, { x: 'right', y: level, dy: lingers ? 24 : 13, text, look: 'tick', place: 'end' }),
  ];
}

/** A slow rise is hard to see without a level to see it against. */
const lowestLevel = (f: Panel, level: number, text: string): unknown[] => [
  rule(f, { y: level, look: ['axis', 'dashed'] }),
  label(f, { x: 'right', y: level, dy: 13, text, look: 'tick', place: 'end' }),
];

/** The ends of the loss's axis and its ticks. More data brings it lower, and a run that has blown up gets room. */
function lossAxis(history: Checkpoint[], isOwn: boolean, height: number): { ends: number[]; ticks: number[] } {
  const lowest = isOwn ? 0.04 : 0.15;
  const runaway = history.some(({ heldOut }) => !(heldOut.loss < 5));
  const ticks = (runaway ? [1, 10, 100, 1000] : [0.05, 0.1, 0.2, 0.5, 1, 2]).filter((loss) => loss > lowest);
  return { ends: [lowest, runaway ? 5000 : 2.8], ticks: height > 80 ? ticks : ticks.filter((_, i) => i % 3 === 0) };
}

export function chart(
  { state, language, shows, part }: Context,
  { run, trainer, guessing, readings }: Numbers,
  key: 'loss' | 'accuracy',
  cell: Cell,
): unknown[] {
  const w = words[language];
  const { zoom } = state;
  const { at, print, tick } = zoom && key === 'loss' ? { ...SCALES.loss, ...LINEAR } : SCALES[key];
  const history = run?.history ?? [];
  const whole =
    key === 'loss'
      ? lossAxis(history, run?.isOwn ?? false, cell.bottom - cell.top)
      : { ends: [0, 1], ticks: [0, 0.5, 1] };
  const isCompared = shows('baseline') && run !== undefined && run.decay > 0;
  const zoomed = key === 'loss' && shows('baseline') && !shows('training') && !run?.isOwn ? HELD_OUT_ONLY : ZOOMED[key];
  const {
    ends: [low = 0, high = 1],
    ticks,
  } = zoom ? zoomed : whole;
  const f = panel(cell, [place(zoom ? ZOOMED.from : 0), place(fields.steps.max)], [at(low), at(high)]);
  const stepTicks = zoom ? [100, 1000, 10_000] : f.right - f.left > 200 ? [1, 10, 100, 1000, 10_000] : [1, 100, 10_000];
  const trace = (checkpoints: Checkpoint[], set: 'training' | 'heldOut', style: Style): unknown =>
    curve(f, {
      x: checkpoints.map(({ steps }) => place(steps)),
      y: checkpoints.map((each) => at(each[set][key])),
      ...style,
    });
  const series = (set: 'training' | 'heldOut', style: Style): unknown[] => [
    trace(history, set, style),
    run ? marker(f, { x: place(run.latest.steps), y: at(run.latest[set][key]), ...style }) : '',
  ];
  const lingers = history.some(
    ({ steps, heldOut }) => steps > 100 && heldOut.loss > 0.7 * guessing && heldOut.loss < guessing,
  );
  return [
    yAxis(f, `${w.axes[key]}  {truth|${run && !run.isBehind ? print(run.latest.heldOut[key]) : ''}}`, {
      ticks: ticks.map(at),
      print: tick,
    }),
    stepsAxis(f, stepTicks, language),
    key === 'loss' && !zoom ? part('guessing', guessingLevel, f, at(guessing), lingers, w.guessing) : '',
    key === 'loss' && zoom && run?.overfits && !isCompared ? lowestLevel(f, run.leastLoss, w.lowest) : '',
    // On its own, the chart counts the steps that the sentence otherwise would.
    key === 'loss' && run && !shows('accuracy') && !shows('sentence')
      ? label(f, {
          x: 'right',
          y: 'title',
          text: run.isBehind ? w.stepOf(short(run.steps), short(state.steps)) : w.atStep(short(run.steps)),
          look: 'term',
          place: 'end',
        })
      : '',
    // Late checkpoints are far apart, so between them this shows that it is getting on.
    run?.isBehind && holds(f.x, place(run.steps)) ? rule(f, { x: place(run.steps), look: ['axis', 'dashed'] }) : '',
    shows('previous') ? trace(trainer?.previous ?? [], 'heldOut', { look: ['muted', 'thin', 'pale'] }) : '',
    isCompared ? trace(run.baseline, 'heldOut', BASELINE) : '',
    isCompared && zoom && key === 'loss'
      ? baselineName(f, run.baseline.at(-1) as Checkpoint, `${w.baseline} ${readings.baselineLoss}`)
      : '',
    shows('training') ? series('training', { role: 'data', look: 'thin' }) : '',
    series('heldOut', { role: 'truth' }),
  ];
}
