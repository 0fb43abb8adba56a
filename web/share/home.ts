// Asks for the public address, where readers could not reach the one that the page came from.
import { home } from 'virtual:chunks';
import { html, nothing, type TemplateResult } from 'lit-html';
import { isPublic, isWeb, readAddress } from './address.ts';
import type { Words } from './words.ts';

/** An answer serves every figure until the page is closed. It is not stored. */
let typed = '';

const served = home && isPublic(home) ? home : undefined;

export const publicHome = (): string | undefined => served ?? readAddress(typed);

export function homeField(w: Words, onChange: () => void): TemplateResult | typeof nothing {
  if (served) return nothing;
  function use(text: string): void {
    typed = text;
    onChange();
  }
  const address = publicHome();
  const refused = typed.trim() !== '' && !address;
  const remark = refused ? w.badAddress : address && !isPublic(address) ? w.localAddress : '';
  return html`<div class="home">
    <p id="unreachable">${w.unreachable}</p>
    <input type="text" inputmode="url" autocomplete="off" autocapitalize="off" spellcheck="false" placeholder="https://"
      aria-label=${w.address} aria-describedby="unreachable remark" aria-invalid=${refused} .value=${typed}
      @input=${(event: Event) => use((event.target as HTMLInputElement).value)} />
    <p id="remark" class=${refused ? 'wrong' : 'muted'}>${remark}</p>
    ${!typed && home && isWeb(home) ? html`<button type="button" class="plain" @click=${() => use(home ?? '')}>${w.useLocal}</button>` : nothing}
  </div>`;
}
