import { build } from 'virtual:chunks';
import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { Readings, ViewContext } from '../figure-kit/figure.ts';
import { Memory } from '../figure-kit/memo.ts';
import { showing } from '../figure-kit/parts.ts';
import { catalogue } from '../figures/catalogue.ts';
import { tagOf } from '../loader/release.ts';
import { type AnyState, copyOf, patched, StateError, sameState } from '../state/declaration.ts';
import { type Language, pickLanguage } from '../text/language.ts';
import { plain } from '../text/markup.ts';
import { cardClasses, keepKey } from './card.ts';
import { Component } from './component.ts';
import { Downloads, type Failure } from './downloads.ts';
import styles from './element.css';
import { FAILURES, failure, fault } from './fault.ts';
import { Hold } from './hold.ts';
import { JobSlot } from './job-slot.ts';
import { body, footer, heading } from './layout.ts';
import { fields as options } from './options.ts';
import { IntervalPlayer } from './player.ts';
import { Resizes } from './resizes.ts';
import { Room } from './room.ts';
import type { Scheme } from './scheme.ts';
import { adopt } from './sheets.ts';
import { shownParts } from './shown.ts';
import { Speech } from './speech.ts';
import { type Setup, Store } from './store.ts';
import { Successor } from './successor.ts';
import { Surroundings } from './surroundings.ts';
import { Transition } from './transition.ts';
import { translatable } from './translation.ts';
import { pictureWidth, UNMEASURED, WIDE } from './width.ts';

/** What a drawn figure says of itself, in plain text. */
export interface Summary {
  title: string;
  sentence: string;
  credit: string | undefined;
  sharing: string | undefined;
  pictureOnly: boolean;
  busy: boolean;
}

export class LikelihoodLab extends Component {
  static readonly build = build;

  /** Set by the script that defines the element, since Share is built on it. */
  static shareDialog: () => Promise<(source: LikelihoodLab, setup: Setup, language: Language) => HTMLElement>;

  static get observedAttributes(): string[] {
    const fields = Object.values(catalogue).flatMap(({ declaration }) => Object.keys(declaration.fields));
    return ['figure', 'lang', ...Object.keys(options), ...fields];
  }

  summary: Summary | undefined;
  /** For Share's pictures, which size the panels and hold the axes of their copies themselves. */
  staging: Partial<Pick<ViewContext<AnyState>, 'width' | 'room' | 'hold'>> = {};

