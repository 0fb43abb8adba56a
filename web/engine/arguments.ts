// The core checks every value's range, but by then JavaScript has turned null into 0 and "3" into 3.
// So types are checked here, on the way in.
// tools/core/calls.ts writes each call from these. A check that gives a list is spread among the core's arguments.
import { type Refusal, refuse } from './error.ts';
import { spell } from './letters.ts';
import { datasets, live } from './objects.ts';

/** Refused here, before an over-long list is copied into the core's memory. */
const MAX_VALUES = 1e7;

function wrongType(argument: string, expected: Refusal['expected'], value: unknown, place?: { index: number }): never {
  refuse({ code: 'wrong-type', argument, ...place, value, expected });
}

export const number = (name: string, value: unknown): number =>
  typeof value === 'number' ? value : wrongType(name, 'number', value);

export const text = (name: string, value: unknown): string =>
  typeof value === 'string' ? value : wrongType(name, 'string', value);

export const letters = (name: string, value: unknown): Uint8Array[] => spell(name, text(name, value));

export const flag = (name: string, value: unknown): boolean =>
  typeof value === 'boolean' ? value : wrongType(name, 'boolean', value);

const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);

export function numbers(name: string, list: unknown): ArrayLike<number> {
  if (!isList(list)) wrongType(name, 'numbers', list);
  if (list.length > MAX_VALUES) refuse({ code: 'too-long', argument: name, value: list.length, high: MAX_VALUES });
  if (Array.isArray(list)) {
    // Once list[i] here had met one array of boxed numbers, V8 would box those of every later one, and slow it tenfold.
    for (let i = 0; i < list.length; i++) {
      if (typeof list.at(i) !== 'number') wrongType(name, 'number', list.at(i), { index: i });
    }
  } else if (list.length > 0 && typeof list[0] !== 'number') {
    // A typed array holds one type throughout.
    wrongType(name, 'number', list[0], { index: 0 });
  }
  return list as ArrayLike<number>;
}

function record(name: string, value: unknown): Record<string, unknown> {
  if (typeof value !== 'object' || value === null || isList(value)) wrongType(name, 'object', value);
  return value as Record<string, unknown>;
}

/** A misspelt option would otherwise be ignored, and give a wrong answer in silence. */
export function options<Key extends string>(name: string, value: unknown, ...known: Key[]): Record<Key, unknown> {
  const given = record(name, value);
  const unknown = Object.keys(given).find((key) => !known.includes(key as Key));
  if (unknown !== undefined) refuse({ code: 'unknown-option', argument: name, value: unknown, choices: known });
  return given;
}

/** Their count, and then each one's name, whether it is a list, and its value. */
export function params(name: string, value: unknown): unknown[] {
  const given = Object.entries(record(name, value)).filter(([, each]) => each !== undefined);
  const all: unknown[] = [given.length];
  for (const [key, each] of given) all.push(key, isList(each), isList(each) ? numbers(key, each) : number(key, each));
  return all;
}

/** A dataset's own object in the core, or nothing and then the values and weights. */
export function data(name: string, values: unknown, weights?: unknown): unknown[] {
  const dataset = datasets.get(values as object);
  if (!dataset) return [dataset, numbers(name, values), weights === undefined ? weights : numbers('weights', weights)];
  const handle = live('dataset', dataset);
  return weights === undefined ? [handle] : refuse({ code: 'dataset-weights', argument: 'weights' });
}

export function span(name: string, value: unknown, ...otherOptions: string[]): number[] {
  const { from, to, points } = options(name, value, 'from', 'to', 'points', ...otherOptions);
  return [number('from', from), number('to', to), number('points', points)];
}

export function sweep(name: string, value: unknown): unknown[] {
  const points = span(name, value, 'parameter');
  return [text('parameter', record(name, value).parameter), ...points];
}

export function line(name: string, value: unknown): number[] {
  // A fit's params may be passed as they are, so a spread beside the line is let through.
  const { slope, intercept } = options(name, value, 'slope', 'intercept', 'sigma', 'scale');
  return [number('slope', slope), number('intercept', intercept)];
}

export function lists(name: string, value: unknown): ArrayLike<number>[] {
  if (!Array.isArray(value)) wrongType(name, 'lists', value);
  return Array.from(value, (each, i) => numbers(`${name}[${i}]`, each));
}

/** 250,000 images. */
const MAX_BYTES = 196e6;

export function bytes(name: string, value: unknown): Uint8Array {
  // By tag, since an array from another frame is no instance of this frame's class.
  if (!isList(value) || !/Uint8(Clamped)?Array/.test(Object.prototype.toString.call(value)))
    wrongType(name, 'bytes', value);
  if (value.length > MAX_BYTES)
    refuse({ code: 'too-long', argument: name, value: value.length, high: MAX_BYTES, expected: 'bytes' });
  return value as Uint8Array;
}
