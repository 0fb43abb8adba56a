// A test's result, and the learner's progress.

import { home } from 'virtual:chunks';
import { html, nothing, type TemplateResult } from 'lit-html';
import { createRef, ref } from 'lit-html/directives/ref.js';
import { button } from '../../controls/buttons.ts';
import { filePicker } from '../../controls/picker.ts';
import { copyAsText, saveButton } from '../../controls/save.ts';
import { table } from '../../figure-kit/table.ts';
import type { Attempt } from '../../practice/attempt.ts';
import { backupOf } from '../../practice/keeping.ts';
import { readRecord } from '../../practice/record.ts';
import type { Schedule } from '../../practice/schedule.ts';
import { percent, short } from '../../text/format.ts';
import type { Language } from '../../text/language.ts';
import type { Sitting } from './sitting.ts';
import { words } from './words.ts';

const LARGEST_IMPORT = 20e6;

function lessonLink(topic: string, language: Language): unknown {
  const w = words[language];
  const label = w.rereadTopic(w.topics[topic] ?? topic);
  // In the course, the contents know each lesson's address.
  const own = document.querySelector<HTMLAnchorElement>(`#menu a[data-lesson="${topic}"]`);
  if (own) return html`<a href=${own.href} aria-label=${label}>${w.reread}</a>`;
  return home
    ? html`<a href="${home}${language}/${topic}.html" target="_blank" aria-label=${label}>${w.reread}</a>`
    : '';
}

export function testReport(
  attempts: Attempt[],
  topics: string[],
  language: Language,
  again: () => void,
  practise: (topic: string) => void,
): TemplateResult {
  const w = words[language];
  const rows = topics.map((topic) => {
    const right = attempts.some(({ kind, result }) => kind.topic === topic && result === 'right');
    const outcome = html`<span class=${right ? 'truth' : 'wrong term'}>${w.results[right ? 'right' : 'wrong']}</span>`;
    const name = w.topics[topic];
    const retry = button(w.modes.practice, () => practise(topic), { name: `${w.modes.practice}: ${name}` });
    return [name, outcome, right ? '' : html`<span class="remedies">${lessonLink(topic, language)}${retry}</span>`];
  });
  return html`<div class="report">${table([w.topic, w.result, w.remedy], rows)}
    <div class="actions">${button(w.newTest, again, { primary: true })}</div></div>`;
}

/** The text of a file that could be a record. Reading all of a large picture, say, would hold up the page. */
async function textOf(file: Blob): Promise<string> {
  const start = await file.slice(0, 100).text();
  return file.size <= LARGEST_IMPORT && /^\s*(\{|$)/.test(start) ? file.text() : '';
}

export async function importInto(sitting: Sitting, file: Blob): Promise<void> {
  const { progress } = sitting;
  const contents = readRecord(await textOf(file).catch(() => ''));
  const before = progress.entries.length;
  if (typeof contents !== 'string') progress.add(contents);
  sitting.imported = typeof contents === 'string' ? contents : progress.entries.length - before;
  sitting.host.redraw();
}

export function progressReport(sitting: Sitting, { topics }: Schedule, language: Language): TemplateResult {
  const w = words[language];
  const { progress, imported } = sitting;
  const rows = topics.map(({ topic, tried, kinds, mastery }) => {
    const name = w.topics[topic];
    const share = Math.round(100 * mastery) / 100;
    return [
      name,
      `${tried} / ${kinds}`,
      html`<meter value=${share} aria-label="${w.mastery}: ${name}"></meter><span class="share-of">${percent(share)}</span>`,
    ];
  });
  const stored = { name: 'likelihood-lab-stored', format: 'json', content: () => progress.unreadable() } as const;
  const pasted = createRef<HTMLTextAreaElement>();
  const importPasted = (): void => void importInto(sitting, new Blob([pasted.value?.value ?? '']));
  const stuck = progress.saving === 'damaged' || progress.saving === 'newer';
  const outcome = typeof imported === 'number' ? w.imported(short(imported)) : imported && w.badImport[imported];
  return html`<div class="report">${table([w.topic, w.tried, w.mastery], rows)}
    <div class="actions">
      ${saveButton(w.export, backupOf(progress), language)}
      ${filePicker(w.import, ([file]) => file && void importInto(sitting, file))}
      ${stuck ? saveButton(w.saveStored, stored, language) : nothing}
      ${progress.saving === 'damaged' ? button(w.setAside, () => progress.setAside()) : nothing}
    </div>
    <details><summary>${w.byText}</summary><p class="aside">${w.whyText}</p>
      <div class="actions">${copyAsText(backupOf(progress), language)}
        <textarea class="as-text" spellcheck="false" aria-label=${w.pasteHere} placeholder=${w.pasteHere} ${ref(pasted)}></textarea>
        ${button(w.importText, importPasted)}</div></details>
    <p role="status" class=${typeof imported === 'string' ? 'wrong' : ''}>${outcome}</p></div>`;
}
