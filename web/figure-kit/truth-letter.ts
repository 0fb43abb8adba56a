// Words and formulas are written with p for the truth and q for the model. Some texts have them the other way round.
import type { TemplateResult } from 'lit-html';
import type { Readings } from './figure.ts';

type Letter = 'p' | 'q';

/** Written as a formula, since the build cuts a figure's font down to the letters that it finds in those. */
const [P = '', Q = ''] = '<math><mi>p</mi><mi>q</mi></math>'.match(/[pq]/g) ?? [];
const other = (letter: string): string => (letter === P ? Q : P);

/** An author's own "$p$" is safe, since `literal` has hidden its marks. */
function swapped(value: unknown): unknown {
  if (typeof value === 'string')
    return value.replace(/\$([pq])(\u0302?)\$/g, (_, letter, hat) => `$${other(letter)}${hat}$`);
  if (typeof value === 'function') return (...args: unknown[]) => swapped(value(...args));
  if (Array.isArray(value)) return value.map(swapped);
  return Object.fromEntries(Object.entries(value as object).map(([key, each]) => [key, swapped(each)]));
}

/** A figure's words, in the letters that its state asks for. */
export const inLetters = <Words extends object>(words: Words, state: { 'truth-letter': Letter }): Words =>
  state['truth-letter'] === 'p' ? words : (swapped(words) as Words);

/** Lit knows a template by its very array, so each is swapped only once. */
const templates = new WeakMap<TemplateStringsArray, TemplateStringsArray>();

/** A formula, in the letters that go with the truth's. Only its fixed markup changes, and never a reading. */
export function typeset(formula: (slots: Readings) => TemplateResult, slots: Readings, truth: Letter): TemplateResult {
  const result = formula(slots);
  if (truth === 'p') return result;
  const markup = result.strings.map((piece) =>
    piece.replace(/>([pq])<\/mi>/g, (_, letter) => `>${other(letter)}</mi>`),
  );
  const strings = templates.get(result.strings) ?? Object.assign(markup, { raw: markup });
  templates.set(result.strings, strings);
  return { ...result, strings };
}
