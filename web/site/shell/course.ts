import { load } from 'virtual:chunks';
import { LikelihoodLab } from '../../element/likelihood-lab.ts';
import { offerShare } from '../../share/offer.ts';
import { startLesson } from '../lesson/start.ts';
import { startBar } from './bar.ts';
import { startCopying } from './copy-lines.ts';
import { startGlossary } from './glossary.ts';
import type { Site } from './site.ts';

/** Starts whichever page is in the document, and resolves once it works. */
export async function startPage(site: Site): Promise<void> {
  offerShare();
  const { shareDialog } = LikelihoodLab;
  LikelihoodLab.shareDialog = () => {
    site.addWholeFonts();
    return shareDialog();
  };
  if (!('popover' in document.body)) void load('popover');
  startBar();
  startGlossary();
  startCopying();
  const lesson = document.querySelector<HTMLElement>('.lesson');
  document.querySelector('[data-print]')?.addEventListener('click', () => print());
  if (lesson) await startLesson(lesson, site);
  const cover = document.querySelector<HTMLElement>('.cover');
  if (cover) await (await load<typeof import('../cover/start.ts')>('cover')).startCover(cover, site);
}
