// Reads an answer as people type it: 0,7, 70%, −½ ln 2π, σ² = 6.8, 21/39 = 0.538, 0.2 per minute.
import { type Reading, readingsOf } from './expression.ts';

const LONGEST = 500;
/** The two sides of an = may differ by this much, since one is usually rounded. */
const ROUNDING = 0.01;
const TOKEN = /(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?|log(?:2|10)(?=[\s(])|exp|log|ln|\S/g;
/** Only these, since a word such as "million" or "squared" changes the number. */
const UNIT =
  '(?:nats?|bits?|kg|kilograms?|min(?:ute)?s?|times|questions?|letters?|faces?|kb|내트|비트|킬로그램|분|회|배|번|글자|개)';

const SPELLINGS: [RegExp, string][] = [
  [/[−–—]/g, '-'],
  [/^[^\d:]*: ?|(입니다|이다)?(?<!\d)\.$|입니다$|이다$|(?<=[.,]\d+)\.$/g, ''],
  [new RegExp(String.raw`(?: ?\(?(?:/ ?|per )?(?<![a-z])${UNIT}(?:\^\(-?[12]\)|\^?-1|\^2)?\)?)+$`), ''],
  [/(^|[=≈] ?)(about|approx\.?|약|평균|분당|글자당|~)/g, '$1'],
  [/per ?cent|퍼센트/g, '%'],
  [/\*\*/g, '^'],
  [/[×·⋅]|(?<!e)x/g, '*'],
  [/[[{]/g, '('],
  [/[\]}]/g, ')'],
  [/÷/g, '/'],
  [/sqrt/g, '√'],
  [/pi/g, 'π'],
  [/log(_2|₂)/g, 'log2 '],
];

/** `log` is refused, since some mean base e by it and some base 10. `unequal` is an equation that is false. */
export type Unreadable = 'unreadable' | 'log' | 'unequal';

/** Everything that the answer can mean. There is more than one reading where brackets were left out. */
export function readAnswer(typed: string): Reading[] | Unreadable {
  if (typed.length > LONGEST || /[<>!]=/.test(typed)) return 'unreadable';
  // NFKC on the whole text would turn 3² into 32.
  const plain = typed
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/⁻?[⁰¹²³⁴-⁹]+/g, (raised) => `^(${raised.normalize('NFKC')})`)
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
  const sides = SPELLINGS.reduce((text, [from, to]) => text.replace(from, to), plain)
    .split(/[=≈≒]/)
    .map((side): string[] => side.match(TOKEN) ?? [])
    .filter((tokens) => tokens.length > 0);
  const last = sides.pop() ?? [];
  if (last.includes('log')) return 'log';
  const readings = readingsOf(last);
  if (readings.length === 0) return 'unreadable';
  // A side that is not a number is a label. One that is must agree with the last.
  const workings = sides.filter((tokens) => /\d/.test(tokens.join())).map(readingsOf);
  const agreed = readings.filter(({ value }) =>
    workings.every((side) => side.length === 0 || side.some((other) => Math.abs(other.value - value) <= ROUNDING)),
  );
  return agreed.length > 0 ? agreed : 'unequal';
}
