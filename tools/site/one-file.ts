// Writes the course as one file, for file://.
import { gzipSync } from 'node:zlib';
import { offlineScript } from './chunks.ts';
import { notices, write } from './files.ts';
import { type Face, fontFaceRules } from './fonts.ts';
import { type Materials, metadata, pagesJson } from './hosted.ts';
import type { Page } from './pages/frame.ts';
import { coursePage, inlineScript, oldBrowserScript } from './templates.ts';

/** The figures' faces are chunks of the script, so only those of the prose are in the style sheet. */
export async function buildOneFile(
  { pages, rules }: Materials,
  faces: Record<'latin' | 'hangul' | 'prose', Face[]>,
): Promise<void> {
  const cover = pages.find(({ name, language }) => name === 'index' && language === 'en') as Page;
  const zipped = gzipSync(pagesJson(pages), { level: 9 }).toString('base64');
  const head = [
    metadata(cover),
    await inlineScript('web/site/shell/before-paint.ts'),
    `<style>${fontFaceRules(faces.prose)}\n${rules}</style>`,
  ];
  const script = [
    await oldBrowserScript(),
    `<script type="application/gzip" id="pages">${zipped}</script>`,
    `<script>${await offlineScript(faces.latin, faces.hangul)}</script>`,
    notices(),
  ];
  // The script puts the page that is asked for in this one's place.
  const body = `<div class="placeholder">${cover.body}</div>`;
  write('likelihood-lab.html', coursePage('en', { head: head.join('\n'), body, script: script.join('') }));
}
