// A hosted page has its fonts before its first paint, so that no text moves. So each gets only what it can show.
import { JSDOM } from 'jsdom';
import { catalogue } from '../../web/figures/catalogue.ts';
import type { Language } from '../../web/text/language.ts';
import { cut, type Face, mathFor } from './fonts.ts';
import type { Page } from './pages/frame.ts';

const BOLD = 'strong, .term, dt, th, .kicker, .subject, .verdict, .question, .contents p, [aria-current="page"], h3';
const HEADINGS = 'h1, h2, h3, h4, .brand';

function textIn(html: string, selector: string): string {
  return [...JSDOM.fragment(html).querySelectorAll(selector)].map(({ textContent }) => textContent).join('');
}

const isOwn = ({ family }: Face): boolean => /Hangul|Math/.test(family);

/** The faces that all of a language's pages share. Korean has the serif face only for headings and variables. */
export function sharedFaces(whole: Face[], language: Language, pages: Page[]): Promise<Face[]> {
  const latin = whole.filter((face) => !isOwn(face) && !face.family.endsWith('Mono'));
  if (language === 'en') return Promise.resolve(latin);
  const headings = textIn(pages.map(({ body }) => body).join(''), HEADINGS);
  const faces = latin.flatMap((face) => {
    const { weight, style } = face.descriptors;
    if (!face.family.endsWith('Serif')) return face;
    if (style === 'italic') return cut(face, 'abcdefghijklmnopqrstuvwxyzCHLNP ');
    return weight === '600' ? cut(face, headings) : [];
  });
  return Promise.all(faces);
}

/** `texts` has all that each figure can show. */
export function ownFaces(
  whole: Face[],
  { language, body, figures }: Page,
  texts: Record<string, string>,
): Promise<Face[]> {
  const shown = figures.flatMap((id) => [id, ...(catalogue[id]?.nests ?? [])]);
  const inFigures = shown.map((id) => texts[id]).join('');
  const korean = language === 'ko' ? inFigures : '';
  const faces = whole.filter(isOwn).flatMap((face) => {
    if (face.family.endsWith('Math')) return cut(face, mathFor(body + inFigures));
    const isBold = face.descriptors.weight === '600';
    const text = face.family.endsWith('Serif') ? textIn(body, HEADINGS) : (isBold ? textIn(body, BOLD) : body) + korean;
    const syllables = text.match(/\p{Script=Hangul}/gu)?.join('');
    return syllables ? cut(face, syllables) : [];
  });
  return Promise.all(faces);
}
