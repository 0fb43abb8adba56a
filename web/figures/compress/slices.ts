import type { Running } from '../../figure-kit/job.ts';

/** The learner is only waiting, so few frames are drawn. A press on Cancel is still answered promptly. */
const FRAME_WORK_MS = 30;

/**
 * Takes the steps of some work over many frames, and shows the last of each frame. `isAhead` ends a frame early.
 * Cancelling ends the generator, so that it can free what it holds.
 */
export async function inSlices<Step>(
  steps: Generator<Step>,
  { signal, frame }: Running,
  show: (step: Step) => void,
  isAhead: (step: Step) => boolean = () => false,
): Promise<void> {
  signal.addEventListener('abort', () => steps.return(undefined));
  await frame();
  let [deadline, last] = [performance.now() + FRAME_WORK_MS, [] as Step[]];
  for (const step of steps) {
    last = [step];
    if (performance.now() < deadline && !isAhead(step)) continue;
    show(step);
    await frame();
    deadline = performance.now() + FRAME_WORK_MS;
  }
  last.forEach(show);
}
