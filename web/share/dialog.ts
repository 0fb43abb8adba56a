// The dialog that a figure's Share button opens.
import { build } from 'virtual:chunks';
import { Task, TaskStatus } from '@lit/task';
import { html, LitElement, nothing, unsafeCSS } from 'lit';
import { optionsOf, segments } from '../controls/buttons.ts';
import { copyButton, copyText } from '../controls/copy.ts';
import { type Saveable, saveButton } from '../controls/save.ts';
import figureStyles from '../element/element.css';
import type { LikelihoodLab } from '../element/likelihood-lab.ts';
import { fields } from '../element/options.ts';
import type { Setup } from '../element/store.ts';
import { tagOf } from '../loader/release.ts';
import { written } from '../state/declaration.ts';
import type { Language } from '../text/language.ts';
import { type Choices, choicesForm, isStill } from './choices.ts';
import { pageOf, pictureOf } from './files.ts';
import { homeField, publicHome } from './home.ts';
import styles from './share.css';
import { type Attributes, iframeSnippet, link, markdownSnippet, type Shared, scriptSnippet } from './snippets.ts';
import { figureWith, fittingHeight } from './stage.ts';
import { words } from './words.ts';

const PICTURE_WIDTHS = { wide: 720, narrow: 400 };
/** Long enough that a picture is not drawn again for each letter of a caption. */
const PAUSE_MS = 150;

class ShareDialog extends LitElement {
  static override styles = [unsafeCSS(figureStyles), unsafeCSS(styles)];

  #choices: Choices;
  readonly #preview: LikelihoodLab;
  /** What the figure said of the learner's data. The preview may never have had that data. */
  readonly #sharing: string | undefined;

