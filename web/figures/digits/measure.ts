import type { Lab, Review } from '../../engine/index.ts';
import { DIGITS, oneHot } from '../../figure-kit/classes.ts';
import type { Memo } from '../../figure-kit/memo.ts';
import { fixed, fromLog, percent, short, significant } from '../../text/format.ts';
import { slice } from './data.ts';
import type { Checkpoint, Run } from './run.ts';
import { type Scaling, scalingOf } from './scaling.ts';
import { type State, strokesOf } from './state.ts';
import type { Trainer } from './trainer.ts';

const guessingLoss = (lab: Lab): number =>
  lab.softmaxCrossEntropy(
    DIGITS.map(() => 0),
    oneHot(0),
  ).loss;
const imageOf = (lab: Lab, strokes: number[][]): Uint8Array | undefined =>
  strokes.length > 0 ? lab.digitFromStrokes(strokes) : undefined;

// A run changes as it trains, so its last checkpoint says when these are to be worked out again.
const reviewAt = ({ net, data }: Run, { heldOut }: Checkpoint, temperature: number): Review =>
  temperature === 1 ? heldOut : net.review(data.heldOut.images, data.heldOut.labels, { temperature });
const mistakesOf = ({ data }: Run, { mistakes }: Review) =>
  mistakes.map((mistake) => ({
    ...mistake,
    image: slice(data.heldOut, mistake.index, mistake.index + 1).images,
  }));
const learnedBy = (run: Run, _: Checkpoint): number[][] => DIGITS.map((unit) => run.learned(unit));
const weightsOf = ({ net }: Run, _: Checkpoint): number[][] => DIGITS.map((unit) => net.weightsInto(unit));

/** What the open view shows of the network. */
function insideOf(lab: Lab, { view, digit, drawing, temperature }: State, memo: Memo, run: Run, baseline: Run) {
  const { net, data, latest } = run;
  const review = memo(reviewAt, run, latest, temperature);
  if (view === 'temperature') return { view };
  if (view === 'mistakes') return { view, temperature, mistakes: memo(mistakesOf, run, review) };
  if (view === 'weights') {
    const [weights, undecayed] = [memo(weightsOf, run, latest), memo(weightsOf, baseline, baseline.latest)];
    const { model, decay } = run.recipe;
    // Decay wears the random start away, so then there is none to subtract.
    return { view, model, decay, weights, undecayed, learned: decay === 0 ? memo(learnedBy, run, latest) : undefined };
  }
  if (view === 'confidence') return { view, temperature, review };
  if (view === 'draw') {
    const strokes = strokesOf(drawing);
    const image = memo(imageOf, lab, strokes);
    return { view, temperature, strokes, image, q: image ? net.predict(image, { temperature }) : [] };
  }
  const index = digit % data.heldOut.labels.length;
  const { images, labels } = slice(data.heldOut, index, index + 1);
  const [q, { loss }] = [net.predict(images, { temperature }), net.evaluate(images, labels, { temperature })];
  return { view, temperature, image: images, truth: labels[0] ?? 0, units: net.activations(images), q, loss };
}

export type Inside<View> = Extract<ReturnType<typeof insideOf>, { view: View }>;

const historyOf = ({ history, latest }: Run): Checkpoint[] => [...history.filter((each) => each !== latest), latest];

function summaryOf(run: Run, state: State, baseline: Run) {
  const { steps, stepsPerEpoch, diverged, recipe, latest, data } = run;
  const history = historyOf(run);
  const leastLoss = Math.min(...history.map(({ heldOut }) => heldOut.loss));
  return {
    steps,
    stepsPerEpoch,
    diverged,
    latest,
    rate: recipe.rate,
    decay: recipe.decay,
    baseline: historyOf(baseline),
    baselineLoss: baseline.restsAt(state.steps) && !baseline.diverged ? baseline.latest.heldOut.loss : undefined,
    isBehind: run.isBehind(state.steps),
    history,
    leastLoss,
    overfits: latest.heldOut.loss > 1.08 * leastLoss && latest.training.loss < latest.heldOut.loss / 4,
    counts: { training: data.training.labels.length, heldOut: data.heldOut.labels.length },
    isOwn: !data.shipped,
  };
}

export type Summary = ReturnType<typeof summaryOf>;

export const printLoss = (value: number): string => (value < 1e4 ? fixed(value) : significant(value));

/** The readings at the last checkpoint. They are empty until the digits have loaded. */
function progressOf(run: Summary | undefined) {
  if (!run)
    return {
      steps: '',
      epochs: '',
      loss: '',
      trainingLoss: '',
      leastLoss: '',
      accuracy: '',
      likelihood: '',
      rate: '',
      decay: '',
      baselineLoss: '',
    };
  const { steps, training, heldOut } = run.latest;
  return {
    steps: short(steps),
    epochs: fixed(steps / run.stepsPerEpoch, steps < run.stepsPerEpoch ? 2 : 1),
    loss: printLoss(heldOut.loss),
    trainingLoss: training.loss < 0.01 ? significant(training.loss) : printLoss(training.loss),
    leastLoss: printLoss(run.leastLoss),
    accuracy: percent(heldOut.accuracy),
    likelihood: fromLog(-training.loss),
    rate: short(run.rate),
    decay: short(run.decay, 6),
    baselineLoss: run.baselineLoss === undefined ? '' : printLoss(run.baselineLoss),
  };
}

function scalingReadings(scaling: Scaling | undefined) {
  if (!scaling) return { bestTemperature: '', fittingLoss: '', judgedLoss: '', unscaledLoss: '', judgedAccuracy: '' };
  const { best, before, after } = scaling;
  const isPlain = best.temperature >= 0.1 && best.temperature < 100;
  return {
    bestTemperature: best.status !== 'ok' ? '' : isPlain ? fixed(best.temperature, 2) : significant(best.temperature),
    fittingLoss: printLoss(after.fitting.loss),
    judgedLoss: printLoss(after.judging.loss),
    unscaledLoss: printLoss(before.judging.loss),
    judgedAccuracy: percent(after.judging.accuracy),
  };
}

export function measure(lab: Lab, state: State, memo: Memo, trainer?: Trainer) {
  const guessing = memo(guessingLoss, lab);
  const run = trainer?.run;
  const summary = run && summaryOf(run, state, trainer.baseline ?? run);
  const { view, temperature, steps } = state;
  const isSound = run !== undefined && Number.isFinite(run.latest.heldOut.loss);
  const scaling =
    isSound && view === 'temperature' && !run.isBehind(steps) ? scalingOf(lab, run, temperature, memo) : undefined;
  const tempered = isSound && run.restsAt(steps) ? memo(reviewAt, run, run.latest, temperature) : undefined;
  return {
    guessing,
    trainer,
    run: summary,
    inside: isSound ? insideOf(lab, state, memo, run, trainer?.baseline ?? run) : undefined,
    scaling,
    readings: {
      ...progressOf(summary),
      ...scalingReadings(scaling),
      temperature: run ? short(temperature, 2) : '',
      temperedLoss: tempered ? printLoss(tempered.loss) : '',
      guessing: fixed(guessing),
    },
  };
}

export type Numbers = ReturnType<typeof measure>;
