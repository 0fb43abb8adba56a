// What the learner is told when their progress is not safe.
import { html, nothing } from 'lit-html';
import { type Saveable, saveButton } from '../controls/save.ts';
import { short } from '../text/format.ts';
import type { Language } from '../text/language.ts';
import type { Progress } from './progress.ts';
import { writeRecord } from './record.ts';
import { words } from './words.ts';

/** How many attempts may be at risk before a backup is offered: the first one, and each after it. */
const [FIRST_OFFER, LATER_OFFERS] = [3, 10];

export const backupOf = (progress: Progress): Saveable => ({
  name: 'likelihood-lab-progress',
  format: 'json',
  content: () => writeRecord(progress.contents),
  onSaved: () => progress.noteBackup(),
});

/** With `eager`, a backup is offered for even one attempt. */
export function savingNote(progress: Progress, language: Language, eager = false): unknown {
  const w = words[language];
  const { saving, lasting, backedUp, justBackedUp, elsewhere, entries } = progress;
  if (saving !== 'saved')
    return html`<p class=${saving === 'embedded' ? 'aside' : 'aside wrong'}>${w.saving[saving]}</p>`;
  const atRisk = lasting === false ? entries.length - backedUp : 0;
  const offered = justBackedUp || atRisk >= (eager ? 1 : backedUp > 0 ? LATER_OFFERS : FIRST_OFFER);
  return html`${elsewhere ? html`<p class="keeping">${w.elsewhere(`${location.hostname}:${elsewhere}`)}</p>` : nothing}
    ${
      offered
        ? html`<div class="keeping actions"><p role="status">${justBackedUp ? w.backedUp : w.atRisk(short(atRisk))}</p>
          ${saveButton(w.backUp, backupOf(progress), language)}</div>`
        : nothing
    }`;
}
