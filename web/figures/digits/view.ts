import { button, group, optionsOf, segments } from '../../controls/buttons.ts';
import type { View } from '../../figure-kit/figure.ts';
import { joined } from '../../figure-kit/sentences.ts';
import { X_AXIS } from '../../plot/axes.ts';
import { across, down, layOut } from '../../plot/layout.ts';
import { legend } from '../../plot/legend.ts';
import { type Box, picture } from '../../plot/panel.ts';
import { chance, percent, short } from '../../text/format.ts';
import { chart } from './charts.ts';
import { controls, ownFiles } from './controls.ts';
import formula from './formula.tex';
import { comparedWeightsPanel, confidencePanel, mistakesPanel, weightsPanel } from './galleries.ts';
import { digitPanel, drawPanel } from './guess.ts';
import { type Numbers, printLoss } from './measure.ts';
import type { Context } from './parts.ts';
import type { Scaling } from './scaling.ts';
import type { State } from './state.ts';
import { temperaturePicture } from './temperature.ts';
import type { Trainer } from './trainer.ts';
import { words } from './words.ts';

function scalingSentence({ language, shows }: Context, { best }: Scaling, readings: Numbers['readings']): string {
  const w = words[language];
  const noBest = best.status === 'no-maximum' && (best.temperature === 0 ? w.allRight : w.noSkill);
  return joined(
    shows('judged') ? w.judging(readings) : w.fitting(readings),
    shows('best') && (best.status === 'ok' ? w.bestIs(readings) : noBest),
  );
}

function sentence(context: Context, numbers: Numbers): string {
  const { state, language, shows } = context;
  const { run, trainer, inside, scaling, readings } = numbers;
  const w = words[language];
  if (!run) return trainer?.loadFailed ? w.failed : w.loading;
  if (run.diverged) return w.diverged(readings);
  if (run.isBehind) return w.catchingUp(short(run.steps), short(state.steps));
  const { steps, training, heldOut } = run.latest;
  const at = (text: string): string => (state.temperature === 1 ? text : joined(w.divided(readings), text));
  if (shows('inside') && scaling) return scalingSentence(context, scaling, readings);
  if (shows('inside') && inside?.view === 'digit' && !shows('loss') && !shows('accuracy'))
    return at(w.oneDigit(short(run.steps), inside.truth, chance(inside.q[inside.truth] ?? 0), printLoss(inside.loss)));
  const isTempered = state.temperature !== 1 && !trainer?.running && readings.temperedLoss !== '';
  if (steps === 0 && !isTempered) return (shows('guessing') ? w.untrained : w.learning)(readings);
  const review = inside?.view === 'confidence' ? inside.review : heldOut;
  const [count = 0, sure = 0, right = 0] = [review.counts, review.confidence, review.right].map((bands) => bands[2]);
  if (shows('inside') && state.view === 'confidence' && count > 0)
    return at(w.trust(percent(sure), percent(right), short(count)));
  if (isTempered) return w.tempered(readings);
  const isCompared = shows('baseline') && run.decay > 0 && !trainer?.running && readings.baselineLoss !== '';
  if (isCompared) return w.decayed(readings);
  // The rest speak of the training loss.
  if (!shows('training')) return w.learning(readings);
  // A small rate also stays near guessing for a while, but only because it has not got far.
  const tolerable = (steps < 30 ? 1.1 : 0.8) * numbers.guessing;
  if (training.loss > tolerable && run.rate > 0.5)
    return (heldOut.accuracy > 0.5 ? w.overconfident : w.unstable)(readings);
  return (run.overfits ? w.overfitting : w.learning)(readings);
}

