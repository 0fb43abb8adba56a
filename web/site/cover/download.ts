// The cover's download, which says so when it cannot work.
import { inApp } from '../../controls/in-app.ts';

export function startDownload(): void {
  const link = document.querySelector<HTMLAnchorElement>('a[download]');
  const say = (id: string, shown: boolean): unknown => document.getElementById(id)?.toggleAttribute('hidden', !shown);
  say('in-app', inApp());
  // A browser tells the page nothing of a download that fails, so the file is asked after first.
  link?.addEventListener('click', async (event) => {
    event.preventDefault();
    const response = await fetch(link.href, { method: 'HEAD', cache: 'no-store' }).catch(() => undefined);
    say('no-download', !response?.ok);
    if (response?.ok) (link.cloneNode() as HTMLElement).click();
  });
}
