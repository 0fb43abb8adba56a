// The dialog that a figure's Share button opens.
import { build } from 'virtual:chunks';
import { LitElement, unsafeCSS } from 'lit-element';
import { html, nothing } from 'lit-html';
import { breathe } from '../controls/breathe.ts';
import figureStyles from '../element/element.css';
import { inheritJob } from '../element/job-slot.ts';
import type { LikelihoodLab } from '../element/likelihood-lab.ts';
import type { Setup } from '../element/store.ts';
import { translatable } from '../element/translation.ts';
import { tagOf } from '../loader/release.ts';
import type { Language } from '../text/language.ts';
import type { Choices, Draft, Output, Shared } from './draft.ts';
import { Editor } from './editor/editor.ts';
import { formatPicker } from './formats.ts';
import { placeInSight } from './in-frame.ts';
import { Live } from './live/output.ts';
import { keepWork, openingWork } from './opening.ts';
import { isPicture, Pictures } from './pictures/output.ts';
import styles from './share.css';
import { words } from './words.ts';
import { Workbench } from './workbench.ts';

/** The preview shows its Share button, but one dialog is enough. */
function muteShare(event: Event): void {
  if (event.composedPath().some((each) => (each as Element).matches?.('.share'))) event.stopPropagation();
}

class ShareDialog extends LitElement implements Draft {
  static override styles = [unsafeCSS(figureStyles), unsafeCSS(styles)];

  readonly #bench: Workbench;
  readonly #editor: Editor;
  readonly #live = new Live(this);
  readonly #pictures = new Pictures(this);

  constructor(
    readonly source: LikelihoodLab,
    readonly setup: Setup,
    readonly language: Language,
  ) {
    super();
    const { choices, state } = openingWork(source, setup, language);
    this.#bench = new Workbench(setup, choices, state, () => this.requestUpdate());
    this.addController(translatable(this));
    inheritJob(this.preview, source);
    this.#editor = new Editor(this, this.#bench, language);
  }

  get choices(): Choices {
    return this.#bench.choices;
  }

  get preview(): LikelihoodLab {
    return this.#bench.preview;
  }

  get stage(): Element {
    return this.renderRoot.querySelector('.stage') as Element;
  }

  shared(overrides?: Partial<Choices>): Shared {
    return this.#bench.shared(overrides);
  }

  readonly #close = (): void => {
    keepWork(this.source, this.setup, this.language, { choices: this.choices, state: this.#bench.scene });
    this.remove();
  };

  /** On a phone it is out of sight, under the preview. */
  readonly #toEditor = (): void => {
    const first = this.renderRoot.querySelector<HTMLElement>('.editor summary');
    first?.focus({ preventScroll: true });
    first?.scrollIntoView();
  };

  protected override render(): unknown {
    const { format } = this.choices;
    const w = words[this.language];
    const output: Output = isPicture(format) ? this.#pictures : this.#live;
    const { hindrance } = this.#editor;
    const result = output.result?.();
    // The preview may never have had the learner's data.
    const sharing = format !== 'lesson' && (this.preview.summary?.sharing ?? this.source.summary?.sharing);
    return html`<div class="viewport"></div>
    <dialog aria-labelledby="title" @close=${this.#close}>
      <div class="figure sheet" lang=${this.language} data-theme=${this.source.scheme}>
        <div class="heading"><h2 class="title" id="title">${w.title}</h2>
          <button type="button" class="quiet to-editor" @click=${this.#toEditor}>
            <svg viewBox="0 0 16 16" aria-hidden="true"><path d="M8 2v12M3.5 9.5L8 14l4.5-4.5" /></svg>${w.edit}
          </button>
          <button type="button" class="quiet" @click=${() => this.renderRoot.querySelector('dialog')?.close()}>
            <svg viewBox="0 0 16 16" aria-hidden="true"><path d="M3 3l10 10M13 3L3 13" /></svg>${w.close}
          </button>
        </div>
        <div class="form">
          ${formatPicker(format, (chosen) => this.#bench.choose({ format: chosen }), w)}
          <p class="muted">${w.hints[format]}</p>
          ${sharing ? html`<p class="notice">${sharing}</p>` : nothing}
          <div class="output">
            <div class=${hindrance ? 'hindered' : ''} ?inert=${Boolean(hindrance)}>${output.form()}</div>
            ${hindrance ? html`<p class="notice wrong">${hindrance}</p>` : nothing}
          </div>
        </div>
        <section class="preview ${format === 'gif' ? 'tall' : ''}" aria-label=${w.preview} tabindex="0">
          <div ?hidden=${Boolean(result)} @click=${{ handleEvent: muteShare, capture: true }}>${this.preview}</div>
          ${result}
        </section>
        <div class="editor">${this.#editor.view()}</div>
      </div>
      <div class="stage" inert></div>
    </dialog>`;
  }

  protected override async firstUpdated(): Promise<void> {
    const dialog = this.renderRoot.querySelector('dialog') as HTMLDialogElement;
    await placeInSight(dialog, this.renderRoot.querySelector('.viewport') as Element);
    dialog.showModal();
    // The dialog and the figure in it are too much to draw in one go.
    await breathe();
    // It starts even where it is below the fold. The preview itself says what went wrong.
    await this.preview.ready.catch(() => {});
  }
}

customElements.define(`${tagOf(build)}-share`, ShareDialog);

export const dialog = (source: LikelihoodLab, setup: Setup, language: Language): HTMLElement =>
  new ShareDialog(source, setup, language);
