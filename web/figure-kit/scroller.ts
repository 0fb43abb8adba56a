import { html } from 'lit-html';
import { styleMap } from 'lit-html/directives/style-map.js';

/** A panel of text cannot be squeezed as a picture can, so in the compact layout it scrolls. */
export const scroller = (height: number | undefined, content: unknown): unknown =>
  height === undefined
    ? content
    : html`<div class="drawing" tabindex="0" style=${styleMap({ maxHeight: `${height}px`, overflow: 'auto' })}>${content}</div>`;
