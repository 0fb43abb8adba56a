// Writes the course as a host serves it: a file for each page and language.
import { LANGUAGES } from '../../web/text/language.ts';
import { write } from './files.ts';
import { type Face, fontFaceRules } from './fonts.ts';
import { installLinks, versioned } from './install.ts';
import { ownFaces, sharedFaces } from './page-fonts.ts';
import { escaped, type Page } from './pages/frame.ts';
import { coursePage, inlineScript, oldBrowserScript } from './templates.ts';

export interface Materials {
  pages: Page[];
  /** Cut for the whole course. */
  faces: Face[];
  rules: string;
  /** All that each figure can show. */
  texts: Record<string, string>;
}

const LOCALES = { en: 'en_GB', ko: 'ko_KR' };

export function metadata({ title, description, language }: Page): string {
  const graph = { title, description, type: 'website', site_name: 'Likelihood Lab', locale: LOCALES[language] };
  return [
    `<title>${escaped(title)}</title><meta name="description" content="${escaped(description)}">`,
    ...Object.entries(graph).map(([name, text]) => `<meta property="og:${name}" content="${escaped(text)}">`),
  ].join('\n');
}

export async function buildHosted(
  { pages, faces, rules, texts }: Materials,
  build: string,
  draft: boolean,
): Promise<void> {
  write('fonts.css', fontFaceRules(faces));
  for (const language of LANGUAGES) {
    const own = pages.filter((page) => page.language === language);
    write(`${language}/course.css`, `${fontFaceRules(await sharedFaces(faces, language, own))}\n${rules}`);
  }
  const [early, opening, old] = [
    await inlineScript('web/site/shell/before-paint.ts'),
    await inlineScript('web/site/lesson/opening.ts'),
    await oldBrowserScript(),
  ];

  for (const page of pages) {
    const { name, language, body, chunks } = page;
    const alternates = LANGUAGES.map(
      (each) => `<link rel="alternate" hreflang="${each}" href="../${each}/${name}.html">`,
    );
    // The chunks only register their code, so they can all be on their way at once.
    const scripts = [...chunks.map((chunk) => `parts/${chunk}.js?${build}`), versioned('course.js')].map(
      (path) => `<script defer src="../${path}"></script>`,
    );
    const head = [
      metadata(page),
      ...alternates,
      early,
      `<link rel="stylesheet" href="../${versioned(`${language}/course.css`)}">`,
      draft ? '' : installLinks('../'),
      ...scripts,
      `<style>${fontFaceRules(await ownFaces(faces, page, texts))}</style>`,
      `<link rel="stylesheet" data-fonts="../${versioned('fonts.css')}">`,
    ];
    const slots = { head: head.join('\n'), body: body.replace('<!-- opening -->', () => opening), script: old };
    write(`${language}/${name}.html`, coursePage(language, slots));
  }
}
