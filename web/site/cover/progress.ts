// The ticks in the cover's lists, and Continue.
import type { Places } from '../../practice/places.ts';
import type { Language } from '../../text/language.ts';
import type { Site } from '../shell/site.ts';
import { words } from './words.ts';

export function showProgress(cover: HTMLElement, places: Places, language: Language, site: Site): void {
  const entries = [...cover.querySelectorAll<HTMLElement>('#contents [data-steps]')];
  const stepsOf = ({ dataset }: HTMLElement): string[] => dataset.steps?.split(' ') ?? [];
  const placeOf = ({ dataset }: HTMLElement) => places[dataset.lesson ?? ''];
  for (const entry of cover.querySelectorAll<HTMLElement>('[data-steps]')) {
    const [steps, place] = [stepsOf(entry), placeOf(entry)];
    entry.classList.toggle('finished', place?.finished ?? false);
    entry.style.setProperty(
      '--share',
      String(Math.max(0, steps.filter((id) => place?.seen.includes(id)).length - 1) / steps.length),
    );
  }

  const [latest] = entries.filter(placeOf).sort((a, b) => ((placeOf(a)?.at ?? '') < (placeOf(b)?.at ?? '') ? 1 : -1));
  if (!latest) return;
  // Someone who stopped at the end of a lesson goes on to the next that they have not finished.
  const isAtEnd = placeOf(latest)?.step === stepsOf(latest).at(-1);
  const later = entries.slice(entries.indexOf(latest) + 1).find((entry) => !placeOf(entry)?.finished);
  const entry = (isAtEnd && later) || latest;
  const at = Math.max(0, stepsOf(entry).indexOf(placeOf(entry)?.step ?? ''));
  const resume = cover.querySelector('[data-resume]') as HTMLAnchorElement;
  resume.href = site.addressOf(entry.dataset.lesson ?? '', stepsOf(entry)[at]);
  resume.lastElementChild?.replaceChildren(
    `${entry.querySelector('.name')?.textContent}, ${words[language].step(at + 1)}`,
  );
  resume.hidden = false;
  cover.querySelector('.begin')?.setAttribute('hidden', '');
}
