// Fetches the figure that a lesson turns to next, so that its step does not open on an empty card.
import { load } from 'virtual:chunks';
import { pageTier, tierOf } from '../../element/tier.ts';
import { CORES } from '../../engine/cores.ts';
import { catalogue } from '../../figures/catalogue.ts';
import type { Step } from '../../lessons/storyboard.ts';

/** One figure ahead and no further, so that the digits' megabyte is not fetched for a first step about a coin. */
export async function fetchAhead(steps: Step[], present: Step): Promise<void> {
  const next = steps.slice(steps.indexOf(present)).find(({ figure }) => figure !== present.figure)?.figure;
  if (!next) return;
  const needsCore = CORES.indexOf(tierOf(next)) > CORES.indexOf(await pageTier(present.figure));
  // The figure asks again for whatever fails here, and says so if that fails too.
  await Promise.allSettled([
    needsCore && load<{ load(): Promise<unknown> }>(`${tierOf(next)}-core`).then((core) => core.load()),
    ...[next, ...(catalogue[next]?.chunks ?? [])].map((chunk) => load(chunk)),
  ]);
}
