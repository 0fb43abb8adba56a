// What stands in a figure's place when it cannot be drawn. It uses the system's fonts, and so needs no download.
import { html, nothing, type TemplateResult } from 'lit-html';
import { TOO_OLD } from '../loader/too-old.ts';
import type { Language, Localised } from '../text/language.ts';
import type { Failure } from './downloads.ts';

export const FAILURES: Record<Failure, Localised> = {
  old: TOO_OLD,
  wasm: {
    en: 'This figure needs WebAssembly, which could not start here.',
    ko: '이 그림에는 WebAssembly가 필요한데, 여기서는 실행할 수 없습니다.',
  },
  download: { en: 'This figure’s files could not be loaded.', ko: '이 그림의 파일을 불러오지 못했습니다.' },
  broken: { en: 'This scene could not be drawn.', ko: '이 장면을 그리지 못했습니다.' },
};
const RETRY = { en: 'Try again', ko: '다시 시도' };

export const fault = (message: string): TemplateResult =>
  html`<p class="fault" role="alert"><span class="title">Likelihood Lab</span>${message}</p>`;

/** The slot shows the author's fallback content. */
export const failure = (kind: Failure, language: Language, retry: () => void): TemplateResult =>
  html`${fault(FAILURES[kind][language])}<div class="fallback"><slot></slot>
    ${kind === 'download' ? html`<button type="button" @click=${retry}>${RETRY[language]}</button>` : nothing}</div>`;
