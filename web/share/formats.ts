import { html, type TemplateResult } from 'lit-html';
import { segments } from '../controls/buttons.ts';
import type { Format, Words } from './words.ts';

const GROUPS = {
  live: ['paste', 'script', 'iframe', 'notebook'],
  still: ['picture', 'gif', 'markdown'],
  page: ['link', 'file', 'lesson'],
} satisfies Record<keyof Words['groups'], Format[]>;

export function formatPicker(chosen: Format, choose: (format: Format) => void, w: Words): TemplateResult {
  const rows = Object.entries(GROUPS).map(([group, formats]) => {
    const name = w.groups[group as keyof typeof GROUPS];
    const options = formats.map((format) => [format, w.formats[format]] as const);
    return html`<span class="muted">${name}</span>${segments(name, options, chosen, choose)}`;
  });
  return html`<div class="formats" role="group" aria-label=${w.format}>${rows}</div>`;
}
