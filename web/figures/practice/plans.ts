// Which exercises a test or a worksheet has. The seed decides, so it gives the same ones everywhere.
import { group, range } from 'd3-array';
import type { Kind, Lab } from '../../engine/index.ts';

interface Sheet {
  topics: string[];
  sheet: number;
  questions: number;
}

export interface Item {
  kind: Kind;
  seed: number;
}

const inOrder = <Value>(lab: Lab, values: Value[], seed: number): Value[] =>
  lab.shuffled(values.length, seed).map((place) => values[place] as Value);

/** One exercise from each topic, with the topics mixed. */
export function testPlan(lab: Lab, kinds: Kind[], seed: number): Item[] {
  const topics = [...group(kinds, ({ topic }) => topic).values()];
  const chosen = topics.map((own, i) => inOrder(lab, own, 100 * seed + i)[0] as Kind);
  return inOrder(lab, chosen, seed).map((kind) => ({ kind, seed }));
}

/** Far beyond any worksheet's own seeds, so that a question drawn again is not another sheet's. */
const REDRAW_STRIDE = 1e12;
/** After this many repeats a kind has run out of questions, and the next takes its turn. */
const REDRAWS = 20;

/**
 * No kind comes twice until each has come once, and no question comes twice at all. There is nothing to drag on paper.
 * `givens` names the numbers that a kind's question shows.
 */
export function sheetPlan(lab: Lab, { topics, sheet, questions }: Sheet, givens: (kind: Kind) => string[]): Item[] {
  const all = lab.exerciseKinds().filter((kind) => kind.sort !== 'drag' && topics.includes(kind.topic));
  // A seed keeps the sheet that it has always given, so a retired kind keeps its place on paper.
  const kinds = all.filter(({ name }) => !all.some(({ successor }) => successor === name));
  const order = inOrder(lab, kinds, sheet);
  const items = range(questions)
    .map((i) => ({ kind: order[i % order.length] as Kind, seed: 100 * sheet + i }))
    .sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind));

  const asked = new Set<string>();
  function isNew({ kind, seed }: Item): boolean {
    const { numbers } = lab.exercise(kind.name, seed);
    // A retired kind has one answer whatever its numbers, so it is one question.
    const question = JSON.stringify([kind.name, kind.successor || givens(kind).map((key) => numbers[key])]);
    return !asked.has(question) && Boolean(asked.add(question));
  }
  function redrawn({ kind: first, seed }: Item): Item {
    for (let draw = 1; ; draw++) {
      const next = order[(order.indexOf(first) + Math.floor(draw / REDRAWS)) % order.length] as Kind;
      const item = { kind: all.find(({ name }) => name === next.successor) ?? next, seed: seed + draw * REDRAW_STRIDE };
      if (isNew(item)) return item;
    }
  }
  const kept = items.map(isNew);
  return items.map((item, i) => (kept[i] ? item : redrawn(item)));
}
