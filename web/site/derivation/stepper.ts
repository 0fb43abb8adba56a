// Shows a derivation's lines one more at a time. How many are on show is the reader's, and no part of the scene.
import { html, type TemplateResult } from 'lit-html';
import { AsyncDirective, directive } from 'lit-html/async-directive.js';
import { button } from '../../controls/buttons.ts';
import type { Words } from './wording.ts';

/** As in a lesson, a screen reader hears the last line on show. A live region around the lines would chatter in a drag. */
function sayLastLine({ currentTarget }: Event): void {
  const buttons = currentTarget as Element;
  const shown = [...(buttons.previousElementSibling?.querySelectorAll('li:not(.ahead)') ?? [])];
  buttons.querySelector('.said')?.replaceChildren(shown.at(-1)?.textContent ?? '');
}

class Stepper extends AsyncDirective {
  #count = 1;
  /** The buttons outlive a drawing, and must show the latest one's numbers. */
  #latest: Parameters<Stepper['render']> | undefined;

  #show(count: number): void {
    this.#count = count;
    if (this.#latest) this.setValue(this.render(...this.#latest));
  }

  render(lines: unknown[], w: Words): TemplateResult {
    this.#latest = [lines, w];
    const count = this.#count;
    const isWhole = count >= lines.length;
    // The style sheet hides the lines ahead, so that paper and pictures can have them all.
    return html`<ol>${lines.map(
      (line, i) =>
        html`<li class=${i < count ? '' : 'ahead'}><span class="ordinal">${i + 1}.</span><div>${line}</div></li>`,
    )}</ol>
    <div class="stepper" @click=${sayLastLine}>
      ${button(w.back, () => this.#show(count - 1), { disabled: count <= 1 })}
      ${button(w.next, () => this.#show(count + 1), { disabled: isWhole, primary: true })}
      ${button(w.all, () => this.#show(lines.length), { disabled: isWhole })}
      <span class="progress">${count} / ${lines.length}</span><span class="said" aria-live="polite"></span>
    </div>`;
  }
}

export const stepper = directive(Stepper);
