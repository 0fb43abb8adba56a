import type { Language } from '../../web/text/language.ts';
import { bundleScript } from './bundle.ts';
import { source } from './files.ts';

/** Fills each <!-- name --> in a page. */
export const fill = (page: string, slots: Record<string, string>): string =>
  source(page).replace(/<!-- (\w+) -->/g, (comment, name) => slots[name] ?? comment);

export const coursePage = (language: Language, slots: Record<'head' | 'body' | 'script', string>): string =>
  fill('web/site/shell/course.html', slots).replace('lang="en"', `lang="${language}"`);

export const inlineScript = async (...how: Parameters<typeof bundleScript>): Promise<string> =>
  `<script>${await bundleScript(...how)}</script>`;

export const oldBrowserScript = (): Promise<string> =>
  inlineScript('web/site/shell/old-browser.ts', { target: 'es2015' });
