import { html, nothing } from 'lit-html';
import { rich } from '../text/markup.ts';

/** An entry is false where its mark is not on show. */
export function legend(...entries: ([swatch: string, text: string] | false | undefined)[]): unknown {
  const items = entries.flatMap((entry) =>
    entry ? html`<li><i class="swatch ${entry[0]}"></i><span>${rich(entry[1])}</span></li>` : [],
  );
  return items.length > 0 ? html`<ul class="legend">${items}</ul>` : nothing;
}
