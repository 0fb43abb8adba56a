// Show all: the lesson as a plain article, in which the picture follows whichever step is being read.
import type { Lesson } from './lesson.ts';
import { stepsIn } from './paint.ts';
import { isPresenting } from './present.ts';

/** So that a scroll past several steps plays only the last one's scene. */
const SETTLE_MS = 120;

export function startWhole(lesson: Lesson, signal: AbortSignal): void {
  const { element } = lesson;
  const sections = stepsIn(element);
  let settling: number | undefined;

  function followReader(): void {
    const ceiling = Number.parseFloat(getComputedStyle(sections.at(-1) as Element).scrollMarginTop);
    const line = ceiling + (innerHeight - ceiling) / 3;
    const read = sections.findLast((section) => section.getBoundingClientRect().top <= line) ?? sections[0];
    if (read && read !== lesson.section && !signal.aborted) void lesson.go(read.id, { follow: false });
  }

  addEventListener(
    'scroll',
    () => {
      clearTimeout(settling);
      if (element.matches('.whole') && !isPresenting()) settling = window.setTimeout(followReader, SETTLE_MS);
    },
    { signal },
  );
  const button = element.querySelector('[data-whole]');
  button?.addEventListener('click', () => {
    clearTimeout(settling);
    const whole = element.classList.toggle('whole');
    button.setAttribute('aria-pressed', String(whole));
    void lesson.go(lesson.step.id, { follow: !whole });
  });
}
