// Arrow keys, and the page keys that a presenter's clicker sends, move through the steps.
import type { Lesson } from './lesson.ts';
import { isPresenting } from './present.ts';

const WAYS: Record<string, 1 | -1> = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };
/** Some clickers send these, but they scroll the text unless it is being presented. */
const WHEN_PRESENTING: Record<string, 1 | -1> = { ArrowDown: 1, ArrowUp: -1 };

const HAS_KEYS =
  'input, textarea, select, pre, [role="slider"], [role="checkbox"], .drawing[tabindex], dialog, [popover]';

export function startKeys(lesson: Lesson, signal: AbortSignal): void {
  function onKey(event: KeyboardEvent): void {
    const way = WAYS[event.key] ?? (isPresenting() ? WHEN_PRESENTING[event.key] : undefined);
    if (!way || lesson.stage.sharing || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const isClicker = event.key.startsWith('Page');
    if (isClicker && !isPresenting() && lesson.element.matches('.whole')) return;
    // A teacher who has just dragged a handle must still be able to click on.
    const isTaken = event.composedPath().some((node) => node instanceof Element && node.matches(HAS_KEYS));
    if ((isTaken && !(isClicker && isPresenting())) || !lesson.advance(way)) return;
    event.preventDefault();
    event.stopPropagation();
  }
  // On the way down, since a figure keeps its keys to itself.
  addEventListener('keydown', onKey, { capture: true, signal });
}
