import { Run } from '../web/figures/language-model/run.ts';

/** A run of the language model, brought to rest at a scene's step as its job would bring it. */
export function trained(text, { seed, steps }, run = new Run(text, seed)) {
  while (!run.restsAt(steps)) run.workTowards(steps);
  return run;
}
