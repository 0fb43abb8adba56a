// The few letters that a guess is chosen from.
import { range, sort } from 'd3-array';
import type { FaceName, TextScore } from '../../engine/index.ts';
import type { OpenText } from '../../figure-kit/texts/open-text.ts';

const RIVALS = 2;

/** The true letter, and those that most often follow the letter before it. Their order gives nothing away. */
export function candidatesOf(
  { counts, facts }: OpenText,
  before: string,
  next: TextScore['letters'][number],
): FaceName[] {
  const face = facts.faces[next.face];
  const truth: FaceName =
    face && face.kind !== 'rare' ? face : { letter: next.letter, label: next.letter, kind: 'plain' };
  const [near, overall] = [1, 0].map((context) => counts.after(before, { context }).counts);
  const ranked = sort(
    range(facts.faces.length),
    (i) => -(near?.[i] ?? 0),
    (i) => -(overall?.[i] ?? 0),
  );
  const chosen = [truth];
  for (const rival of ranked.flatMap((i) => facts.faces[i] ?? [])) {
    // An initial ㄴ and a final ㄴ look alike, so only one of them is offered.
    if (rival.kind !== 'rare' && chosen.every(({ label }) => label !== rival.label)) chosen.push(rival);
    if (chosen.length > RIVALS) break;
  }
  return sort(chosen, ({ letter }) => letter);
}
