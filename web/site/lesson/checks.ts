// The two or three exercises at the end of each lesson. They count towards the learner's progress.
import { load as loadChunk } from 'virtual:chunks';
import { css, LitElement, unsafeCSS } from 'lit-element';
import { html, nothing } from 'lit-html';
import figureStyles from '../../element/element.css';
import { translatable } from '../../element/translation.ts';
import type { Kind, Lab } from '../../engine/index.ts';
import { Attempt } from '../../practice/attempt.ts';
import { card } from '../../practice/card.ts';
import { savingNote } from '../../practice/keeping.ts';
import { currentKinds } from '../../practice/kinds.ts';
import styles from '../../practice/practice.css';
import { words } from '../../practice/words.ts';
import { freshSeed } from '../../state/fields.ts';
import { pickLanguage } from '../../text/language.ts';
import { learnersProgress } from './progress.ts';

const MOST = 3;

const load = async (): Promise<Lab> => (await loadChunk<{ load(): Promise<Lab> }>('whole-core')).load();

class LessonChecks extends LitElement {
  static override styles = [
    unsafeCSS(figureStyles),
    unsafeCSS(styles),
    // As a lesson's predictions look.
    css`
      .figure { padding: 2px 16px 16px }
      .kicker { flex-direction: row-reverse }
      .kicker:lang(en) { letter-spacing: 0.07em; text-transform: uppercase }
      @media print { .figure { display: none } }
    `,
  ];
  static override properties = { lang: {}, theme: {} };
  declare theme: string | undefined;

  #attempts: Attempt[] = [];
  #at = 0;
  readonly #redraw = (): void => this.requestUpdate();

  constructor() {
    super();
    this.addController(translatable(this));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    learnersProgress().addEventListener('change', this.#redraw);
    // The first round is the same for everyone, so that a class can talk about it. Practice opens on seed 1.
    void load().then((lab) => this.#deal(lab, 2));
  }

  #deal(lab: Lab, seed: number): void {
    const kinds = currentKinds(lab).filter(({ topic }) => topic === this.getAttribute('topic'));
    const start = (kind: Kind): Attempt =>
      new Attempt(lab, kind, seed, (name, result) => learnersProgress().record(name, result));
    [this.#attempts, this.#at] = [kinds.slice(0, MOST).map(start), 0];
    this.requestUpdate();
  }

  protected override render(): unknown {
    const attempt = this.#attempts[this.#at];
    // The page's progress bar.
    if (!attempt) return html`<slot></slot>`;
    const [language, theme] = [pickLanguage(this.lang), this.theme ?? 'auto'];
    const w = words[language];
    const redraw = this.#redraw;
    const last = this.#at + 1 === this.#attempts.length;
    const next = (): void => {
      if (last) void load().then((lab) => this.#deal(lab, freshSeed()));
      else this.#at++;
      redraw();
    };
    const place = `${w.checks} ${this.#at + 1} / ${this.#attempts.length}`;
    return html`<div class="figure" lang=${language} data-theme=${theme} role="group" aria-label=${w.checks}>
      ${card(attempt, { language, theme, place, redraw, next: [last ? w.again : w.next, next] })}
      ${attempt.result ? savingNote(learnersProgress(), language) : nothing}
    </div>`;
  }
}

customElements.define('lesson-checks', LessonChecks);
