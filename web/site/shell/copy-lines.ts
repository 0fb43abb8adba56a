import { copyText } from '../../controls/copy.ts';

/** The Copy button under each piece of code, in a lesson or on a plain page. */
export function startCopying(): void {
  for (const button of document.querySelectorAll<HTMLElement>('.lines [data-copy]')) {
    button.addEventListener('click', async () => {
      const code = button.previousElementSibling as HTMLElement;
      const outcome = await copyText(code.textContent ?? '', () => getSelection()?.selectAllChildren(code));
      button.nextElementSibling?.replaceChildren(button.dataset[outcome] ?? '');
    });
  }
}
