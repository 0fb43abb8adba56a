import { html, type TemplateResult } from 'lit-html';
import type { Language } from '../text/language.ts';
import { copyButton, copyText } from './copy.ts';

/** Lines of code that fold away, with a button that copies them. */
export function codeBlock(name: string, code: string, language: Language): TemplateResult {
  const copy = (pressed: Element): Promise<unknown> =>
    copyText(code, () => getSelection()?.selectAllChildren(pressed.previousElementSibling as Element));
  return html`<details class="code"><summary>${name}</summary>
    <pre tabindex="0" translate="no">${code}</pre>
    ${copyButton(copy, language, { name })}
  </details>`;
}
