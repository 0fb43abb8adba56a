// How the two losses are told apart, in every panel.
import type { Style } from '../../plot/look.ts';
import type { Context, Part } from './parts.ts';

export interface Loss {
  name: 'crossEntropy' | 'squaredError';
  part: Part;
  /** For its numbers and dots. */
  ink: Style;
  line: Style;
}

/** Only the cross-entropy is a likelihood of the label, so only it has the data's colour. */
const LOSSES: Loss[] = [
  { name: 'crossEntropy', part: 'cross-entropy', ink: { role: 'data' }, line: { role: 'data' } },
  { name: 'squaredError', part: 'square', ink: {}, line: { look: 'dashed' } },
];

/** Naming neither means both, since a panel with no loss would be empty. */
export function lossesOnShow({ shows }: Context): Loss[] {
  const named = LOSSES.filter(({ part }) => shows(part));
  return named.length > 0 ? named : LOSSES;
}
