import { html, type TemplateResult } from 'lit-html';
import type { Language } from '../text/language.ts';

const WORDS = {
  en: { copy: 'Copy', copied: 'Copied', selected: 'Selected: copy it by hand', refused: 'Copying is not allowed here' },
  ko: {
    copy: '복사',
    copied: '복사됨',
    selected: '선택했습니다. 직접 복사하세요',
    refused: '여기서는 복사할 수 없습니다',
  },
};

/** Plain http and some frames have no clipboard, so there the text is selected for the reader to copy. */
export async function copyText(text: string, select: () => void): Promise<'copied' | 'selected'> {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    select();
    return 'selected';
  }
}

/** A button that says how copying went. It is disabled while there is nothing to copy. */
export function copyButton(
  copy: ((pressed: Element) => Promise<unknown>) | undefined,
  language: Language,
  { text = WORDS[language].copy, name = '', primary = false } = {},
): TemplateResult {
  const w = WORDS[language];
  async function onPress(event: Event): Promise<void> {
    if (!copy) return;
    const pressed = event.currentTarget as Element;
    const say = (outcome: string): void => pressed.nextElementSibling?.replaceChildren(outcome);
    try {
      say((await copy(pressed)) === 'selected' ? w.selected : w.copied);
    } catch {
      say(w.refused);
    }
    setTimeout(() => say(''), 3000);
  }
  return html`<button type="button" class=${primary ? 'primary' : ''} aria-label=${name ? `${text}: ${name}` : text}
    aria-disabled=${!copy} @click=${onPress}>${text}</button> <output></output>`;
}
