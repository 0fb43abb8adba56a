// The kinds of value that a figure's state is made of.
import { short } from '../text/format.ts';
import type { Localised } from '../text/language.ts';
import { readNumber } from '../text/read-number.ts';

export interface Field<Value> {
  initial: Value;
  /** What it takes, as a noun phrase: "a number from 0 to 1". */
  rule: Localised;
  accepts(value: unknown): boolean;
  /** What an attribute's text stands for, acceptable or not. */
  parse(text: string): unknown;
  /** The text that `parse` reads back exactly, where `String` would not give it. */
  print?(value: Value): string;
  /** What is kept of an acceptable value, where that is not the value itself. */
  tidy?(value: Value): Value;
  /** The value a share of the way from one to another. A field without this jumps in a transition. */
  between?(from: Value, to: Value, share: number): Value;
}

export interface Range {
  min: number;
  max: number;
  /** How far an arrow key moves, and what a drag snaps to. A typed value may fall between steps. */
  step: number;
  whole?: boolean;
  /** For a range whose ends would say nothing. */
  wording?: Localised;
}

export function ruleOf({ min, max, whole, wording }: Range): Localised {
  return (
    wording ?? {
      en: `${whole ? 'a whole number' : 'a number'} from ${short(min)} to ${short(max)}`,
      ko: `${short(min)} 이상 ${short(max)} 이하의 ${whole ? '정수' : '수'}`,
    }
  );
}

export function within({ min, max, whole }: Range, value: unknown): value is number {
  return typeof value === 'number' && value >= min && value <= max && (!whole || Number.isInteger(value));
}

const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

/** With no more digits than it takes to move smoothly, since each value on the way is shown. */
function onTheWay(from: number, to: number, share: number, whole = false): number {
  if (from === to) return to;
  const unit = Math.floor(Math.log10(Math.abs(to - from) / 20));
  const value = lerp(from, to, share);
  const rounded = whole ? Math.round(value) : Number(`${Math.round(value / 10 ** unit)}e${unit}`);
  return Math.min(Math.max(rounded, Math.min(from, to)), Math.max(from, to));
}

/** A transition cuts to its new value. For a seed, a label or real data, the values on the way would mean nothing. */
export const abrupt = <Kind extends Field<unknown>>({ between: _, ...field }: Kind): Omit<Kind, 'between'> => field;

export function number(initial: number, range: Range): Field<number> & Range {
  return {
    ...range,
    initial,
    rule: ruleOf(range),
    accepts: (value) => within(range, value),
    parse: (text) => readNumber(text, range.whole),
    between: (from, to, share) => onTheWay(from, to, share, range.whole),
  };
}

/** A prior's strength, which starts at 0 for none. It moves on a log scale, on which `smallest` is next to 0. */
export const strength = (smallest: number, max: number): Field<number> & Range => ({
  ...number(0, { min: 0, max, step: smallest }),
  between(from, to, share) {
    if (from === to || share % 1 === 0) return share ? to : from;
    const value = (from || smallest) ** (1 - share) * (to || smallest) ** share;
    return Math.min(Number(value.toPrecision(2)), max);
  },
});

export const count = (initial: number, max: number): Field<number> & Range =>
  number(initial, { min: 0, max, step: 1, whole: true });

const LAST_SEED = 999_999_999;
export const seed = (initial: number): Field<number> & Range => abrupt(count(initial, LAST_SEED));
/** A seed that owes nothing to the last. */
export const freshSeed = (most = LAST_SEED): number => 1 + Math.floor(Math.random() * most);
export const nextSeed = (current: number): number => (current + 1) % LAST_SEED;

export function choice<const Option extends string>(initial: Option, ...others: Option[]): Field<Option> {
  const options = [initial, ...others];
  return {
    initial,
    rule: { en: `one of ${options.join(', ')}`, ko: `${options.join(', ')} 중 하나` },
    accepts: (value) => options.includes(value as Option),
    parse: (text) => text.trim(),
  };
}

