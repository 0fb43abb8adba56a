// The glossary, from each lesson's terms.md. docs/lessons.md describes those files.
import { LESSONS, numberOf } from '../../web/lessons/contents.ts';
import { lessonWords } from '../../web/site/shell/words.ts';
import { type Language, type Localised, otherThan } from '../../web/text/language.ts';
import { exists, source } from './files.ts';

export interface Entry {
  /** The name that is shown, and then any others that it goes by. */
  names: Localised<string[]>;
  lesson: string;
  meaning: Localised;
}

const entriesOf = (lesson: string): Entry[] =>
  source(`web/lessons/${lesson}/terms.md`)
    .trim()
    .split('\n\n')
    .map((block) => {
      const [heading = '', en = '', ko = ''] = block.split('\n');
      const [english = '', korean = ''] = heading.replace('## ', '').split(' | ');
      return { names: { en: english.split('; '), ko: korean.split('; ') }, lesson, meaning: { en, ko } };
    });

export const entries: Entry[] = LESSONS.filter((id) => exists(`web/lessons/${id}/terms.md`)).flatMap(entriesOf);

/** The same in both languages, so that the language switch keeps its place. */
export const anchorOf = ({ names }: Entry): string =>
  `term-${names.en[0]?.toLowerCase().replace(/\W+/g, '-').replace(/-$/, '')}`;

/** Links each bold term to its entry. Bold that is already a link, or that names a button, stays as it is. */
export const linkTerms = (html: string, language: Language): string =>
  html.replace(/<strong>([^<]+)<\/strong>(?!<\/a>)/g, (bold, text) => {
    const entry = entries.find(({ names }) =>
      names[language].some((name) => name.toLowerCase() === text.toLowerCase()),
    );
    const anchor = entry && anchorOf(entry);
    return anchor ? `<a class="defined" href="glossary.html#${anchor}" data-entry="${anchor}">${bold}</a>` : bold;
  });

/** Without those that are only a shorter or longer form of an earlier one. */
const namesOf = ({ names }: Entry, language: Language): string =>
  names[language]
    .filter((name, i, all) => !all.slice(0, i).some((earlier) => earlier.includes(name) || name.includes(earlier)))
    .join(', ');

/** Every entry, or only those that `html` links to. */
export function glossary(language: Language, inline: (markdown: string) => string, html?: string): string {
  const other = otherThan(language);
  const order = new Intl.Collator(language).compare;
  const items = entries
    .filter((entry) => html?.includes(`data-entry="${anchorOf(entry)}"`) ?? true)
    .toSorted((a, b) => order(a.names[language][0] ?? '', b.names[language][0] ?? ''))
    .map(
      (entry) => `<div class="entry" id="${anchorOf(entry)}">
<dt>${namesOf(entry, language)} <span lang="${other}">${namesOf(entry, other)}</span></dt>
<dd>${inline(entry.meaning[language])} <a href="${entry.lesson}.html">${lessonWords[language].lesson}\u00a0${numberOf(entry.lesson)}</a></dd></div>`,
    );
  return `<dl class="glossary">${items.join('')}</dl>`;
}
