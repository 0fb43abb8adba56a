// Where a learner is in each lesson. It is part of the record, which docs/practice.md describes.

export interface Place {
  /** When it last changed, as Date's toISOString writes it. */
  at: string;
  /** When the lesson was last started again, if it ever was. */
  cleared?: string;
  step: string;
  /** The steps that have been opened. */
  seen: string[];
  /** By step: the answer that was chosen, counted from 0, or just 0 for a goal that was met. */
  done: Record<string, number>;
  /** By step: how many lines of its derivation are on show. */
  lines: Record<string, number>;
  /** The figure's values that differ from its opening scene. */
  scene: Record<string, unknown>;
  /** Whether the last step has been reached. */
  finished: boolean;
}

export type Places = Record<string, Place>;

export const isTime = (at: unknown): boolean =>
  typeof at === 'string' && /^2\d{3}-/.test(at) && new Date(at).toJSON() === at;
const isName = (name: unknown): boolean => typeof name === 'string' && /^[a-z\d][\w-]{0,59}$/i.test(name);

const isTable = (table: unknown, isValue: (value: never) => boolean): boolean =>
  typeof table === 'object' &&
  table !== null &&
  !Array.isArray(table) &&
  Object.entries(table).every(([name, value]) => isName(name) && isValue(value as never));

function isPlace(place: Partial<Place> | null): boolean {
  const { at, cleared = at, step, seen, done, lines, scene, finished } = place ?? {};
  return (
    [at, cleared].every(isTime) &&
    Array.isArray(seen) &&
    [step, ...seen].every(isName) &&
    [done, lines].every((table) => isTable(table, Number.isInteger)) &&
    isTable(scene, () => true) &&
    typeof finished === 'boolean'
  );
}

export const arePlaces = (places: unknown): places is Places => isTable(places, isPlace);

/** The later one says where the learner is. What was done in either is kept, unless the later one started again. */
function mergedPlace(a: Place, b: Place): Place {
  const [earlier, later] = a.at <= b.at ? [a, b] : [b, a];
  if (later.cleared && later.cleared !== earlier.cleared && later.cleared >= earlier.at) return later;
  return {
    ...earlier,
    ...later,
    seen: [...new Set([...earlier.seen, ...later.seen])],
    done: { ...earlier.done, ...later.done },
    finished: earlier.finished || later.finished,
  };
}

export function mergedPlaces(first: Places, second: Places): Places {
  const all = new Map(Object.entries(first));
  for (const [lesson, place] of Object.entries(second)) all.set(lesson, mergedPlace(all.get(lesson) ?? place, place));
  return Object.fromEntries(all);
}
