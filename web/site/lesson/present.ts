// Full screen, for a class: one step at a time, laid out small and then enlarged, so that every label grows alike.
import type { Lesson } from './lesson.ts';
import { scrollToStep } from './paint.ts';

/** At 1920 × 1080, a label of 11 px comes out above 24. */
const [WIDTH, HEIGHT] = [864, 486];
const root = document.documentElement;

export const isPresenting = (): boolean => root.classList.contains('presenting');

export function startPresenting(lesson: Lesson, signal: AbortSignal): void {
  const { element } = lesson;
  const fit = (): void =>
    element.style.setProperty('--scale', String(Math.max(1, Math.min(innerWidth / WIDTH, innerHeight / HEIGHT))));

  function present(on: boolean): void {
    if (on === isPresenting()) return;
    root.classList.toggle('presenting', on);
    fit();
    lesson.section.querySelector('h2')?.focus({ preventScroll: true });
    if (!on) scrollToStep(element, lesson.step.id, 'instant');
    // Where the browser refuses, it fills the window instead.
    if (on) root.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) void document.exitFullscreen();
  }

  for (const button of element.querySelectorAll('[data-present]'))
    button.addEventListener('click', () => present(!isPresenting()));
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || present(false), { signal });
  addEventListener('keydown', ({ key }) => key === 'Escape' && present(false), { signal });
  addEventListener('resize', () => isPresenting() && fit(), { signal });
  signal.addEventListener('abort', () => present(false));
}
