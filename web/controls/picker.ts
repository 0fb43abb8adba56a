import { html, type TemplateResult } from 'lit-html';

/** A link that opens the file chooser. The same file can be chosen twice running. */
export function filePicker(text: string, onFiles: (files: File[]) => void, multiple = false): TemplateResult {
  function onChange(event: Event): void {
    const input = event.target as HTMLInputElement;
    onFiles([...(input.files ?? [])]);
    input.value = '';
  }
  return html`<label class="picker"><input type="file" ?multiple=${multiple} @change=${onChange} />${text}</label>`;
}
