// An exercise's words, with its numbers filled in.
import texts from 'virtual:exercises';
import { unsafeHTML } from 'lit-html/directives/unsafe-html.js';
import type { Exercise, Kind } from '../engine/index.ts';
import { fixed, short, term } from '../text/format.ts';
import type { Language } from '../text/language.ts';

const SLOT = /@(bracketed_)?(\w+)@/g;

/** HTML, typeset at build time, in which @name@ stands for a number. */
export interface Wording {
  ask: string;
  hints: string[];
  solution: string;
  /** What is said of the figure, which paper does without. */
  figure: string;
  slips: Record<string, string>;
  options: Record<string, string>;
  lines: { right: string; wrong: string; why: string }[];
}

/** The names of the numbers that a kind's question shows. */
export const givensOf = ({ name }: Kind): string[] =>
  [...(texts.en[name]?.ask.matchAll(SLOT) ?? [])].map(([, , key = '']) => key);

export function wordsOf({ name, sort }: Kind, exercise: Exercise, language: Language) {
  const { ask, hints, solution, figure, slips, options, lines } = texts[language][name] as Wording;
  function print(key: string): string {
    if (key === 'answer') return sort === 'compute' ? fixed(exercise.answer) : short(exercise.answer);
    const values = [exercise.numbers[key] ?? []].flat();
    // Small values get more decimals, so that working from them still gives the answer.
    return values.map((value) => short(value, Math.abs(value) < 0.1 ? 6 : 4)).join(', ');
  }
  // Only the build's own markup and formatted numbers go in.
  const fill = (text = ''): unknown =>
    unsafeHTML(text.replace(SLOT, (_, bracketed, key) => (bracketed ? term(print(key)) : print(key))));
  const flawed = lines[exercise.answer];
  return {
    ask: fill(ask),
    hints: hints.map(fill),
    solution: fill(sort === 'line' ? `${flawed?.right}<br>${flawed?.why}` : solution),
    figure: fill(figure),
    slip: (key: string): unknown => fill(slips[key] ?? texts[language].any?.slips[key]),
    options: exercise.options.map((key, i) =>
      fill(sort === 'line' ? lines[i]?.[i === exercise.answer ? 'wrong' : 'right'] : options[key]),
    ),
  };
}
