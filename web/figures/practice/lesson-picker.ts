// The choice of lessons, which folds to one line.
import { html, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { live } from 'lit-html/directives/live.js';
import { createRef, ref } from 'lit-html/directives/ref.js';
import { button } from '../../controls/buttons.ts';
import type { Topic } from '../../practice/topic-ids.ts';
import { CHAPTERS, TOPICS } from '../../practice/topics.ts';
import { covered, picked, picking, shortName } from './lesson-set.ts';
import type { Context } from './parts.ts';
import { words } from './words.ts';

const tick = (look: string, label: unknown, on: boolean, onChange: () => void, partly = false): TemplateResult =>
  html`<label class=${look}><input type="checkbox" .checked=${live(on)} .indeterminate=${live(partly)} @change=${onChange} /><span>${label}</span></label>`;

/** The whole course starts with no lesson ticked, so that one tap picks a chapter rather than dropping it. */
export function lessonPicker({ state, set, language }: Context): unknown {
  const w = words[language];
  const ticked = picked(state);
  const isTicked = (id: Topic): boolean => ticked.includes(id);
  const choose = (lessons: Topic[]): void => set(picking(state.mode, lessons));
  const flip = (topics: Topic[]) => (): void =>
    choose(topics.every(isTicked) ? ticked.filter((id) => !topics.includes(id)) : [...ticked, ...topics]);

  const chapters = CHAPTERS.map(({ title, topics }, i) => {
    const whole = topics.every(isTicked);
    const name = html`<span class="number">${w.chapter(i + 1)}</span> ${title[language]}`;
    return html`<div class="chapter" role="group" aria-label=${w.chapter(i + 1)}>
      ${tick('toggle', name, whole, flip(topics), !whole && topics.some(isTicked))}
      <div class="chips">${topics.map((id) => tick('chip', TOPICS[id][language], isTicked(id), flip([id])))}</div></div>`;
  });

  const details = createRef<HTMLDetailsElement>();
  function fold(): void {
    details.value?.removeAttribute('open');
    details.value?.querySelector('summary')?.focus();
  }
  // Each tab starts with it folded.
  return keyed(
    state.mode,
    html`<details class="lessons" ${ref(details)} @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && fold()}>
      <summary><span class="number">${w.covers}</span> <span class="term">${shortName(covered(state), language)}</span></summary>
      <div class="list">${tick('toggle', w.all, ticked.length === 0, () => choose([]))}${chapters}
        <div class="actions">${button(w.done, fold)}</div></div></details>`,
  );
}
