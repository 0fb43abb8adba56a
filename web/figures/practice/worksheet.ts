// A seeded sheet of exercises, and its answer key.

import { html, nothing, render, type TemplateResult } from 'lit-html';
import { button, caption, cluster, row } from '../../controls/buttons.ts';
import { inApp } from '../../controls/in-app.ts';
import { numberBox } from '../../controls/number-box.ts';
import { printAlone } from '../../controls/print.ts';
import type { ViewContext } from '../../figure-kit/figure.ts';
import { quantitiesOf } from '../../figure-kit/quantities.ts';
import { givensOf, wordsOf } from '../../practice/texts.ts';
import { freshSeed } from '../../state/fields.ts';
import { fixed, short } from '../../text/format.ts';
import { covered, fullName } from './lesson-set.ts';
import { sheetPlan } from './plans.ts';
import { fields, type State } from './state.ts';
import { words } from './words.ts';

/** Letters would be taken for models A and B, and plain digits for classes or answers. */
const labelled = (option: unknown, place: number): TemplateResult =>
  html`<span class="option"><span>${'①②③④'.charAt(place)}</span><span>${option}</span></span>`;

function paper({ lab, state, language }: ViewContext<State>, answers: boolean): TemplateResult {
  const w = words[language];
  const topics = covered(state);
  const items = sheetPlan(lab, { ...state, topics }, givensOf).map(({ kind, seed }) => {
    const exercise = lab.exercise(kind.name, seed);
    const texts = wordsOf(kind, exercise, language);
    if (answers) {
      const answer =
        kind.sort === 'compute'
          ? fixed(exercise.answer)
          : labelled(kind.sort === 'line' ? '' : texts.options[exercise.answer], exercise.answer);
      return html`<li><p class="term">${answer}</p><p>${kind.sort === 'line' ? w.shouldRead : ''} ${texts.solution}</p></li>`;
    }
    const options = html`<ol>${texts.options.map((text, i) => html`<li>${labelled(text, i)}</li>`)}</ol>`;
    return html`<li><p>${texts.ask} ${kind.sort === 'line' ? w.oneFalse : ''}</p>${kind.sort === 'compute' ? html`<div class="blank"></div>` : options}</li>`;
  });
  return html`<div class="paper">
    <h2>Likelihood Lab: ${answers ? w.key : w.worksheet}</h2>
    <p class="kicker"><span>${fullName(topics, language)}, ${w.sheet} ${short(state.sheet)}. ${answers ? '' : w.decimals}</span>
      <span>${answers ? '' : `${w.name}: ${'_'.repeat(16)}`}</span></p>
    <ol>${items}</ol></div>`;
}

export function worksheet(context: ViewContext<State>, element: HTMLElement): TemplateResult {
  const { set, language } = context;
  const w = words[language];
  const quantity = quantitiesOf(context, fields);
  function print(answers: boolean): void {
    const holder = document.createElement('div');
    const root = holder.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = [...(element.shadowRoot?.adoptedStyleSheets ?? [])];
    render(html`<div class="figure page" lang=${language} data-theme="light">${paper(context, answers)}</div>`, root);
    printAlone(holder);
  }
  const boxes = (['questions', 'sheet'] as const).map((key) => [
    caption(w[key]),
    numberBox(quantity(key, w[key], 'data'), language),
  ]);
  return html`<div class="report">
    <div class="controls live-only">${row(cluster(boxes))}</div>
    <div class="actions">${button(w.printSheet, () => print(false), { primary: true })}${button(w.printKey, () => print(true))}
      ${button(w.newSheet, () => set({ sheet: freshSeed(999) }))}</div>
    ${inApp() ? html`<p class="aside live-only">${w.noPrinting}</p>` : nothing}
    <div class="proof" tabindex="0">${paper(context, false)}</div></div>`;
}
