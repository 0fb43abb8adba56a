// A hosted page has its fonts before its first paint, so that no text moves. So each gets only what it can show.
import { JSDOM } from 'jsdom';
import { catalogue } from '../../web/figures/catalogue.ts';
import type { Language } from '../../web/text/language.ts';
import { ALWAYS, cut, type Face, mathFor, variablesIn } from './fonts.ts';
import type { Page } from './pages/frame.ts';
import { withoutModelledText } from './texts.ts';

/** As the style sheets have them in Korean. A test finds any character that these miss. */
const BOLD =
  'strong, .term, dt, th, h2, legend, .kicker, .subject, .verdict, .question, .contents p, [aria-current="page"], .start .primary';
const SERIF = 'h1, :is(.cover, .reference) h2, .brand';

const textIn = (page: DocumentFragment, selector: string): string =>
  [...page.querySelectorAll(selector)].map(({ textContent }) => textContent).join('');

const isFor = ({ family }: Face, script: RegExp): boolean => script.test(family);

/** English pages have room to share their text faces, which are then fetched once. Korean needs that room for Hangul. */
export const sharedFaces = (whole: Face[], language: Language): Face[] =>
  language === 'en' ? whole.filter((face) => !isFor(face, /Hangul|Math|Mono/)) : [];

/** `texts` has all that each figure can show, and under `styles` the signs that the style sheets add. */
export function ownFaces(whole: Face[], page: Page, texts: Record<string, string>): Promise<Face[]> {
  const { name, language, figures } = page;
  const body = withoutModelledText(page.body);
  const shown = name === 'index' ? ['cover'] : figures.flatMap((id) => [id, ...(catalogue[id]?.nests ?? [])]);
  const inFigures = shown.map((id) => texts[id]).join('');
  const parsed = JSDOM.fragment(body);
  const worded = language === 'ko' ? inFigures : '';

  function charactersFor(face: Face): string {
    const { weight, style } = face.descriptors;
    if (isFor(face, /Math/)) return mathFor(body + inFigures);
    // The lines that end a lesson wait for the whole course's fonts.
    if (isFor(face, /Mono/))
      return figures.some((id) => catalogue[id]?.code) ? ALWAYS : textIn(parsed, 'code, .reference pre');
    if (style === 'italic') return variablesIn(inFigures) + textIn(parsed, '.var');
    if (isFor(face, /Serif/)) return weight === '600' ? textIn(parsed, SERIF) : '';
    return ALWAYS + texts.styles + worded + (weight === '600' ? textIn(parsed, BOLD) : body);
  }

  const shared = sharedFaces(whole, language);
  const faces = whole
    .filter((face) => !shared.includes(face))
    .flatMap((face) => {
      // A cut with none of its font's characters is not a font.
      const script = /Hangul|Greek/.exec(face.family)?.[0];
      const characters = charactersFor(face).replace(script ? new RegExp(`\\P{Script=${script}}`, 'gu') : '', '');
      return characters ? cut(face, characters) : [];
    });
  return Promise.all(faces);
}
