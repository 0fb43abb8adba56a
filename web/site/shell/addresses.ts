// What a fragment stands for in index.html and in the offline file: `#coin`, `#coin/trace`, a chapter or a term.
import { chapters, LESSONS } from '../../lessons/contents.ts';

export interface Destination {
  /** A lesson's id, or `index` for the cover. */
  page: string;
  anchor: string;
}

export function destinationOf(hash: string): Destination {
  const [name = '', anchor = ''] = hash.replace(/^#/, '').split('/');
  const term = /^term-(?:en-|ko-)?(.+?)-?$/.exec(name)?.[1];
  if (term) return { page: 'glossary', anchor: `term-${term}` };
  const page = LESSONS.includes(name) ? name : chapters.find(({ id }) => id === name)?.lessons[0];
  return page ? { page, anchor } : { page: 'index', anchor: name };
}