  readonly #store = new Store(this);
  readonly #hold = new Hold(() => this.requestUpdate());
  readonly #memory = new Memory();
  readonly #transition = new Transition((state) => this.#apply(state));
  readonly #player = new IntervalPlayer(
    () => this.state,
    (patch) => this.#apply(patch),
    () => this.requestUpdate(),
  );
  readonly #jobs = new JobSlot({
    element: this,
    state: () => this.state,
    set: (patch) => this.#apply(patch),
    redraw: () => this.requestUpdate(),
  });
  readonly #resizes = new Resizes(this, () => this.#look());
  readonly #surroundings = new Surroundings(this);
  readonly #speech = new Speech(() => this.#find('.spoken')?.replaceChildren(this.summary?.sentence ?? ''));
  readonly #downloads = new Downloads(() => this.requestUpdate());
  readonly #successor: Successor = new Successor(
    this,
    () => this.#sharing === 'opening' || this.#find('.dialogs > *') !== null,
    () => {
      this.#jobs.showing(undefined);
      this.#halt();
    },
  );
  #failure: Failure | undefined;
  #started = false;
  // The figure starts a little before it is scrolled to.
  readonly #approach = new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && this.#start(),
    { rootMargin: '600px' },
  );
  #width = UNMEASURED;
  readonly #room = new Room(this);
  #resets = 0;
  #sharing: 'opening' | 'failed' | undefined;
  #announced: AnyState | undefined;
  #readings: Readings = {};

  constructor() {
    super(styles);
    this.addController(translatable(this));
    // A state that was set before the element was defined hides the accessor.
    if (!Object.keys(this).includes('state')) return;
    const { state } = this;
    Reflect.deleteProperty(this, 'state');
    queueMicrotask(() => {
      this.state = state;
    });
  }

  /** Resolves once the figure, or a message about a bad attribute, is drawn. Asking starts it, wherever it is. */
  get ready(): Promise<void> {
    this.#start();
    return this.#drawn();
  }

  /** A copy of the drawn scene's numbers, as text. It is empty while no scene is drawn. */
  get readings(): Readings {
    return { ...this.#readings };
  }

  /** What the card is drawn in: its `theme`, or with `auto` the scheme of the page around it. */
  get scheme(): Scheme {
    const theme = this.getAttribute('theme');
    return theme === 'light' || theme === 'dark' ? theme : this.#surroundings.scheme;
  }

  /** A copy of the scene. Setting it changes the values that are named and keeps the others. */
  get state(): AnyState {
    const contents = this.#store.contents;
    return 'state' in contents ? copyOf(contents.state) : {};
  }

  set state(patch: AnyState) {
    this.#apply(patch);
    this.#halt();
  }

  /** Like setting `state`, but the scene moves there, by default in half a second. Any other change stops it where it is. */
  async transition(patch: AnyState, { duration = 500 } = {}): Promise<void> {
    const { contents } = this.#store;
    if ('fault' in contents) throw contents.fault;
    const { declaration, state } = contents;
    const end = patched(declaration, state, patch);
    this.#halt();
    await this.#transition.play(declaration, state, end, duration);
    await this.updateComplete;
  }

  attributeChangedCallback(name: string): void {
    this.#store.attributeChanged(name);
    this.#successor.follow(name);
    if (name !== 'lang' && !(name in options)) this.#halt();
    this.requestUpdate();
    // A nested figure reads from this card what is withheld, and so is drawn after it.
    if (this.hasUpdated) this.#find<Component>('likelihood-lab')?.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.start();
    if (!this.#started) this.#approach.observe(this);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.stop();
    this.#approach.disconnect();
    this.#jobs.showing(undefined);
    this.#halt();
    this.#memory.clear();
    this.#speech.stop();
  }

  #find<Found extends HTMLElement>(selector: string): Found | null {
    return this.renderRoot.querySelector(selector);
  }

  get #language(): Language {
    return pickLanguage(this.closest('[lang]')?.getAttribute('lang'), ...navigator.languages);
  }

  #start(): void {
    this.#approach.disconnect();
    if (!this.#started) this.requestUpdate();
    this.#started = true;
  }

  async #drawn(): Promise<void> {
    // Each drawing may ask for more: the figure's code, and then its text.
    const arrivals = () => [this.#downloads.arrival, this.#jobs.arrival];
    let awaited: unknown[];
    do {
      awaited = arrivals();
      await Promise.all(awaited);
      while (!(await this.updateComplete));
    } while (arrivals().some((arrival, i) => arrival !== awaited[i]));
    if (this.#successor.element) return this.#successor.element.ready;
    if (this.#failure) throw new Error(FAILURES[this.#failure].en);
  }

  #apply(patch: AnyState): void {
    this.#store.patch(patch);
    this.requestUpdate();
  }

  #stopAnimating(): void {
    this.#player.stop();
    this.#transition.stop();
  }

  #halt(): void {
    this.#stopAnimating();
    this.#jobs.halt();
  }

  /** The panels' room holds still while anything moves. */
  #measure(): void {
    const { contents } = this.#store;
    const isStill = !this.#hold.pressed && !this.#transition.playing;
    if (isStill && 'options' in contents && this.#room.measure(contents.options, this.#width)) this.requestUpdate();
    const cardWidth = this.#find('.figure')?.offsetWidth;
    const width = cardWidth && pictureWidth(cardWidth, this.#room.beside);
    if (!width || width === this.#width) return;
    this.#width = width;
    this.requestUpdate();
  }

  /** At the page around it, which may have changed while the element was hidden or elsewhere. */
  #look(): void {
    this.#surroundings.look();
    this.#measure();
  }

  readonly #reset = (): void => {
    this.#halt();
    this.#store.reset();
    this.#resets++;
    this.requestUpdate();
  };

  /** Opens the Share dialog, with the scene and the parts that are on show. */
  async share(): Promise<void> {
    if (this.#sharing === 'opening') return;
    this.#sharing = 'opening';
    const [dialog] = await Promise.allSettled([LikelihoodLab.shareDialog()]);
    const { contents } = this.#store;
    this.#sharing = dialog.status === 'rejected' ? 'failed' : undefined;
    this.requestUpdate();
    if (dialog.status === 'rejected' || 'fault' in contents) return;
    this.#find('.dialogs')?.replaceChildren(dialog.value(this, contents, this.#language));
  }

  #content(setup: Setup, language: Language, key: string): unknown {
    const { options: chosen, state } = setup;
    const delivery = this.#started ? this.#downloads.get(setup) : undefined;
    if (!delivery) return html`<div class="waiting"></div>`;
    if ('failure' in delivery) {
      this.#failure = delivery.failure;
      return failure(delivery.failure, language, this.#downloads.retry);
    }

    const { figure, lab, drawDerivation } = delivery;
    const parts = showing(shownParts(figure, chosen));
    const isFull = chosen.layout === 'full';
    this.#memory.turn();
    const numbers = figure.measure(lab, state, this.#memory.memo, this.#jobs.follow(figure, lab, state));
    const set: ViewContext<AnyState>['set'] = (patch) => {
      this.#apply(typeof patch === 'function' ? patch(this.state) : patch);
      // The figure's own controls leave its job running.
      this.#stopAnimating();
    };
    const size = { width: this.#width, wide: this.#width >= WIDE, ...this.#room.given(chosen) };
    const view = figure.view(
      {
        lab,
        state,
        set,
        language,
        ...size,
        ...parts,
        hold: this.#hold.value,
        player: this.#player,
        ...this.staging,
      },
      numbers,
    );
    adopt(this.renderRoot, figure.styles);
    const derivation = drawDerivation(setup, language, numbers.readings);
    const ownTitle = chosen.heading.trim();
    const title = ownTitle || (view.title ?? figure.words[language].title);
    const { credit, sharing, pictureOnly = false, busy = false } = view;
    this.summary = { title, sentence: plain(view.sentence), credit, sharing, pictureOnly, busy };
    this.#readings = numbers.readings;

    return [
      isFull || ownTitle ? heading(title, ownTitle !== '', language, isFull ? this.#reset : undefined) : nothing,
      keyed(key, [body(view, parts.shows), derivation]),
      footer(chosen.caption, credit, language, {
        ...(chosen.layout === 'fill' && { reset: this.#reset }),
        ...(chosen.layout !== 'compact' && { share: () => this.share() }),
      }),
      this.#sharing === 'failed' ? fault(FAILURES.download[language]) : nothing,
    ];
  }

  /** A bug in a figure must not leave the last scene's numbers on show, as if they were this one's. */
  #contentOrFailure(setup: Setup, language: Language, key: string): unknown {
    try {
      return this.#content(setup, language, key);
    } catch (error) {
      if (error instanceof StateError) return fault(error.reason[language]);
      reportError(error);
      this.#failure = 'broken';
      return failure('broken', language, this.#downloads.retry);
    }
  }

  /** A drawing that was asked for just before the element was removed would start a new job. */
  protected override shouldUpdate(): boolean {
    return this.isConnected && !this.#successor.element;
  }

  #forgetDrawing(): void {
    this.summary = undefined;
    this.#readings = {};
    this.#failure = undefined;
  }

  protected override render(): unknown {
    this.#forgetDrawing();
    const language = this.#language;
    const { contents } = this.#store;
    const setup = 'fault' in contents ? undefined : contents;
    // A new key discards the old job and controls, and with them anything half typed.
    const key = `${setup?.id} ${this.#resets}`;
    this.#jobs.showing(setup && key);
    const content =
      'fault' in contents ? fault(contents.fault.reason[language]) : this.#contentOrFailure(contents, language, key);
    const arrangement = { wide: this.#width >= WIDE, beside: this.#room.beside, pressed: this.#hold.pressed };
    return html`<div class="figure ${cardClasses(this, setup?.options, arrangement)}" lang=${language} role="figure" data-figure=${setup?.id ?? nothing}
      aria-label=${this.summary?.title ?? nothing} data-theme=${this.scheme}
      @pointerdown=${{ handleEvent: this.#hold.press, capture: true }}
      @keydown=${keepKey} @keypress=${keepKey} @keyup=${keepKey}>
      <div class="inside">${content}</div>
      <p class="spoken" role="status"></p>
      <div class="dialogs"></div>
    </div>${this.#surroundings.witness}`;
  }

  protected override updated(isFirst: boolean): void {
    if (isFirst) this.#look();
    const contents = this.#store.contents;
    if (!this.summary || 'fault' in contents) return;
    const isMoving = this.#hold.pressed || this.#transition.playing;
    if (!isMoving && (contents.options.layout !== 'full' || this.#room.beside)) this.#measure();
    const [before, now] = [this.#announced, contents.state];
    this.#announced = now;
    const changed = before !== undefined && !sameState(before, now);
    // A pause in a drag or a run is not its end, and a picture still being worked out has nothing to say yet.
    this.#speech.follow(changed, !isMoving && !this.#player.playing && !this.summary.busy);
    if (changed) this.dispatchEvent(new CustomEvent('change', { detail: this.state, bubbles: true, composed: true }));
  }
}

if (!customElements.get(tagOf(build))) customElements.define(tagOf(build), LikelihoodLab);

declare global {
  interface HTMLElementTagNameMap {
    'likelihood-lab': LikelihoodLab;
  }
}
