// Draws the eye to what is new in the picture, and to handles that have yet to be tried.
import { wantsStillness } from '../../plot/motion.ts';

/** Whatever a change adds to the figure fades in with a glow. So does another figure, as a whole. */
export async function emphasised(figure: HTMLElement, change: () => Promise<void>): Promise<void> {
  const drawn = (): Element[] => [...(figure.shadowRoot?.querySelectorAll('.inside, .body, .body *') ?? [])];
  const before = new Set(drawn());
  await change();
  if (wantsStillness()) return;
  const added = drawn().filter((each) => !before.has(each) && before.has(each.parentElement as Element));
  for (const element of added) {
    element.animate([{ opacity: 0, offset: 0 }], { duration: 450, easing: 'ease-out' });
    if (element.matches('.data, .model, .truth, .best'))
      element.animate({ filter: ['none', 'drop-shadow(0 0 5px currentColor)', 'none'] }, 1400);
  }
}

export class Hints {
  readonly #tried = new Set<string | null>();
  #playing: Animation[] = [];

  constructor(private readonly figure: HTMLElement) {
    const note = (event: Event): void => {
      for (const animation of this.#playing) animation.cancel();
      const handle = (event.composedPath()[0] as Element).closest('.handle');
      if (handle) this.#tried.add(handle.getAttribute('aria-label'));
    };
    for (const type of ['pointerdown', 'keydown']) figure.addEventListener(type, note, { capture: true });
  }

  /** The arrowheads beat outwards a few times. The handle itself stays where its value is. */
  offer(): void {
    for (const animation of this.#playing) animation.cancel();
    const handles = wantsStillness()
      ? []
      : [...(this.figure.shadowRoot ?? this.figure).querySelectorAll('.handle[role]')];
    this.#playing = handles
      .filter((handle) => !this.#tried.has(handle.getAttribute('aria-label')))
      .flatMap((handle) => [...handle.querySelectorAll('.ways, .halo')])
      .map((mark) =>
        mark.animate(
          { transform: ['none', 'scale(1.55)', 'none'] },
          { delay: 500, duration: 1100, iterations: 3, easing: 'ease-in-out' },
        ),
      );
  }
}
