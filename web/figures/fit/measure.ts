import type { Lab } from '../../engine/index.ts';
import { type Sample, sampleOf } from './presets.ts';
import { readingsOf } from './readings.ts';
import type { State } from './state.ts';
import { type Answer, Study } from './study.ts';

let last: { sample: Sample; study: Study } | undefined;

function studyOf(lab: Lab, sample: Sample): Study {
  // A list in the state is the same list until it is set again, so a drag need not compare thousands of values.
  if (last?.sample.values === sample.values && last.sample.counts === sample.counts) return last.study;
  const same = last && JSON.stringify(last.sample) === JSON.stringify(sample) ? last.study : undefined;
  const study = same ?? new Study(lab, sample);
  if (!same) last?.study.dispose();
  last = { sample, study };
  return study;
}

/** A file's numbers take time, so they come from the figure's session and not from here. */
export function measure(lab: Lab, state: State): { answer: Answer | undefined; readings: Record<string, string> } {
  const sample = sampleOf(state);
  const answer = sample && studyOf(lab, sample).ask(state);
  return { answer, readings: answer ? readingsOf(answer) : {} };
}

export type Numbers = ReturnType<typeof measure>;
