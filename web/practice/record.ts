// The format in which progress is stored and exported. docs/practice.md describes it.
import { arePlaces, isTime, type Places } from './places.ts';

export const KEY = 'likelihood-lab.progress';

export const RESULTS = ['right', 'helped', 'wrong'] as const;
export type Result = (typeof RESULTS)[number];

export interface Entry {
  kind: string;
  /** As Date's toISOString writes it. */
  at: string;
  result: Result;
}

export interface Contents {
  attempts: Entry[];
  lessons: Places;
}

const FORMAT = 'likelihood-lab-progress';
const VERSION = 2;

export type Fault = 'damaged' | 'newer';

function isEntry(value: Partial<Entry> | null): value is Entry {
  const { kind, at, result } = value ?? {};
  return typeof kind === 'string' && /^[\w-]{1,60}$/.test(kind) && isTime(at) && RESULTS.includes(result as Result);
}

/** All of a record, or why none of it can be trusted. */
export function readRecord(text: string): Contents | Fault {
  try {
    const { format, version, attempts, lessons: given } = JSON.parse(text);
    if (format !== FORMAT) return 'damaged';
    if (Number.isInteger(version) && version > VERSION) return 'newer';
    // Version 1 had only attempts.
    const lessons = version === 1 ? {} : version === VERSION && given;
    const sound = arePlaces(lessons) && Array.isArray(attempts) && attempts.every(isEntry);
    return sound ? { attempts: merged(attempts), lessons } : 'damaged';
  } catch {
    return 'damaged';
  }
}

export const writeRecord = ({ attempts, lessons }: Contents): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, attempts, lessons });

/** A record only ever gains attempts, so two tabs or two devices merge by union, in any order. */
export function merged(...lists: Entry[][]): Entry[] {
  const byKey = new Map(lists.flat().map(({ kind, at, result }) => [`${at} ${kind} ${result}`, { kind, at, result }]));
  return [...byKey.keys()].sort().map((key) => byKey.get(key) as Entry);
}