  /** What the chosen format needs beyond text. It is made ahead, so that a press can copy or save it at once. */
  readonly #product = new Task(this, {
    args: () => [JSON.stringify([this.#choices, this.#attributes()])],
    task: async (_, { signal }) => {
      const { format, width } = this.#choices;
      if (format === 'link' || format === 'script') return {};
      await new Promise((done) => setTimeout(done, PAUSE_MS));
      signal.throwIfAborted();
      const stage = this.renderRoot.querySelector('.stage') as Element;
      if (format === 'iframe') return { height: await fittingHeight(stage, this.#attributes()) };
      if (format === 'file') return { page: await pageOf(this.setup.id, this.#shared()) };
      const bare = { ...this.#shared(), attributes: this.#attributes({ controls: [] }) };
      return { picture: await pictureOf(stage, bare, PICTURE_WIDTHS[width], signal) };
    },
  });

  constructor(
    private readonly setup: Setup,
    private readonly language: Language,
    sharing: string | undefined,
  ) {
    super();
    this.#sharing = sharing;
    // The page that it is pasted into gives it no height to fill.
    const layout = setup.options.layout === 'fill' ? 'full' : setup.options.layout;
    this.#choices = { ...setup.options, layout, format: 'link', language, width: 'wide' };
    this.#preview = figureWith(this.#attributes({}, setup.state));
    this.#preview.addEventListener('change', (event) => {
      // The host listens for changes in its own figure, not in this copy.
      event.stopPropagation();
      this.requestUpdate();
    });
  }

  /** The scene is the preview's, so that what is shared is what was last seen. */
  #attributes(overrides: Partial<Choices> = {}, state = this.#preview.state): Attributes {
    const { format, language, theme, caption, controls, show, layout } = { ...this.#choices, ...overrides };
    const offered = controls.filter((name) => name !== 'share' || format !== 'file');
    return [
      ['figure', this.setup.id],
      ...written(this.setup.declaration, state),
      ['lang', language],
      ...written({ fields }, { theme, show, layout, controls: offered, caption: caption.trim() }),
    ];
  }

  #shared(): Shared {
    const { language, caption } = this.#choices;
    return {
      attributes: this.#attributes(),
      language,
      caption: caption.trim(),
      title: this.#preview.summary?.title ?? '',
    };
  }

  readonly #set = (patch: Partial<Choices>): void => {
    this.#choices = { ...this.#choices, ...patch };
    const attributes = new Map(this.#attributes());
    for (const name of ['lang', ...Object.keys(fields)]) {
      const text = attributes.get(name);
      if (text === undefined) this.#preview.removeAttribute(name);
      else this.#preview.setAttribute(name, text);
    }
    this.requestUpdate();
    this.#follow();
  };

  /** The snippets carry the preview's title, which is known once it is drawn. */
  #follow(): void {
    const update = (): void => this.requestUpdate();
    this.#preview.ready.then(update, update);
  }

  /** Two scenes of one figure get different names, so that both can stand in one post. */
  #fileName(): string {
    const scene = written(this.setup.declaration, this.#preview.state).join();
    const hash = [...scene].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 36 ** 4, 0);
    return scene ? `${this.setup.id}-${hash.toString(36)}` : this.setup.id;
  }

  get #made() {
    return (this.#product.status === TaskStatus.COMPLETE && this.#product.value) || {};
  }

  #snippet(home: string): string | undefined {
    const { format, language } = this.#choices;
    const { height, picture } = this.#made;
    const [shared, w] = [this.#shared(), words[language]];
    if (format === 'link') return link(home, shared);
    if (format === 'script') return shared.title ? scriptSnippet(home, shared, w.open) : undefined;
    if (height) return iframeSnippet(home, shared, height, w.open);
    return picture && markdownSnippet(home, shared, `${this.#fileName()}.png`, picture.sentence, w.tryIt);
  }

  #output(): unknown {
    const { format } = this.#choices;
    const { picture, page } = this.#made;
    const w = words[this.language];
    const saving = (text: string, file: Blob | undefined, type: Saveable['format'], primary = false): unknown =>
      saveButton(text, { name: this.#fileName(), format: type, content: file && (() => file) }, this.language, primary);
    if (format !== 'picture' && this.#preview.summary?.pictureOnly) return nothing;
    const png = saving(w.savePng, picture?.png, 'png', format === 'picture');

    if (format === 'file') return html`<div class="actions">${saving(w.saveHtml, page, 'html', true)}</div>`;
    if (format === 'picture') {
      const copy = picture && (() => navigator.clipboard.write([new ClipboardItem({ 'image/png': picture.png })]));
      return html`<div class="actions">${png}${saving(w.saveSvg, picture?.svg, 'svg')}
        ${copyButton(copy, this.language, { text: w.copyPicture })}</div>`;
    }
    const home = publicHome();
    const snippet = home && this.#snippet(home);
    const area = (): HTMLTextAreaElement | null => this.renderRoot.querySelector('textarea');
    const copy = snippet ? () => copyText(snippet, () => area()?.select()) : undefined;
    return html`${homeField(w, () => this.requestUpdate())}
      <textarea readonly rows=${format === 'link' ? 3 : 6} spellcheck="false" translate="no" ?hidden=${!home}
        aria-label=${w.formats[format]} placeholder=${w.working} .value=${snippet ?? ''} @focus=${() => area()?.select()}></textarea>
      <div class="actions">${copyButton(copy, this.language, { primary: true })}${format === 'markdown' ? png : nothing}</div>`;
  }

  protected override render(): unknown {
    const { format } = this.#choices;
    const w = words[this.language];
    const { picture } = this.#product.value ?? {};
    const sharing = this.#sharing;
    const failed = this.#product.status === TaskStatus.ERROR;
    const close = (): void => this.renderRoot.querySelector('dialog')?.close();
    // The preview shows its Share button, but one dialog is enough.
    const mute = (event: Event): void => {
      if (event.composedPath().some((each) => (each as Element).matches?.('.share'))) event.stopPropagation();
    };
    return html`<dialog aria-labelledby="title" closedby="any" @close=${this.remove}>
      <div class="figure sheet" lang=${this.language} data-theme=${this.setup.options.theme}>
        <div class="heading"><h2 class="title" id="title">${w.title}</h2>
          <button type="button" class="quiet" @click=${close}>
            <svg viewBox="0 0 16 16" aria-hidden="true"><path d="M3 3l10 10M13 3L3 13" /></svg>${w.close}
          </button>
        </div>
        <div class="form">
          <div class="formats">${segments(w.format, optionsOf(w.formats), format, (chosen) => this.#set({ format: chosen }))}</div>
          <p class="muted">${w.hints[format]}</p>
          ${sharing ? html`<p class="notice">${sharing}</p>` : nothing}
          ${this.#output()}
          ${failed ? html`<p class="wrong" role="alert">${w.failed}</p>` : nothing}
          ${choicesForm(this.#choices, this.#set, w)}
        </div>
        <section class="preview" aria-label=${w.preview}>
          <p class="muted">${isStill(format) && !this.#made.picture && !failed ? w.working : w.preview}</p>
          <div ?hidden=${isStill(format)} @click=${{ handleEvent: mute, capture: true }}>${this.#preview}</div>
          ${isStill(format) && picture ? html`<img src=${picture.address} width=${picture.width} alt=${picture.sentence} />` : nothing}
        </section>
      </div>
      <div class="stage" inert></div>
    </dialog>`;
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('dialog')?.showModal();
    this.#follow();
  }
}

customElements.define(`${tagOf(build)}-share`, ShareDialog);

export const dialog = (setup: Setup, language: Language, sharing: string | undefined): HTMLElement =>
  new ShareDialog(setup, language, sharing);
