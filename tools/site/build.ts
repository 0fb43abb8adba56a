import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { refuseNewFeatures } from '../compat/check.ts';
import { step } from '../shell.ts';
import { buildChunks, chunkTexts } from './chunks.ts';
import { dist, source, write } from './files.ts';
import { codeFace, hangulFaces, latinFaces, proseFaces } from './fonts.ts';
import { buildHosted, type Materials } from './hosted.ts';
import { buildInstall } from './install.ts';
import { buildOneFile } from './one-file.ts';
import { buildApi, buildPackage } from './package.ts';
import { allPages } from './pages/all.ts';
import { bundleStyles } from './styles.ts';
import { keepCutsIn } from './subset.ts';
import { fill, inlineScript, oldBrowserScript } from './templates.ts';
import { withoutModelledText } from './texts.ts';

export async function buildFigurePage(): Promise<void> {
  const script = await inlineScript('web/site/shell/single-figure.ts');
  const styles = `<style>${await bundleStyles('web/site/styles/figure-page.css')}</style>`;
  write('figure.html', fill('web/site/shell/figure.html', { styles, old: await oldBrowserScript(), script }));
}

async function materialsOf(
  texts: Record<string, string>,
): Promise<Materials & { kinds: Parameters<typeof buildOneFile>[1] }> {
  const { load } = await import(pathToFileURL(join(dist, 'index.js')).href);
  const pages = await allPages(await load());
  const rules = await bundleStyles('web/site/styles/page.css');
  const markup = pages.map(({ body }) => withoutModelledText(body)).join('');
  const text = Object.values(texts).join('') + markup + rules;
  const [latin, [hangul = []]] = [await latinFaces(text, true), await hangulFaces([text])];
  const prose = await proseFaces(markup);
  return {
    pages,
    rules,
    texts: { ...texts, styles: rules.replace(/\p{ASCII}/gu, '') },
    faces: [...latin, ...hangul, await codeFace(), ...prose],
    kinds: { latin, hangul, prose },
  };
}

/** Only what a browser needs to show the course and the figures, with no checks and no squeezing. */
export async function buildDraft(): Promise<void> {
  mkdirSync(dist, { recursive: true });
  keepCutsIn(join(dist, '.fonts'));
  const [texts] = await Promise.all([chunkTexts(), buildApi(), buildFigurePage()]);
  const build = await buildChunks(texts, { draft: true });
  await buildHosted(await materialsOf(texts), build, true);
}

export async function buildSite(): Promise<void> {
  await refuseNewFeatures();
  step('Building the course, the element and the package into dist/');
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  await buildPackage();
  await buildFigurePage();
  const texts = await chunkTexts();
  const build = await buildChunks(texts);
  const materials = await materialsOf(texts);
  await buildHosted(materials, build, false);
  await buildOneFile(materials, materials.kinds);
  await buildInstall(build, materials.pages);
  for (const name of ['LICENSE', 'NOTICE.md']) write(name, source(name));
}
