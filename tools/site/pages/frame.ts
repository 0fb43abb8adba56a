// What every page has around its own content. Links are written as they are on a host, from a language's folder.
import { chapters, numberOf } from '../../../web/lessons/contents.ts';
import { pageWords } from '../../../web/site/shell/words.ts';
import { type Language, otherThan } from '../../../web/text/language.ts';
import { glossary } from '../glossary.ts';
import type { LessonText } from '../lessons.ts';
import { renderInline, withoutFigure } from '../markdown.ts';

export interface Page {
  /** Its file's name, without `.html`. */
  name: string;
  language: Language;
  title: string;
  description: string;
  body: string;
  /** Those that it shows, the opening one first. */
  figures: string[];
  /** What it needs before it works. */
  chunks: string[];
}

/** Every lesson in one language, by id. */
export type Course = Record<string, LessonText>;

export const escaped = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');

export const numbered = (lesson: LessonText): string =>
  `<span class="number">${numberOf(lesson.id)}</span><span class="name">${lesson.title}</span>`;

export function contents(course: Course, language: Language, entry: (lesson: LessonText) => string): string {
  const items = chapters.map(({ title, lessons }, i) => {
    const entries = lessons.map((id) => `<li>${entry(course[id] as LessonText)}</li>`);
    return `<li><p><span class="number">${i + 1}</span>${title[language]}</p><ol>${entries.join('')}</ol></li>`;
  });
  return `<ol class="contents">${items.join('')}</ol>`;
}

const OWN_NAMES = { en: 'English', ko: '한국어' };

function bar(course: Course, language: Language, name: string): string {
  const [w, other] = [pageWords[language], otherThan(language)];
  const entry = (lesson: LessonText): string =>
    `<a href="${lesson.id}.html" data-lesson="${lesson.id}"${lesson.id === name ? ' aria-current="page"' : ''}>${numbered(lesson)}</a>`;
  return `<header class="bar">
<a class="brand" href="index.html">Likelihood Lab</a>
<button type="button" popovertarget="menu">${w.contents}</button>
<nav id="menu" aria-label="${w.contents}" popover><a class="find" href="index.html#search">${w.searchLink}</a>${contents(course, language, entry)}</nav>
<a id="language" href="../${other}/${name}.html" lang="${other}" hreflang="${other}">${OWN_NAMES[other]}</a>
<button type="button" id="theme"><svg viewBox="0 0 20 20" aria-hidden="true"><circle cx="10" cy="10" r="7.5" /><path d="M10 2.5a7.5 7.5 0 0 1 0 15Z" /></svg><span class="spoken">${w.theme}</span></button>
</header>`;
}

/** The entries of the terms that a page sets in bold, and the card that shows one. */
function definitions(language: Language, main: string): string {
  if (!main.includes('data-entry')) return '';
  const w = pageWords[language];
  return `<div hidden>${glossary(language, (text) => renderInline(text, withoutFigure(language)), main)}</div>
<div id="definition" class="prose" role="dialog" aria-labelledby="defined" tabindex="-1" popover><dl id="defined"></dl>
<div class="take"><a href="glossary.html">${w.glossary}</a><button type="button" popovertarget="definition">${w.close}</button></div></div>`;
}

export const framed = (course: Course, language: Language, name: string, main: string): string =>
  `${bar(course, language, name)}
<main>${main}</main>
<footer><p>${pageWords[language].licence}</p></footer>${definitions(language, main)}`;
