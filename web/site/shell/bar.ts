// The bar along the top: contents, language and theme.
import { pickLanguage } from '../../text/language.ts';
import { keep, preferredTheme, showTheme } from './preferences.ts';

export function startBar(): void {
  let theme = preferredTheme();
  showTheme(theme);

  const other = document.querySelector('#language') as HTMLAnchorElement;
  other.addEventListener('click', () => keep('language', pickLanguage(other.lang)));

  document.querySelector('#theme')?.addEventListener('click', () => {
    const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
    const wanted = (theme === 'auto' ? system : theme) === 'dark' ? 'light' : 'dark';
    // Coming back to the system's theme means following the system again.
    theme = wanted === system ? 'auto' : wanted;
    showTheme(theme);
    keep('theme', theme);
  });

  const menu = document.querySelector<HTMLElement>('#menu');
  menu?.addEventListener('click', (event) => (event.target as Element).closest('a') && menu.hidePopover());
}
