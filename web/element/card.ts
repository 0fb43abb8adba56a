// The card: what its classes tell element.css and withheld.css, and the keys that it keeps.
import { CONTROLS, type Control, type Options } from './options.ts';

/** A figure inside another also lacks what that one lacks. */
function withheld(figure: Element, offered: readonly Control[] = CONTROLS): Control[] {
  // An exercise with neither a box nor choices is answered in its figure.
  const isAnswer = figure.closest('.card')?.querySelector('.typed, .choices') === null;
  const means = figure.closest('.by-slider') ? 'sliders' : 'drag';
  return CONTROLS.filter(
    (name) => !offered.includes(name) || (figure.closest(`[data-figure].no-${name}`) && !(isAnswer && name === means)),
  );
}

export function cardClasses(
  figure: Element,
  options: Options | undefined,
  { wide, beside, pressed }: Record<'wide' | 'beside' | 'pressed', boolean>,
): string {
  const layout = options?.layout ?? 'full';
  const classes = [
    wide && !beside ? 'wide' : 'narrow',
    ...withheld(figure, options?.controls).map((name) => `no-${name}`),
  ];
  if (layout !== 'full') classes.push('compact');
  if (layout === 'fill') classes.push(beside ? 'fill beside' : 'fill');
  if (pressed) classes.push('pressed');
  return classes.join(' ');
}

/** A host page sees only the element, not a text box, so it would take what is typed for its own shortcuts. */
export function keepKey(event: KeyboardEvent): void {
  if (event.key !== 'Tab') event.stopPropagation();
}