export function flag(initial: boolean): Field<boolean> {
  return {
    initial,
    rule: { en: 'true or false', ko: 'true와 false 중 하나' },
    accepts: (value) => typeof value === 'boolean',
    // As in HTML, an attribute with no value is on.
    parse: (text) => (text === '' || text === 'true' ? true : text === 'false' ? false : text),
  };
}

export function text(longest: number): Field<string> {
  return {
    initial: '',
    rule: { en: `text of up to ${short(longest)} characters`, ko: `${short(longest)}자 이하의 텍스트` },
    accepts: (value) => typeof value === 'string' && value.length <= longest,
    parse: (given) => given,
  };
}

const itemsOf = (list: string): string[] => (list.trim() ? list.trim().split(/\s*,\s*|\s+/) : []);

/** Names that are checked by whoever knows them. */
export const names = (rule: Localised): Field<string[]> => ({
  initial: [],
  rule,
  accepts: (list) => Array.isArray(list) && list.every((each) => typeof each === 'string'),
  parse: itemsOf,
});

/** Any of some options, and all of them to begin with. */
export function some<const Option extends string>(options: readonly Option[]): Field<Option[]> {
  const listed = options.join(', ');
  return {
    initial: [...options],
    rule: { en: `all, none, or a list from ${listed}`, ko: `all, none, 또는 ${listed} 중 일부` },
    accepts: (list) => Array.isArray(list) && list.every((each) => options.includes(each)),
    // As on a video, an attribute with no value means all.
    parse: (given) => (/^\s*(all)?\s*$/.test(given) ? [...options] : given.trim() === 'none' ? [] : itemsOf(given)),
    print: (list) => list.join() || 'none',
  };
}

const lengths = (fewest: number, most: number): [en: string, ko: string] =>
  fewest === most ? [`${most}`, `${most}`] : [`${fewest} to ${short(most)}`, `${fewest}~${short(most)}`];

export function numbers(
  initial: number[],
  range: Range,
  fewest = initial.length,
  most = fewest,
): Field<number[]> & Range {
  const each = ruleOf(range);
  const [en, ko] = lengths(fewest, most);
  return {
    ...range,
    initial,
    rule: { en: `a list of ${en} values, each ${each.en}`, ko: `${each.ko} ${ko}개` },
    accepts: (list) =>
      Array.isArray(list) && list.length >= fewest && list.length <= most && [...list].every((x) => within(range, x)),
    parse: (text) => itemsOf(text).map((item) => readNumber(item, range.whole)),
    between: (from, to, share) =>
      from.length === to.length ? to.map((each, i) => onTheWay(from[i] ?? each, each, share, range.whole)) : to,
  };
}

export const PROBABILITY: Range = { min: 0, max: 1, step: 0.01 };

/** The probabilities of some outcomes, all equal to begin with. A sum within 0.001 of 1 is rounding, as in the core. */
export function probabilities(fewest: number, most = fewest): Field<number[]> & Range {
  const list = numbers(Array(fewest).fill(1 / fewest), PROBABILITY, fewest, most);
  const total = (p: number[]): number => p.reduce((sum, each) => sum + each);
  const [en, ko] = lengths(fewest, most);
  return {
    ...list,
    rule: { en: `a list of ${en} probabilities that sum to 1`, ko: `합이 1인 확률 ${ko}개` },
    accepts: (p) => list.accepts(p) && Math.abs(total(p as number[]) - 1) <= 0.0010002,
    between: (from, to, share) =>
      from.length === to.length ? to.map((each, i) => lerp(from[i] ?? each, each, share)) : to,
    tidy(p) {
      const sum = total(p);
      return Math.abs(sum - 1) < 1e-9 ? p : p.map((each) => each / sum);
    },
  };
}

/** The same field, but null until it is given. */
export function optional<Value, Extra>(field: Field<Value> & Extra): Field<Value | null> & Omit<Extra, 'initial'> {
  return { ...field, initial: null, accepts: (value) => value === null || field.accepts(value) };
}