function insidePanel(
  { state, language, wide, set, shows, part }: Context,
  { inside, run }: Numbers,
  box: Box,
): unknown {
  // Where nothing else on show counts the steps, the panel does.
  const steps = (shows('train') || run?.isBehind) && !shows('sentence') && !shows('loss') ? run?.steps : undefined;
  const waiting = steps !== undefined && run?.isBehind ? words[language].stepOf(short(steps), short(state.steps)) : '';
  if (inside?.view === 'digit') return part('inside', digitPanel, box, inside, language, wide, steps);
  if (inside?.view === 'draw') return part('inside', drawPanel, box, inside, language, wide, set);
  if (inside?.view === 'mistakes') return part('inside', mistakesPanel, box, inside, language, wide);
  if (inside?.view === 'weights') {
    // With no tabs, the panel is there for the comparison, and keeps its shape at the slider's far left.
    const isCompared = shows('baseline') && (inside.decay > 0 || !shows('view'));
    return isCompared
      ? part('inside', comparedWeightsPanel, box, inside, language, wide, waiting)
      : part('inside', weightsPanel, box, inside, language, wide);
  }
  return inside?.view === 'confidence' ? part('inside', confidencePanel, box, inside, language, waiting) : '';
}

/** The legend and the tabs stand between the charts and the look inside, so those are two pictures. */
function plot(context: Context, numbers: Numbers): unknown[] {
  const { state, set, language, width, wide, room, shows, part } = context;
  const { run, trainer } = numbers;
  const w = words[language];
  const slot = { height: wide ? 148 : 112, left: 36, right: 12, below: X_AXIS - (shows('legend') ? 2 : 0) };
  const charts = {
    ...across({ name: 'loss', ...slot }, { name: 'accuracy', ...slot }),
    gap: width - 2 * Math.floor(width * 0.49),
  };
  const fillsStage = room !== undefined && !shows('loss') && !shows('accuracy');
  // The temperature's plot has two axes and a table.
  const usual = state.view === 'temperature' ? (wide ? 140 : 190) : wide ? 84 : 88;
  // Its drawings need most of their height, so that part of it does not shrink.
  const { cells, height } = layOut(
    context,
    down(charts, { name: 'inside', above: 56, height: fillsStage ? 140 : usual, below: 0 }),
  );
  const { inside } = cells;
  const chartsHeight = inside ? inside.top - 56 : height;
  const box = { left: 0, right: width, top: 0, bottom: height - chartsHeight };
  const count = (which: 'training' | 'heldOut'): string => (run ? short(run.counts[which]) : '…');
  const entries = legend(
    shows('training') && ['rule data', w.training(count('training'))],
    ['rule truth', w.heldOut(count('heldOut'))],
    shows('baseline') && state.decay > 0 && ['rule muted', w.baseline],
    shows('previous') && Boolean(trainer?.previous.length) && ['rule muted pale', w.previous],
  );
  const tabs = part(
    'view',
    segments<State['view']>,
    w.views,
    optionsOf(wide ? w.tabs : { ...w.tabs, ...w.briefTabs }),
    state.view,
    (view) => set({ view }),
  );
  return [
    picture(
      width,
      chartsHeight,
      (['loss', 'accuracy'] as const).map((key) => cells[key] && chart(context, numbers, key, cells[key])),
    ),
    shows('legend') && chartsHeight > 0 ? entries : '',
    group('tabs controls', tabs),
    inside && state.view === 'temperature'
      ? temperaturePicture(context, numbers, box)
      : picture(width, box.bottom, insidePanel(context, numbers, box)),
  ];
}

export function view(context: Context, numbers: Numbers): View {
  const { language, shows, part } = context;
  const w = words[language];
  const { run, readings } = numbers;
  const trainer = numbers.trainer as Trainer;
  const isCompared = shows('previous') && (shows('loss') || shows('accuracy')) && trainer.previous.length > 0;
  const [loss, likelihood] = [readings.trainingLoss || '…', readings.likelihood || '…'];
  return {
    plot: plot(context, numbers),
    formula: part('formula', formula, { set: w.trainingSet, loss, likelihood }),
    controls: controls(context, trainer, run),
    sentence: sentence(context, numbers),
    extra: [
      trainer.loadFailed && !run ? button(w.retry, () => void trainer.load()) : '',
      shows('files') || trainer.upload.status ? ownFiles(context, trainer, run?.isOwn) : '',
    ],
    credit: run?.isOwn ? w.ownCredit : w.digitsCredit,
    busy: !trainer.settled && !trainer.loadFailed,
    sharing: joined(run?.isOwn === true && w.notShared, isCompared && w.previousNotShared) || undefined,
    onFiles: (files) => trainer.upload.add(files),
  };
}
