// Typesets the exercises' words. docs/extending.md describes their files.
import { tex } from '@mdit/plugin-tex';
import MarkdownIt from 'markdown-it';
import type { Wording } from '../../web/practice/texts.ts';
import { LANGUAGES, type Language, type Localised } from '../../web/text/language.ts';
import { filesIn } from '../shell.ts';
import { Stop } from '../stop.ts';
import { source } from './files.ts';
import { labelMath } from './spoken.ts';
import { inlineMath } from './tex.ts';
import { unbroken } from './unbroken.ts';

const SLOT = /\[\[(\(?)(\w+)\)?\]\]/g;
const slotName = (bracket: string, name: string): string => `${bracket ? 'bracketed_' : ''}${name}`;

/** A formula in pieces, so that a line can break before any sign that is outside all brackets. */
function pieces(formula: string): string[] {
  const all = [''];
  let depth = 0;
  for (const token of formula.split(/( [=+-] |[{}()])/)) {
    depth += Number(/^[{(]$/.test(token)) - Number(/^[})]$/.test(token));
    if (depth === 0 && /^ . $/.test(token) && formula.length > 24) all.push('{}');
    all[all.length - 1] += token;
  }
  return all;
}

const markdown = new MarkdownIt({ typographer: true }).disable('replacements').use(tex, {
  render: (formula: string) =>
    pieces(formula)
      .map((piece) =>
        inlineMath(piece.replace(/@(\w+)@/g, '\\live{$1}'), (name, attributes) => `<mn${attributes}>@${name}@</mn>`),
      )
      .join('<wbr>'),
});

const typeset = (text: string): string =>
  unbroken(markdown.renderInline(text.replace(SLOT, (_, bracket, name) => `@${slotName(bracket, name)}@`)));

function wordingOf(body: string, where: string): Wording {
  const wording: Wording = { ask: '', hints: [], solution: '', figure: '', slips: {}, options: {}, lines: [] };
  for (const row of body.trim().split('\n')) {
    const [, role, key = '', text = ''] = row.match(/^(\w+)(?: ([\w-]+))?: (.+)$/) ?? [];
    const isChoice = role === 'option' || role === 'line';
    const [right = '', wrong = ''] = text
      .split(' || ')
      .map((each) => (isChoice ? labelMath(typeset(each)) : typeset(each)));
    if (role === 'ask' || role === 'solution' || role === 'figure') wording[role] = right;
    else if (role === 'hint') wording.hints.push(right);
    else if (role === 'slip' || role === 'option') wording[`${role}s`][key] = right;
    else if (role === 'line') wording.lines.push({ right, wrong, why: '' });
    else if (role === 'why') Object.assign(wording.lines.at(-1) ?? {}, { why: right });
    else throw new Stop(`${where}: cannot read "${row}".`);
  }
  return wording;
}

function inLanguage(language: Language): Record<string, Wording> {
  const sections = filesIn('web/lessons', new RegExp(`exercises\\.${language}\\.md$`)).flatMap((path) =>
    [...source(path).matchAll(/^## (\S+)\n((?:.+\n)+)/gm)].map(([, name, body = '']) => [name, wordingOf(body, path)]),
  );
  return Object.fromEntries(sections);
}

export const exerciseTexts = (): Localised<Record<string, Wording>> =>
  Object.fromEntries(LANGUAGES.map((language) => [language, inLanguage(language)])) as Localised<
    Record<string, Wording>
  >;
