// The formats that are pictures.
import { Task, TaskStatus } from '@lit/task';
import { html, nothing } from 'lit-html';
import { optionsOf, segments, toggle } from '../../controls/buttons.ts';
import { copyButton } from '../../controls/copy.ts';
import { type Saveable, saveButton } from '../../controls/save.ts';
import type { Draft, Output } from '../draft.ts';
import { homeField, publicHome } from '../home.ts';
import { snippetBox } from '../snippet-box.ts';
import { words as common, type Format } from '../words.ts';
import { type Look, pictured } from './copy.ts';
import { GifMaker } from './gif/maker.ts';
import { markdownSnippet } from './markdown.ts';
import { type Made, pictureOf } from './picture.ts';
import { words } from './words.ts';

/** Long enough that a picture is not drawn again for each letter of a caption. */
const PAUSE_MS = 150;

export const isPicture = (format: Format): boolean => ['picture', 'gif', 'markdown'].includes(format);

export class Pictures implements Output {
  readonly #look: Look = { shape: 'wide', values: true };
  /** A still picture is made ahead, so that a press can copy or save it at once. */
  readonly #task;
  readonly #gifs: GifMaker;

  constructor(private readonly draft: Draft) {
    this.#gifs = new GifMaker(draft, this.#look);
    this.#task = new Task(draft, {
      args: () => {
        const { format } = draft.choices;
        return [isPicture(format) && format !== 'gif' && JSON.stringify([pictured(draft), this.#look])];
      },
      task: async ([isWanted], { signal }) => {
        if (!isWanted) return undefined;
        await new Promise((done) => setTimeout(done, PAUSE_MS));
        signal.throwIfAborted();
        return pictureOf(draft, { ...this.#look }, signal);
      },
    });
    draft.addController({ hostDisconnected: () => this.#task.abort() });
  }

  #lookForm(): unknown {
    const w = words[this.draft.language];
    const set = (patch: Partial<Look>): void => {
      Object.assign(this.#look, patch);
      this.draft.requestUpdate();
    };
    return html`${segments(w.shape, optionsOf(w.shapes), this.#look.shape, (shape) => set({ shape }))}
      ${toggle(w.values, this.#look.values, (values) => set({ values }))}`;
  }

  /** The picture links to its scene, if there is an address at which that opens. */
  #markdown(made: Made | undefined, ending: Saveable['format'], actions?: unknown): unknown {
    const { draft } = this;
    const { language, choices } = draft;
    const canLink = !draft.preview.summary?.pictureOnly;
    const home = canLink ? publicHome() : undefined;
    const snippet =
      made &&
      markdownSnippet(home, draft.shared(), `${made.name}.${ending}`, made.sentence, words[choices.language].tryIt);
    return html`${snippetBox(snippet, { name: common[language].formats.markdown, language, rows: 4, actions })}
      ${canLink && !home ? html`<p class="muted">${words[language].unlinked}</p>` : nothing}
      ${canLink ? homeField(common[language], () => draft.requestUpdate()) : nothing}`;
  }

  #stillForm(): unknown {
    const { language, choices } = this.draft;
    const w = words[language];
    const picture = this.#task.status === TaskStatus.COMPLETE ? this.#task.value : undefined;
    const saving = (text: string, file: Blob | undefined, format: Saveable['format'], primary = false): unknown =>
      saveButton(text, { name: picture?.name ?? '', format, content: file && (() => file) }, language, primary);
    const png = saving(w.savePng, picture?.png, 'png', choices.format === 'picture');
    const copy = picture && (() => navigator.clipboard.write([new ClipboardItem({ 'image/png': picture.png })]));
    return [
      choices.format === 'markdown'
        ? this.#markdown(picture, 'png', png)
        : html`<div class="actions">${png}${saving(w.saveSvg, picture?.svg, 'svg')}
          ${copyButton(copy, language, { text: w.copyPicture })}
          ${this.#task.status === TaskStatus.PENDING ? html`<progress aria-label=${common[language].working}></progress>` : nothing}</div>`,
      this.#task.status === TaskStatus.ERROR
        ? html`<p class="wrong" role="alert">${common[language].failed}</p>`
        : nothing,
    ];
  }

  form(): unknown {
    const { gif } = this.#gifs;
    const isGif = this.draft.choices.format === 'gif';
    // Folded, so that on a phone the GIF is in sight under its Save button.
    const markdown = html`<details><summary>${common[this.draft.language].formats.markdown}</summary>
      <div class="pictures">${gif && this.#markdown(gif, 'gif')}</div></details>`;
    const own = isGif ? [this.#gifs.form(), gif && markdown] : this.#stillForm();
    return html`<div class="pictures">${this.#lookForm()}${own}</div>`;
  }

  result(): unknown {
    const made = this.draft.choices.format === 'gif' ? this.#gifs.gif : this.#task.value;
    return made && html`<img src=${made.address} width=${made.width} alt=${made.sentence} />`;
  }
}
