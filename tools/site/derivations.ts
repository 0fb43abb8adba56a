// Turns the lessons' derivations into Lit templates, for figures that are embedded with one.
import { container } from '@mdit/plugin-container';
import { tex } from '@mdit/plugin-tex';
import MarkdownIt from 'markdown-it';
import { LESSONS } from '../../web/lessons/contents.ts';
import { lessonWords } from '../../web/site/shell/words.ts';
import { LANGUAGES, type Language } from '../../web/text/language.ts';
import { Stop } from '../stop.ts';
import { source } from './files.ts';
import { displayMath, inlineMath, type Slot } from './tex.ts';
import { unbroken } from './unbroken.ts';
import { nameAndTitle, replacePhrases } from './variants.ts';

const DERIVATION = /^::::: derivation (.+)\n([\s\S]*?)^:::::$/gm;
const INSTEAD = /^::: instead ([\w-]+)\n(.+)\n:::\n/gm;
/** A link or a worked-out number would be about the lesson's page, and not the author's. */
const LEANING = /\]\(|\[\[/;

// Comments and @slots@ pass through Markdown unharmed, and become code afterwards.
const slot: Slot = (name, attributes) => `<mn${attributes}>@${name}@</mn>`;
const markdown = new MarkdownIt({ html: true, typographer: true }).disable('replacements').use(tex, {
  render: (content: string, display: boolean) => (display ? displayMath : inlineMath)(content, slot),
});
for (const name of ['if', 'when', 'unless'])
  markdown.use(container, {
    name,
    openRender: (tokens, at) =>
      `<!--if ${tokens[at]?.info.trim().split(' ')[1]}-->${name === 'unless' ? '<!--else-->' : ''}`,
    closeRender: () => `${name === 'unless' ? '' : '<!--else-->'}<!--end-->`,
  });

/** A joiner keeps a paragraph that starts with a comment from being taken for a block of HTML. */
const JOINER = '\u2060';

function typeset(text: string): string {
  const marked = replacePhrases(text, (name, special, usual) =>
    name === 'embedded' ? special : `${JOINER}<!--if ${name}-->${special}<!--else-->${usual}<!--end-->`,
  );
  if (LEANING.test(marked)) throw new Error('a link or a [[reading]] can only be in <<embedded: … || here>>');
  const filled = marked
    .replace(/\{\{(\w+)\}\}/g, '@$1@')
    .replace(/\{(data|model|truth|best)\|((?:[^{}]|\{[^{}]*\})*)\}/g, '<span class="$1 term">$2</span>');
  return unbroken(markdown.render(filled).replaceAll(JOINER, '')).replaceAll('\n', '');
}

/** An expression that draws some markup. The letters that texts disagree about are filled in too. */
const template = (markup: string): string =>
  `html\`${markup
    .replace(/@(\w+)@/g, (_, name) => `\${readings.${name}}`)
    .replace(/(?<=<mi[^>]*>)[pq](?=<)/g, (letter) => `\${letters.${letter}}`)
    .replace(/<!--if ([\w-]+)-->/g, (_, name) => `\${cases.includes('${name}') ? html\``)
    .replaceAll('<!--else-->', '` : html`')
    .replaceAll('<!--end-->', '`}')}\``;

/** Markup, with its slots and conditions unfilled. */
interface Typeset {
  name: string;
  title: string;
  /** What stands in its place, by the case in which it does not hold. */
  instead: [name: string, markup: string][];
  lead: string;
  lines: string[];
}

export function derivationsIn(id: string, language: Language): Typeset[] {
  const path = `web/lessons/${id}/${language}.md`;
  try {
    return [...source(path).matchAll(DERIVATION)].map(([, argument = '', body = '']) => {
      const [name, title] = nameAndTitle(argument);
      const [lead = '', list = ''] = typeset(body.replace(INSTEAD, '')).split(/<\/?ol>/);
      return {
        name,
        title,
        instead: [...body.matchAll(INSTEAD)].map(([, when = '', text = '']) => [when, typeset(text)]),
        lead,
        lines: list.match(/(?<=<li>).*?(?=<\/li>)/g) ?? [],
      };
    });
  } catch (error) {
    throw new Stop(`${path}: ${(error as Error).message}`);
  }
}

function wordsIn(language: Language) {
  const { derivation, back, next, all } = lessonWords[language];
  return { derivation, back, next, all };
}

/** All that a figure's derivations can show, for cutting fonts. */
export function derivationText(id: string): string {
  const all = LESSONS.includes(id) ? LANGUAGES.flatMap((language) => derivationsIn(id, language)) : [];
  return all.length > 0 ? JSON.stringify([all, LANGUAGES.map(wordsIn)]) : '';
}

function code({ instead, lead, lines }: Typeset): string {
  const notes = instead.map(([name, markup]) => `'${name}': ${template(markup)}`);
  const drawn = `{ instead: {${notes}}, lead: ${template(lead)}, lines: [${lines.map(template)}] }`;
  return `({ html, readings, cases, letters }) => (${drawn})`;
}

/** A derivation belongs to the figure that has its lesson's name. */
function inBoth(id: string): { name: string; en: Typeset; ko: Typeset }[] {
  if (!LESSONS.includes(id)) return [];
  const [english, korean] = [derivationsIn(id, 'en'), derivationsIn(id, 'ko')];
  if (english.map(({ name }) => name).join() !== korean.map(({ name }) => name).join())
    throw new Stop(`web/lessons/${id}: en.md and ko.md must have the same derivations.`);
  return english.map((en, i) => ({ name: en.name, en, ko: korean[i] as Typeset }));
}

/** The module `wordings:<id>`, with the lines of one figure's derivations. */
export const wordingsModule = (id: string): string =>
  `export default {${inBoth(id).map(({ name, en, ko }) => `'${name}': { en: ${code(en)}, ko: ${code(ko)} }`)}};`;

/** The module `virtual:derivations`, which lists them all. */
export function derivationsModule(): string {
  const listed = (id: string) =>
    inBoth(id).map(({ name, en, ko }) => ({ name, title: { en: en.title, ko: ko.title } }));
  const titles = Object.fromEntries(LESSONS.map((id) => [id, listed(id)] as const).filter(([, own]) => own.length > 0));
  const words = JSON.stringify({ en: wordsIn('en'), ko: wordsIn('ko') });
  return `export const words = ${words};\nexport const titles = ${JSON.stringify(titles)};`;
}
