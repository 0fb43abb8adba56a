// Ties what the reader does on a lesson's page to the lesson.
import { load } from 'virtual:chunks';
import { Resizes } from '../../element/resizes.ts';
import type { Site } from '../shell/site.ts';
import { startKeys } from './keys.ts';
import { Lesson, scrolling } from './lesson.ts';
import { startLights } from './lights.ts';
import { loadStoryboard } from './load-storyboard.ts';
import { scrollToStep } from './paint.ts';
import { startPresenting } from './present.ts';
import { bringIntoView } from './scroll.ts';
import { startWhole } from './whole.ts';

const LINES: Record<string, (shown: number) => number> = {
  back: (shown) => shown - 1,
  next: (shown) => shown + 1,
  all: () => Infinity,
};

/** What a press on each kind of control does, by its selector. */
const presses = (lesson: Lesson, say: (text: string) => void): Record<string, (pressed: HTMLElement) => unknown> => ({
  '[data-continue]': () => lesson.advance(1),
  '[data-skip]': () => lesson.advance(1, { mainRoad: true }),
  '[data-restart]': () => lesson.restart(),
  '[data-show-me]': () => lesson.showMe(),
  '[data-guess]': () => lesson.complete(),
  '.option': (option) => lesson.complete([...(option.parentElement?.children ?? [])].indexOf(option)),
  '[data-scene]': (link) => lesson.followLink(link.dataset.scene ?? '', link.closest('.outcome') !== null),
  '[data-line]'(button) {
    lesson.showLines(LINES[button.dataset.line ?? ''] ?? Number);
    const last = [...lesson.section.querySelectorAll<HTMLElement>('.derivation li:not(.ahead)')].at(-1);
    if (button.dataset.line === 'next') bringIntoView(button, 'nearest', scrolling());
    say(last?.textContent ?? '');
  },
  '[data-to-figure]'() {
    const { shadowRoot } = lesson.stage.figure;
    const first = shadowRoot?.querySelector<HTMLElement>('.body :is([tabindex="0"], input, button, select)');
    first?.focus({ preventScroll: true });
  },
  '[data-to-text]'() {
    const heading = lesson.section.querySelector('h2') as HTMLElement;
    heading.focus({ preventScroll: true });
    bringIntoView(heading, 'nearest');
  },
  '[data-share]'(button) {
    // The dialog gives the focus back to whatever had it, and Safari does not focus a button that is clicked.
    button.focus({ preventScroll: true });
    return lesson.stage.share();
  },
});

function startPresses(lesson: Lesson): void {
  const { element } = lesson;
  const say = (text: string): void => element.querySelector('.announcer')?.replaceChildren(text);
  const actions = Object.entries(presses(lesson, say));
  element.addEventListener('click', (event) => {
    const target = event.target as Element;
    const section = target.closest<HTMLElement>('[data-step]');
    const isHeading = target.closest('h2 a') !== null && !(event.ctrlKey || event.metaKey);
    const isSelecting = !getSelection()?.isCollapsed && !target.closest('a, button');
    if (isHeading) event.preventDefault();
    // Choosing an earlier step brings its scene back, and so does its heading for the present one.
    if (section && (section !== lesson.section || isHeading) && !isSelecting)
      void lesson.go(section.id, { follow: false });
    for (const [selector, act] of actions) {
      const pressed = target.closest<HTMLElement>(selector);
      if (!pressed) continue;
      event.preventDefault();
      act(pressed);
    }
  });
  lesson.addEventListener('done', () => {
    const shown = [...lesson.section.querySelectorAll<HTMLElement>('.outcome > p')].filter((each) => each.offsetParent);
    say(shown.map(({ textContent }) => textContent).join(' '));
  });
  // A browser does not count the pinned stage, or the bar, as hiding anything.
  element.addEventListener('focusin', (event) => {
    const { target } = event;
    const pinned = lesson.stage.figure.matches('[layout="fill"]') ? (target as Element).closest('.stage') : null;
    if (lesson.stage.sharing) return;
    if (pinned && (event.composedPath()[0] as Element).matches(':focus-visible')) bringIntoView(pinned, 'nearest');
    if ((target as Element).matches('.prose :focus-visible:not(h2)')) bringIntoView(target as Element, 'nearest');
  });
}

/** The checks need the whole core, so they wait until the end is in sight. */
function startEnding(lesson: Lesson, site: Site): void {
  const bar = lesson.element.querySelector<HTMLElement>('lesson-checks > progress');
  const watcher = new IntersectionObserver(async (entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    site.addWholeFonts();
    if (!bar) return;
    bar.hidden = false;
    try {
      await load('whole-core');
      await load('checks');
      watcher.disconnect();
    } catch {
      // The watcher stays on, to try again when the end is next scrolled to.
      bar.hidden = true;
    }
  });
  for (const part of lesson.element.querySelectorAll('[data-step]:last-of-type, .ending')) watcher.observe(part);
}

export async function startLesson(element: HTMLElement, site: Site): Promise<void> {
  const storyboard = await loadStoryboard(element.id);
  const { signal } = site;
  if (signal.aborted) return;
  const lesson = new Lesson(element, storyboard, site);
  const started = lesson.start();
  startPresses(lesson);
  startKeys(lesson, signal);
  startLights(element, lesson.stage.figure);
  startPresenting(lesson, signal);
  startWhole(lesson, signal);
  startEnding(lesson, site);

  addEventListener('hashchange', () => site.anchor() !== lesson.step.id && lesson.go(site.anchor()), { signal });
  document.addEventListener('visibilitychange', () => document.hidden && lesson.flush(), { signal });
  addEventListener('pagehide', lesson.flush, { signal });
  // WebKit brings a page back from memory at its top.
  addEventListener('pageshow', ({ persisted }) => persisted && scrollToStep(element, lesson.step.id, 'instant'), {
    signal,
  });
  signal.addEventListener('abort', lesson.flush);

  const holder = element.querySelector('.stage') as HTMLElement;
  const resizes = new Resizes(lesson.stage.figure, () => {
    if (matchMedia('print').matches) return;
    lesson.stage.arrange(lesson.step, lesson.revealed);
    // A figure is not drawn again for paper, so it keeps its size there.
    holder.style.setProperty('--width', `${lesson.stage.figure.offsetWidth}px`);
    holder.style.setProperty('--height', `${lesson.stage.figure.offsetHeight}px`);
  });
  resizes.start();
  signal.addEventListener('abort', () => resizes.stop());
  await started;
}
