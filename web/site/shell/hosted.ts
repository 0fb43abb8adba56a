// The script of every hosted page.
import { home } from 'virtual:chunks';
import { fontsAreSupplied } from '../../element/fonts.ts';
import { isTooOld } from '../../loader/too-old.ts';
import { startPage } from './course.ts';
import type { Site } from './site.ts';

const site: Site = {
  signal: new AbortController().signal,
  anchor: () => location.hash.slice(1),
  showAnchor(anchor) {
    history.replaceState(null, '', `#${anchor}`);
    (document.querySelector('#language') as HTMLAnchorElement).hash = anchor;
  },
  addWholeFonts() {
    const link = document.querySelector<HTMLLinkElement>('link[data-fonts]');
    if (link && !link.href) link.href = link.dataset.fonts ?? '';
  },
};

async function keepForOffline(): Promise<void> {
  try {
    if (!(await navigator.serviceWorker.register(`${home}service-worker.js`))) return;
    await navigator.serviceWorker.ready;
    document.querySelector('#kept')?.removeAttribute('hidden');
  } catch {
    // Plain HTTP and some private windows have no service workers. The course then does not claim to be kept.
  }
}

/** Without its steps, a lesson is still an article. */
function showPlainly(error: unknown): void {
  document.documentElement.classList.remove('scripted');
  reportError(error);
}

fontsAreSupplied();
if (!isTooOld()) startPage(site).then(keepForOffline, showPlainly);
