import { pageWords } from '../../../web/site/shell/words.ts';
import type { Language } from '../../../web/text/language.ts';
import { type Course, contents, framed, numbered, type Page } from './frame.ts';

export function coverPage(course: Course, language: Language): Page {
  const w = pageWords[language];
  const main = contents(course, language, (lesson) => `<a href="${lesson.id}.html">${numbered(lesson)}</a>`);
  return {
    name: 'index',
    language,
    title: w.title,
    description: w.introduction,
    body: framed(course, language, 'index', main),
    figures: [],
    chunks: [],
  };
}
