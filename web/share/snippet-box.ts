import { html, type TemplateResult } from 'lit-html';
import { createRef, ref } from 'lit-html/directives/ref.js';
import { copyButton, copyText } from '../controls/copy.ts';
import type { Language } from '../text/language.ts';
import { words } from './words.ts';

const LONG = 20_000;
/** Laying out more than this would hold up the page, so the box shows only the start. */
const TOO_LONG = 250_000;
const START = 2000;

interface Box {
  name: string;
  language: Language;
  rows?: number;
  /** More buttons, beside Copy. */
  actions?: unknown;
}

/** Text to paste into a post, with its Copy button. With none, it is still being made. */
export function snippetBox(snippet: string | undefined, { name, language, rows = 4, actions }: Box): TemplateResult {
  const area = createRef<HTMLTextAreaElement>();
  const select = (): void => area.value?.select();
  // Breaking a packed figure into lines would hold up the page.
  const isLong = (snippet?.length ?? 0) > LONG;
  const isCut = snippet !== undefined && snippet.length > TOO_LONG;
  function copyWhole(event: ClipboardEvent): void {
    if (!isCut) return;
    event.clipboardData?.setData('text/plain', snippet);
    event.preventDefault();
  }
  const copy = snippet ? () => copyText(snippet, select) : undefined;
  return html`<textarea readonly rows=${rows} spellcheck="false" translate="no" aria-label=${name} ${ref(area)}
      placeholder=${words[language].working} .value=${isCut ? `${snippet.slice(0, START)}…` : (snippet ?? '')}
      wrap=${isLong ? 'off' : 'soft'} @focus=${select} @copy=${copyWhole}></textarea>
    <div class="actions">${copyButton(copy, language, { primary: true })}${actions}</div>`;
}
