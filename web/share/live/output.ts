// The formats in which the figure stays live.
import { home as served } from 'virtual:chunks';
import { Task, TaskStatus } from '@lit/task';
import { html, nothing } from 'lit-html';
import { unsafeHTML } from 'lit-html/directives/unsafe-html.js';
import { saveButton } from '../../controls/save.ts';
import { TOPICS } from '../../practice/topics.ts';
import { short } from '../../text/format.ts';
import { isWeb } from '../address.ts';
import type { Draft, Output } from '../draft.ts';
import { fileName } from '../file-name.ts';
import { homeField, publicHome } from '../home.ts';
import { fittingHeight, iframeSnippet } from '../iframe.ts';
import { lessonSnippet, lessonTheme } from '../lesson-snippet.ts';
import { snippetBox } from '../snippet-box.ts';
import { link, scriptSnippet } from '../snippets.ts';
import { type Format, words } from '../words.ts';
import { pageOf } from './file.ts';
import { notebookCell, packed, pastedChunks, pastedSnippet } from './pasted.ts';

/** Long enough that the work is not done again for each letter that is typed, or each frame of a drag. */
const PAUSE_MS = 150;

const isPasted = (format: Format): boolean => format === 'paste' || format === 'notebook';
/** These have the figure's code in them, but not Share's. */
export const carriesItself = (format: Format): boolean => isPasted(format) || format === 'file';

const doneIn = <Value>(task: Task<string[], Value>): Value | undefined =>
  task.status === TaskStatus.COMPLETE ? task.value : undefined;

export class Live implements Output {
  // What takes time is made ahead, so that a press can copy or save it at once.
  readonly #pasted;
  readonly #height;
  readonly #page;
  /** Packing takes longer than all the rest, and is the same for any scene. */
  readonly #payloads = new Map<string, string>();

  constructor(private readonly draft: Draft) {
    const task = <Value>(key: () => string | false, make: () => Promise<Value>) =>
      new Task<string[], Value | undefined>(draft, {
        args: () => [key() || ''],
        task: async ([wanted], { signal }) => {
          if (!wanted) return undefined;
          await new Promise((done) => setTimeout(done, PAUSE_MS));
          signal.throwIfAborted();
          return make();
        },
      });
    const whenChosen = (format: Format) => () => draft.choices.format === format && JSON.stringify(draft.shared());
    this.#pasted = task(
      () => isPasted(draft.choices.format) && JSON.stringify(draft.shared()),
      () => this.#paste(),
    );
    this.#height = task(whenChosen('iframe'), () => fittingHeight(draft.stage, draft.shared().attributes));
    this.#page = task(whenChosen('file'), () => pageOf(draft.shared()));
  }

  async #paste(): Promise<string> {
    const shared = this.draft.shared();
    const chunks = pastedChunks(shared);
    const payload = this.#payloads.get(chunks.join()) ?? (await packed(chunks));
    this.#payloads.set(chunks.join(), payload);
    return pastedSnippet(shared, payload, words[shared.language].needsScripts);
  }

  #lesson(folder: string): string {
    const { language, theme } = this.draft.choices;
    const { id } = this.draft.setup;
    const topic = id in TOPICS ? TOPICS[id as keyof typeof TOPICS][language] : this.draft.preview.summary?.title;
    const about = { language, theme: lessonTheme(theme), title: `Likelihood Lab: ${topic}` };
    return lessonSnippet(folder, id, { ...about, open: words[language].openLesson });
  }

  /** From where this page came, which is the same lesson, and never from an address that was only typed. */
  result(): unknown {
    if (this.draft.choices.format !== 'lesson' || !served || !isWeb(served)) return undefined;
    return unsafeHTML(this.#lesson(served));
  }

  #snippet(): string | undefined {
    const { format, language } = this.draft.choices;
    const [shared, home, w] = [this.draft.shared(), publicHome(), words[language]];
    // The preview has no title until it is drawn, or while it is at fault.
    if (!shared.title) return undefined;
    if (isPasted(format)) {
      const snippet = doneIn(this.#pasted);
      return snippet && format === 'notebook' ? notebookCell(snippet) : snippet;
    }
    if (!home) return undefined;
    if (format === 'link') return link(home, shared);
    if (format === 'script') return scriptSnippet(home, shared, w.open);
    if (format === 'lesson') return this.#lesson(home);
    const height = doneIn(this.#height);
    return height ? iframeSnippet(home, shared, height, w.open) : undefined;
  }

  #product(): unknown {
    const { draft } = this;
    const [{ language }, { format }, w] = [draft, draft.choices, words[draft.language]];
    if (format === 'file') {
      const page = draft.shared().title && doneIn(this.#page);
      const name = fileName(draft.setup.id, draft.shared().attributes);
      const file = { name, format: 'html', content: page ? () => page : undefined } as const;
      return html`<div class="actions">${saveButton(w.saveHtml, file, language, true)}</div>`;
    }
    const [snippet, name] = [this.#snippet(), w.formats[format]];
    if (!isPasted(format))
      return [homeField(w, () => draft.requestUpdate()), publicHome() && snippetBox(snippet, { name, language })];
    const size =
      snippet && html`<span class="muted size">${short(Math.ceil(new Blob([snippet]).size / 1000))} kB</span>`;
    return snippetBox(snippet, { name, language, actions: size });
  }

  form(): unknown {
    if (this.draft.preview.summary?.pictureOnly && this.draft.choices.format !== 'lesson') return nothing;
    const failed = [this.#pasted, this.#height, this.#page].some(({ status }) => status === TaskStatus.ERROR);
    return [
      this.#product(),
      failed ? html`<p class="wrong" role="alert">${words[this.draft.language].failed}</p>` : nothing,
    ];
  }
}
