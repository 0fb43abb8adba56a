// The Markdown that lessons are written in. docs/lessons.md describes it.
import { container } from '@mdit/plugin-container';
import { tex } from '@mdit/plugin-tex';
import MarkdownIt from 'markdown-it';
import type Token from 'markdown-it/lib/token.mjs';

import { lessonWords } from '../../web/site/shell/words.ts';
import type { Language } from '../../web/text/language.ts';
import { glossary, linkTerms } from './glossary.ts';
import { labelMathInControls } from './spoken.ts';
import { markStacked } from './stacked-table.ts';
import { displayMath, inlineMath, type Slot } from './tex.ts';
import { unbroken } from './unbroken.ts';
import { nameAndTitle, withoutVariants } from './variants.ts';

export interface LessonContext {
  language: Language;
  /** The step that the text is in. */
  step: string;
  /** One of the figure's readings, in the text's scene as changed by `query`. Throws if either is wrong. */
  reading(name: string, query?: string): string;
  checkScene(query: string): void;
}

/** Turns a prediction's list into buttons. */
function markOptions(tokens: Token[], start: number): void {
  const first = tokens.findIndex(({ type }, i) => i > start && type === 'bullet_list_open');
  const last = tokens.findIndex(({ type }, i) => i > first && type === 'bullet_list_close');
  for (const [i, token] of tokens.entries()) {
    if (i < first || i > last) continue;
    if (token.type.startsWith('list_item')) token.tag = 'button';
    if (token.type !== 'list_item_open') continue;
    const text = tokens[i + 2]?.children?.[0] as Token;
    token.attrs = [
      ['type', 'button'],
      ['class', text.content.startsWith('[x]') ? 'option right' : 'option'],
      ['aria-pressed', 'false'],
    ];
    text.content = text.content.slice('[x] '.length);
  }
  Object.assign(tokens[first] as Token, { type: 'html_block', content: '<div class="options">' });
  Object.assign(tokens[last] as Token, { type: 'html_block', content: '</div>' });
}

/** A reading as Python prints it. */
const inCode = (reading: string): string =>
  reading
    .replace(
      /\s×\s10(.+)/,
      (_, power: string) => `e${power.normalize('NFKC').replace(/\d+/, (n) => n.padStart(2, '0'))}`,
    )
    .replaceAll('−', '-')
    .replaceAll(',', '')
    .replace('∞', 'inf');

/** In code, only a comment can hold a reading, since Python has double brackets of its own. */
function withReadings(source: string, context: LessonContext): string {
  const filled = (text: string, print = (reading: string): string => reading): string =>
    text.replace(/\[\[(\w+) ?(.*?)\]\]/g, (_, name, query) => print(context.reading(name, query)));
  const pieces = source.split(/(^```[\s\S]*?^```$)/m).map((piece, i) =>
    i % 2 === 1
      ? piece.replace(/# .*/g, (comment) => filled(comment, inCode))
      : filled(piece)
          .replace(
            /\{\{(\w+)\}\}/g,
            (_, name) => `<span data-live="${name}" translate="no">${context.reading(name)}</span>`,
          )
          .replace(/\{(data|model|truth|best)\|((?:[^{}]|\{[^{}]*\})*)\}/g, '<span class="$1 term">$2</span>'),
  );
  return pieces.join('');
}

function markdownFor(context: LessonContext): MarkdownIt {
  const w = lessonWords[context.language];
  const md = new MarkdownIt({ html: true, typographer: true }).disable('replacements');
  const { escapeHtml } = md.utils;
  const slot: Slot = (name, attributes) => `<mn${attributes} data-live="${name}">${context.reading(name)}</mn>`;
  md.use(tex, { render: (content: string, display: boolean) => (display ? displayMath : inlineMath)(content, slot) });

  md.renderer.rules.link_open = (tokens, i, options, _, renderer) => {
    const query = tokens[i]?.attrGet('href')?.match(/^scene:(.*)/)?.[1];
    if (query === undefined) return renderer.renderToken(tokens, i, options);
    context.checkScene(query);
    return `<a href="#${context.step}" data-scene="${escapeHtml(query)}">`;
  };
  md.renderer.rules.fence = (tokens, i) => {
    const code = escapeHtml(tokens[i]?.content.trimEnd() ?? '').replace(/# .*/g, '<span class="muted">$&</span>');
    return `<div class="lines"><pre tabindex="0" translate="no">${code}</pre><button type="button" class="button" data-copy data-copied="${w.copied}" data-selected="${w.selected}">${w.copy}</button><output></output></div>`;
  };

  function block(
    name: string,
    open: (argument: string, tokens: Token[], at: number) => string,
    close = '</div>',
  ): void {
    const argument = (token?: Token): string => token?.info.trim().slice(name.length).trim() ?? '';
    md.use(container, {
      name,
      openRender: (tokens, at) => open(argument(tokens[at]), tokens, at),
      closeRender: () => close,
    });
  }
  const act = (name: 'predict' | 'goal' | 'guess', button = ''): string =>
    `<div class="act ${name}"><div class="act-head"><p class="kicker">${w[name]}</p>${button}</div>`;
  block('predict', (_, tokens, at) => {
    markOptions(tokens, at);
    return act('predict');
  });
  block('goal', () => act('goal', `<button type="button" class="button" data-show-me>${w.showMe}</button>`));
  block('guess', (text) => act('guess', `<button type="button" class="button primary" data-guess>${text}</button>`));

  const stepper = (['back', 'next', 'all'] as const).map(
    (to) => `<button type="button" class="button" data-line="${to}">${w[to]}</button>`,
  );
  block(
    'derivation',
    (argument) => {
      const [name, title] = nameAndTitle(argument);
      return `<div class="derivation"><p class="kicker">${w.derivation}</p><p class="subject" data-name="${name}">${md.renderInline(title)}</p>`;
    },
    `<div class="stepper">${stepper.join('')}<span class="progress"></span></div></div>`,
  );
  block(
    'when',
    (flag) => `<div data-when="${flag}"${context.reading('case').split(' ').includes(flag) ? '' : ' hidden'}>`,
  );
  block('stacked', (_, tokens, at) => {
    markStacked(tokens, at);
    return '<div class="stacked">';
  });
  for (const name of ['idea', 'cards', 'card', 'sheet', 'group']) block(name, () => `<div class="${name}">`);
  return md;
}

const finished = (html: string, language: Language): string => labelMathInControls(unbroken(linkTerms(html, language)));

export function renderMarkdown(source: string, context: LessonContext): string {
  const md = markdownFor(context);
  const html = md.render(withReadings(withoutVariants(source), context));
  const listed = html.replace('<!-- glossary -->', () => glossary(context.language, (text) => md.renderInline(text)));
  return finished(listed, context.language);
}

export const renderInline = (source: string, context: LessonContext): string =>
  finished(markdownFor(context).renderInline(withReadings(source, context)), context.language);

/** For text that is beside no figure. */
export function withoutFigure(language: Language): LessonContext {
  const refuse = (): never => {
    throw new Error('there is no figure here to take a scene or a reading from');
  };
  return { language, step: '', reading: refuse, checkScene: refuse };
}
