import { html, nothing, type TemplateResult } from 'lit-html';
import { group, isEmpty } from '../controls/buttons.ts';
import type { View } from '../figure-kit/figure.ts';
import type { Language } from '../text/language.ts';
import { rich } from '../text/markup.ts';
import { words } from './words.ts';

const ICONS = {
  reset: 'M2.6 6.2A5.7 5.7 0 1 1 2.5 9.6M2.2 2.6v3.8H6',
  share: 'M8 10V1.8M5 4.6l3-3 3 3M2.5 8.5v5.5h11V8.5',
};

const action = (name: keyof typeof ICONS, language: Language, onPress: () => void): TemplateResult =>
  html`<button type="button" class="quiet ${name}" @click=${onPress}>
    <svg viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[name]} /></svg>${words[language][name]}
  </button>`;

export const heading = (
  title: string,
  isOwn: boolean,
  language: Language,
  onReset: (() => void) | undefined,
): TemplateResult =>
  html`<div class="heading"><span class="title" dir=${isOwn ? 'auto' : nothing}>${title}</span>${onReset && action('reset', language, onReset)}</div>`;

/** The sentence follows the controls, so that a change in its length never moves a control under the finger. */
export function body(
  { plot, legend, formula, controls, sentence, extra, onFiles }: View,
  shows: (part: string) => boolean,
): TemplateResult {
  function onDrag(event: DragEvent): void {
    if (!onFiles || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    (event.currentTarget as Element).classList.toggle('receiving', event.type === 'dragover');
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
  }
  return html`<div class="body" @dragover=${onDrag} @dragleave=${onDrag} @drop=${onDrag}>
    ${group('plot', [plot ?? nothing, shows('legend') && legend ? legend : nothing])}
    ${group('formulas', formula)}
    ${group('controls', controls)}
    ${shows('sentence') ? html`<p class="sentence">${rich(sentence)}</p>` : nothing}
    ${isEmpty(extra) ? nothing : extra}
  </div>`;
}

export function footer(
  caption: string,
  credit: string | undefined,
  language: Language,
  actions: Partial<Record<keyof typeof ICONS, () => void>>,
): TemplateResult {
  const buttons = Object.entries(actions).map(([name, act]) => action(name as keyof typeof ICONS, language, act));
  // Without a heading of its own, a figure has one line for its credit.
  const whole = actions.share && !actions.reset;
  return html`${caption ? html`<p class="caption" dir="auto">${caption}</p>` : nothing}
    <div class="footer">${credit ? html`<p class="credit" title=${whole ? nothing : credit}>${credit}</p>` : nothing}${buttons}</div>`;
}
