// The cover's choice of lessons for a handout.
import { printAlone } from '../../controls/print.ts';
import type { Language } from '../../text/language.ts';
import { addToHandout } from '../print/handout.ts';
import type { Site } from '../shell/site.ts';
import { words } from './words.ts';

export function startPrinting(form: HTMLFormElement, language: Language, site: Site): void {
  const w = words[language];
  const say = (...parts: (Node | string)[]): void => form.querySelector('[role="status"]')?.replaceChildren(...parts);
  const boxesIn = (part: Element | null): HTMLInputElement[] => [
    ...(part?.querySelectorAll<HTMLInputElement>('input[value]') ?? []),
  ];

  // A chapter's box ticks its lessons, and follows them.
  form.addEventListener('change', ({ target }) => {
    const chapter = (target as Element).closest('fieldset');
    const [whole, lessons] = [chapter?.querySelector('input') as HTMLInputElement, boxesIn(chapter)];
    if (target === whole) for (const box of lessons) box.checked = whole.checked;
    whole.checked = lessons.every(({ checked }) => checked);
    whole.indeterminate = !whole.checked && lessons.some(({ checked }) => checked);
  });

  let preparing = false;
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    const ticked = boxesIn(form).filter(({ checked }) => checked);
    if (preparing || ticked.length === 0) return preparing ? undefined : say(w.noneChosen);
    preparing = true;
    site.addWholeFonts();
    const handout = Object.assign(document.createElement('div'), { className: 'handout', inert: true });
    document.body.append(handout);
    const bar = Object.assign(document.createElement('progress'), { max: ticked.length, ariaHidden: 'true' });
    const report = (done: number): void =>
      say(Object.assign(bar, { value: done }), ' ', w.preparing(done, ticked.length));
    report(0);
    try {
      const pages = (await site.pages())[language];
      for (const [i, { value }] of ticked.entries()) {
        report(i);
        await addToHandout(handout, pages[value]?.body ?? '');
      }
      await document.fonts.ready;
      say('');
      printAlone(handout);
    } catch {
      handout.remove();
      say(w.unreachable);
    }
    preparing = false;
  });
}
