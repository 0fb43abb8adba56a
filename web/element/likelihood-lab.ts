import { html, LitElement, nothing, unsafeCSS } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { type Lab, load } from '../engine/index.ts';
import type { Readings, Scene } from '../figures/figure.ts';
import { figures } from '../figures/index.ts';
import type { AnyState } from '../state/declaration.ts';
import { type Language, pickLanguage } from '../text/language.ts';
import { plain } from '../text/markup.ts';
import styles from './element.css';
import { Hold } from './hold.ts';
import { Keeper } from './keeper.ts';
import { body, fault, heading } from './layout.ts';
import { IntervalPlayer } from './player.ts';
import { Store } from './store.ts';

const WIDE = 520;
/** A hidden element has no width, and is drawn at this one until it is shown. */
const UNMEASURED = 640;
/** A screen reader hears the sentence once the scene has been still for this long. */
const SPEAK_AFTER_MS = 600;

const NO_ENGINE = {
  en: 'This figure needs WebAssembly, which could not start here.',
  ko: '이 그림에는 WebAssembly가 필요한데, 여기서는 실행할 수 없습니다.',
};

/** A host page sees only the element, not a text box, so it would take what is typed for its own shortcuts. */
function keepKey(event: KeyboardEvent): void {
  if (event.key !== 'Tab') event.stopPropagation();
}

export class LikelihoodLab extends LitElement {
  static override styles = unsafeCSS(styles);
  // Declared so that Lit picks up a state that was set before the element was defined.
  static override properties = { state: { attribute: false, noAccessor: true } };

  static override get observedAttributes(): string[] {
    const fields = Object.values(figures).flatMap(({ declaration }) => Object.keys(declaration.fields));
    // biome-ignore lint/complexity/noThisInStatic: Lit's getter prepares whichever class it is called on.
    return [...super.observedAttributes, 'figure', 'lang', 'theme', ...fields];
  }

  /** The drawn scene's numbers as text, for the lessons around the figure. */
  readings: Readings = {};

  readonly #store = new Store(this);
  readonly #hold = new Hold(() => this.requestUpdate());
  readonly #player = new IntervalPlayer(
    () => this.state,
    (patch) => this.#apply(patch),
    () => this.requestUpdate(),
  );
  readonly #keeper = new Keeper({
    element: this,
    state: () => this.state,
    set: (patch) => this.#apply(patch),
    redraw: () => this.requestUpdate(),
  });
  readonly #resizes = new ResizeObserver(() => this.#measure());
  #lab: Lab | 'failed' | undefined;
  #started: Promise<void> | undefined;
  // The figure starts a little before it is scrolled to.
  readonly #approach = new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && this.#start(),
    { rootMargin: '600px' },
  );
  #width = UNMEASURED;
  #resets = 0;
  #sentence = '';
  #announced: string | undefined;
  #speaking: number | undefined;

  /** Resolves once the figure, or a message about a bad attribute, is drawn. Asking starts it, wherever it is. */
  get ready(): Promise<void> {
    return this.#start().then(async () => {
      while (!(await this.updateComplete));
      if (this.#lab === 'failed') throw new Error(NO_ENGINE.en);
    });
  }

  /** A copy of the scene. Setting it changes the values that are named and keeps the others. */
  get state(): AnyState {
    const contents = this.#store.contents;
    return 'state' in contents ? structuredClone(contents.state) : {};
  }

  set state(patch: AnyState) {
    this.#apply(patch);
    this.#player.stop();
  }

  override attributeChangedCallback(name: string): void {
    this.#store.attributeChanged(name);
    if (name !== 'lang' && name !== 'theme') this.#player.stop();
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
    if (!this.#started) this.#approach.observe(this);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    this.#approach.disconnect();
    this.#keeper.showing(undefined);
    this.#player.stop();
    clearTimeout(this.#speaking);
  }

  #start(): Promise<void> {
    this.#approach.disconnect();
    this.#started ??= load()
      .catch(() => 'failed' as const)
      .then((lab) => {
        this.#lab = lab;
        this.requestUpdate();
      });
    return this.#started;
  }

  #apply(patch: AnyState): void {
    this.#store.patch(patch);
    this.requestUpdate();
  }

  #measure(): void {
    const width = this.renderRoot.querySelector('.inside')?.clientWidth;
    if (!width || width === this.#width) return;
    this.#width = width;
    this.requestUpdate();
  }

  readonly #reset = (): void => {
    this.#player.stop();
    this.#store.reset();
    this.#resets++;
    this.requestUpdate();
  };

  #content(language: Language): unknown {
    const contents = this.#store.contents;
    // A new key discards the old session and controls, and with them anything half typed.
    const key = `${this.getAttribute('figure')} ${this.#resets}`;
    this.#keeper.showing('fault' in contents ? undefined : key);
    if ('fault' in contents) return fault(contents.fault.reason[language]);
    if (this.#lab === 'failed') return [fault(NO_ENGINE[language]), html`<slot></slot>`];
    if (!this.#lab) return html`<div class="waiting"></div>`;

    const { figure, state } = contents;
    const numbers = figure.measure(this.#lab, state);
    const set: Scene<AnyState>['set'] = (patch) => {
      this.state = typeof patch === 'function' ? patch(this.state) : patch;
    };
    const size = { width: this.#width, wide: this.#width >= WIDE };
    const view = figure.view(
      {
        lab: this.#lab,
        state,
        set,
        language,
        ...size,
        hold: this.#hold.value,
        player: this.#player,
        session: this.#keeper.session,
      },
      numbers,
    );
    this.readings = numbers.readings;
    this.#sentence = plain(view.sentence);

    return [heading(figure.words[language].title, language, this.#reset), keyed(key, body(view))];
  }

  protected override render(): unknown {
    const language = pickLanguage(this.closest('[lang]')?.getAttribute('lang'), ...navigator.languages);
    const contents = this.#store.contents;
    return html`<div class="figure ${this.#width >= WIDE ? 'wide' : 'narrow'}" lang=${language} role="figure"
      aria-label=${'figure' in contents ? contents.figure.words[language].title : nothing}
      data-theme=${this.getAttribute('theme') ?? 'auto'} @pointerdown=${{ handleEvent: this.#hold.press, capture: true }}
      @keydown=${keepKey} @keypress=${keepKey} @keyup=${keepKey}>
      <div class="inside">${this.#content(language)}</div>
      <p class="spoken" role="status"></p>
    </div>`;
  }

  protected override firstUpdated(): void {
    this.#measure();
  }

  protected override updated(): void {
    const contents = this.#store.contents;
    if (typeof this.#lab !== 'object' || 'fault' in contents) return;
    const [before, now] = [this.#announced, JSON.stringify(contents.state)];
    this.#announced = now;
    if (before === undefined || before === now) return;

    clearTimeout(this.#speaking);
    this.#speaking = window.setTimeout(() => {
      this.renderRoot.querySelector('.spoken')?.replaceChildren(this.#sentence);
    }, SPEAK_AFTER_MS);
    this.dispatchEvent(new CustomEvent('change', { detail: this.state, bubbles: true, composed: true }));
  }
}

if (!customElements.get('likelihood-lab')) customElements.define('likelihood-lab', LikelihoodLab);

declare global {
  interface HTMLElementTagNameMap {
    'likelihood-lab': LikelihoodLab;
  }
}
