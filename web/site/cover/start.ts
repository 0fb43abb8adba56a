import { progressOf } from '../../practice/progress.ts';
import { pickLanguage } from '../../text/language.ts';
import type { Site } from '../shell/site.ts';
import { startDownload } from './download.ts';
import { startGame } from './play.ts';
import { startPrinting } from './printing.ts';
import { showProgress } from './progress.ts';
import { startSearch } from './search.ts';

export async function startCover(cover: HTMLElement, site: Site): Promise<void> {
  const { signal } = site;
  if (signal.aborted) return;
  const [language, progress] = [pickLanguage(document.documentElement.lang), progressOf(true)];
  const follow = (): void => showProgress(cover, progress.lessons, language, site);
  follow();
  progress.addEventListener('change', follow, { signal });
  // Back may bring this page out of the browser's memory, as it was before the lesson.
  addEventListener('pageshow', () => progress.sync(), { signal });
  startSearch(cover.querySelector('#search') as HTMLElement, language, site);
  startPrinting(cover.querySelector('#handout form') as HTMLFormElement, language, site);
  startDownload();
  await startGame(cover.querySelector('.game') as HTMLElement, language, signal);
}
