// Search over the lessons and the glossary. A query in either language finds the page in the reader's.
import { html, render } from 'lit-html';
import { breathe } from '../../controls/breathe.ts';
import { LESSONS } from '../../lessons/contents.ts';
import { type Language, otherThan } from '../../text/language.ts';
import type { Pages, Site } from '../shell/site.ts';
import { matchOf, type Passage, patternsOf } from './matching.ts';
import { words } from './words.ts';

const UNSAID =
  '.stage, .tools, .spoken, .count, .tag, .jump, .act-head, .stepper, .onward, .verdict, .button, .take, noscript, dd a';

interface Located extends Passage {
  page: string;
  anchor: string;
  /** The page's title. */
  within: string;
}

const textOf = (element: Element | null): string => element?.textContent?.replace(/\s+/g, ' ').trim() ?? '';

function passagesOf(page: string, body: string): Located[] {
  const article = new DOMParser().parseFromString(body, 'text/html').querySelector('article') as Element;
  for (const unsaid of article.querySelectorAll(UNSAID)) unsaid.remove();
  for (const block of article.querySelectorAll('p, .option, .formula, td, th')) block.append(' ');
  const within = textOf(article.querySelector('h1'));
  // The code that ends a lesson is reached from its last step.
  article.querySelector('[data-step]:last-of-type')?.append(article.querySelector('.ending') ?? '');
  const take = (part: Element, anchor: string): Located => {
    const heading = part.querySelector('h1, h2, dt');
    for (const each of [heading, part]) each?.remove();
    return { page, anchor, within, title: textOf(heading), text: textOf(part) };
  };
  const parts = [...article.querySelectorAll('[data-step], .entry')].map((part) => take(part, part.id));
  return [take(article, ''), ...parts];
}

/** By address, which is the same in both languages. It is made a page at a time, so that typing goes on. */
async function indexOf(pages: Pages[Language]): Promise<Map<string, Located>> {
  const passages: Located[] = [];
  for (const page of LESSONS) {
    await breathe();
    passages.push(...passagesOf(page, pages[page]?.body ?? ''));
  }
  return new Map(passages.map((each) => [`${each.page}#${each.anchor}`, each]));
}

export function startSearch(form: HTMLElement, language: Language, site: Site): void {
  const w = words[language];
  const box = form.querySelector('input') as HTMLInputElement;
  const [status, list] = [form.querySelector('[role="status"]'), form.querySelector('ol')] as [
    HTMLElement,
    HTMLElement,
  ];
  const other = otherThan(language);
  const bar = document.createElement('progress');
  bar.setAttribute('aria-label', w.searching);
  let index: Promise<Map<string, Located>[]> | undefined;

  function indexed(): Promise<Map<string, Located>[]> {
    site.addWholeFonts();
    index ??= site.pages().then((pages) => Promise.all([indexOf(pages[language]), indexOf(pages[other])]));
    // A failure is forgotten, so that it can be tried again.
    index.catch(() => (index = undefined));
    return index;
  }

  async function search(): Promise<void> {
    // An index that is already made answers before the page is drawn.
    status.replaceChildren(bar);
    const [own, translated] = await indexed().catch(() => []);
    const patterns = patternsOf(box.value);
    const results = [...(own ?? [])]
      .flatMap(([address, passage]) => {
        const twin = translated?.get(address);
        const direct = matchOf(patterns, passage);
        const match = direct ?? (twin && matchOf(patterns, twin));
        return match ? { ...passage, ...match, language: direct ? language : other } : [];
      })
      .sort((a, b) => b.score - a.score);
    const said = !own ? w.unreachable : results.length > 0 ? w.found(results.length) : w.nothing;
    status.textContent = patterns.length > 0 ? said : '';
    const items = results.map(
      ({ page, anchor, within, title, language: lang, excerpt: [before, match, after] }) =>
        html`<li><a href=${site.addressOf(page, anchor)}><strong>${title}</strong> <span class="muted">${anchor && within}</span>
          <span class="excerpt" lang=${lang}>${before}${match && html`<mark>${match}</mark>`}${after}</span></a></li>`,
    );
    render(items, list);
  }

  box.addEventListener('focus', indexed);
  box.addEventListener('input', search);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    void search().then(() => list.querySelector('a')?.focus());
  });
  if (box.value) void search();
  const arrive = (): void => void (site.anchor() === form.id && box.focus());
  addEventListener('hashchange', arrive, { signal: site.signal });
  arrive();
}
