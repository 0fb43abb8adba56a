// A coloured phrase or term lights up its marks in the picture, and a mark lights up its phrases.
import { adopt } from '../../element/sheets.ts';
import styles from './lights.css';

const ROLES = ['data', 'model', 'truth', 'best'];
/** A finger does not hover, so a tap lights for this long. */
const TAP_MS = 1600;

export function startLights(lesson: HTMLElement, figure: HTMLElement): void {
  adopt(figure.shadowRoot as ShadowRoot, styles);
  let fading: number | undefined;

  function light(target: HTMLElement, role?: string): void {
    clearTimeout(fading);
    for (const each of [lesson, figure]) {
      const lit = each === target ? role : undefined;
      if (!lit) delete each.dataset.lit;
      else if (each.dataset.lit !== lit) each.dataset.lit = lit;
    }
  }

  function point(event: Event): void {
    const coloured = (event.composedPath()[0] as Element).closest(ROLES.map((role) => `.${role}`).join());
    const role = ROLES.find((each) => coloured?.classList.contains(each));
    if (coloured?.closest('.picture')) light(lesson, role);
    // An earlier step's phrase may speak of a mark that has gone.
    else if (
      coloured?.closest('[aria-current], .formulas, .sentence') &&
      figure.shadowRoot?.querySelector(`.picture .${role}`)
    )
      light(figure, role);
    else light(figure);
  }

  // Not pointerover, which also comes when the text scrolls under a resting mouse.
  lesson.addEventListener('pointermove', (event) => event.buttons === 0 && point(event));
  lesson.addEventListener('pointerdown', point);
  lesson.addEventListener('pointerleave', ({ pointerType }) => {
    if (pointerType === 'mouse') light(figure);
    else fading = window.setTimeout(light, TAP_MS, figure);
  });
}
