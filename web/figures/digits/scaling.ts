// Temperature scaling: T is fitted on one half of the held-out digits, and judged on the other.
import { range } from 'd3-array';
import type { Lab } from '../../engine/index.ts';
import type { Memo } from '../../figure-kit/memo.ts';
import { type Data, halvesOf } from './data.ts';
import type { Run } from './run.ts';
import { fields } from './state.ts';

const POINTS = 41;
const { min, max } = fields.temperature;
/** Evenly spaced on the plot's log axis. */
export const TEMPERATURES = range(POINTS).map((i) => min * (max / min) ** (i / (POINTS - 1)));

type Halves = ReturnType<typeof halvesOf>;

const splitHeldOut = ({ heldOut }: Data): Halves => halvesOf(heldOut);

// A run changes as it trains, so its steps say when these are to be worked out again.
function fitOn(lab: Lab, { net }: Run, _: number, [{ images, labels }]: Halves) {
  const logits = net.logits(images);
  const best = lab.fitTemperature(logits, labels);
  const [bestLoss] = best.status === 'ok' ? lab.temperatureLosses(logits, labels, [best.temperature]) : [];
  return { losses: lab.temperatureLosses(logits, labels, TEMPERATURES), best, bestLoss };
}

function resultsAt({ net }: Run, _: number, [fitting, judging]: Halves, temperature: number) {
  return {
    fitting: net.evaluate(fitting.images, fitting.labels, { temperature }),
    judging: net.evaluate(judging.images, judging.labels, { temperature }),
  };
}

/** Nothing, if there is only one held-out digit to share out. */
export function scalingOf(lab: Lab, run: Run, temperature: number, memo: Memo) {
  if (run.data.heldOut.labels.length < 2) return undefined;
  const halves = memo(splitHeldOut, run.data);
  return {
    ...memo(fitOn, lab, run, run.steps, halves),
    counts: { fitting: halves[0].labels.length, judging: halves[1].labels.length },
    before: memo(resultsAt, run, run.steps, halves, 1),
    after: memo(resultsAt, run, run.steps, halves, temperature),
  };
}

export type Scaling = NonNullable<ReturnType<typeof scalingOf>>;
