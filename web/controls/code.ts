import { html, type TemplateResult } from 'lit';
import type { Language } from '../text/language.ts';

const WORDS = {
  en: { copy: 'Copy', copied: 'Copied', selected: 'Selected' },
  ko: { copy: '복사', copied: '복사됨', selected: '선택됨' },
};

/** Lines of code that fold away, with a button that copies them. */
export function codeBlock(name: string, code: string, language: Language): TemplateResult {
  const w = WORDS[language];
  async function copy(event: Event): Promise<void> {
    const block = (event.currentTarget as Element).parentElement as Element;
    const say = (text: string): void => block.querySelector('output')?.replaceChildren(text);
    try {
      await navigator.clipboard.writeText(code);
      say(w.copied);
    } catch {
      // Plain http and some frames have no clipboard, so the reader copies by hand.
      getSelection()?.selectAllChildren(block.querySelector('pre') as Element);
      say(w.selected);
    }
    setTimeout(() => say(''), 2000);
  }
  return html`<details class="code"><summary>${name}</summary>
    <pre tabindex="0" translate="no">${code}</pre>
    <button type="button" aria-label="${w.copy}: ${name}" @click=${copy}>${w.copy}</button> <output></output>
  </details>`;
}
