import { html, nothing, type TemplateResult } from 'lit-html';
import { createRef, ref } from 'lit-html/directives/ref.js';
import type { Language } from '../text/language.ts';
import { button } from './buttons.ts';
import { copyButton, copyText } from './copy.ts';
import { inApp } from './in-app.ts';

const WORDS = {
  en: {
    cannot: 'The browser inside this app often cannot save files.',
    text: 'Copy the text instead, and paste it into a note or a message to yourself.',
    picture: 'Press and hold the picture to save it, or open this page in Safari or Chrome from the app’s menu.',
    other: 'Open this page in Safari or Chrome, from the app’s menu.',
    copy: 'Copy as text',
    send: 'Send to an app',
    anyway: 'Try to save anyway',
  },
  ko: {
    cannot: '앱 안의 브라우저에서는 파일이 저장되지 않을 때가 많습니다.',
    text: '대신 텍스트로 복사해서 메모나 ‘나와의 채팅’에 붙여 넣으세요.',
    picture: '그림을 길게 눌러 저장하거나, 앱 메뉴에서 ‘다른 브라우저로 열기’를 고르세요.',
    other: '앱 메뉴에서 ‘다른 브라우저로 열기’를 고르세요.',
    copy: '텍스트로 복사',
    send: '다른 앱으로 보내기',
    anyway: '그래도 저장해 보기',
  },
};

/** Each format's media type, and what can be done with it where it cannot be saved. */
const FORMATS = {
  json: ['application/json', 'text'],
  csv: ['text/csv', 'text'],
  png: ['image/png', 'picture'],
  gif: ['image/gif', 'picture'],
  svg: ['image/svg+xml', 'other'],
  html: ['text/html', 'other'],
  bytes: ['application/octet-stream', 'other'],
} as const;

export interface Saveable {
  /** The format is added to it, unless that is `bytes`. */
  name: string;
  format: keyof typeof FORMATS;
  /** Text for JSON and CSV. With none, the file is not ready. */
  content: (() => string | Blob) | undefined;
  onSaved?(): void;
}

function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Copies a file's text. Where there is no clipboard, it shows the text to be copied by hand. */
export function copyAsText({ content, onSaved }: Saveable, language: Language): TemplateResult {
  const area = createRef<HTMLTextAreaElement>();
  const label = WORDS[language].copy;
  async function copy(): Promise<unknown> {
    const value = String(content?.());
    const show = (): void => area.value && Object.assign(area.value, { value, hidden: false }).select();
    const outcome = await copyText(value, show);
    if (outcome === 'copied') onSaved?.();
    return outcome;
  }
  return html`${copyButton(copy, language, { text: label })}
    <textarea class="as-text" readonly hidden aria-label=${label} ${ref(area)} @copy=${onSaved}></textarea>`;
}

/** A button that saves a file. Inside an app, where that may fail unseen, it says so and offers other ways. */
export function saveButton(text: string, saveable: Saveable, language: Language, primary = false): TemplateResult {
  const { name, format, content, onSaved } = saveable;
  const [type, instead] = FORMATS[format];
  const wholeName = format === 'bytes' ? name : `${name}.${format}`;
  const fileOf = (part = content?.() ?? ''): File => new File([part], wholeName, { type });
  const options = { disabled: !content, primary };
  function save(): void {
    download(fileOf());
    onSaved?.();
  }
  if (!inApp()) return button(text, save, options);

  const w = WORDS[language];
  const ways = createRef<HTMLElement>();
  // Closing the share sheet rejects too, and the other ways are still on show.
  const send = (): void => void navigator.share({ files: [fileOf()] }).then(onSaved, () => {});
  return html`${button(text, () => ways.value?.toggleAttribute('hidden'), options)}
    <div class="other-ways" role="alert" hidden ${ref(ways)}><p>${w.cannot} ${w[instead]}</p>
      ${instead === 'text' ? copyAsText(saveable, language) : nothing}
      ${navigator.canShare?.({ files: [fileOf('')] }) ? button(w.send, send, { disabled: !content }) : nothing}
      ${button(w.anyway, () => download(fileOf()), { disabled: !content })}</div>`;
}
