// Snippets that tie the author's prose to the figure: a number that follows it, and a link that moves it.
import { html, nothing } from 'lit-html';
import { button, menu, toggle } from '../../controls/buttons.ts';
import { type AnyState, alike, fieldsIn } from '../../state/declaration.ts';
import type { Language } from '../../text/language.ts';
import type { Attributes } from '../draft.ts';
import { readingLabels } from '../labels.ts';
import { snippetBox } from '../snippet-box.ts';
import { readingSnippet, sceneSnippet } from '../snippets.ts';
import type { Workbench } from '../workbench.ts';
import { row, textRow } from './rows.ts';
import { words } from './words.ts';

export class Ties {
  #reading = '';
  #text = '';
  #typedId = '';
  /** Unlike any other in the post. */
  readonly #spareId: string;
  /** Each link names what the links before it have changed, so that they can be pressed in any order. */
  readonly #linked = new Set<string>();

  constructor(
    private readonly bench: Workbench,
    private readonly language: Language,
  ) {
    this.#spareId = bench.choices.id || `${bench.setup.id}-${Math.random().toString(36).slice(2, 6)}`;
  }

  #tie(on: boolean): void {
    this.#finish();
    this.#typedId = '';
    this.bench.choose({ id: on ? this.#spareId : '' });
  }

  readonly #name = (typed: string): void => {
    this.#typedId = typed;
    this.bench.choose({ id: typed.trim().replace(/\s+/g, '-') || this.#spareId });
  };

  #changed(opening: AnyState): string[] {
    const { state } = this.bench.preview;
    return Object.keys(state).filter((name) => !alike(state[name], opening[name]));
  }

  readonly #finish = (): void => {
    const { opening } = this.bench;
    for (const name of opening ? this.#changed(opening) : []) this.#linked.add(name);
    this.bench.comeBack();
  };

  #number(): unknown {
    const { choices, preview, setup, changed } = this.bench;
    const [{ readings }, w] = [preview, words[this.language]];
    const options = Object.entries(readingLabels[setup.id] ?? {})
      .filter(([name]) => name in readings)
      .map(([name, label]) => [name, `${readings[name]} · ${label[this.language]}`] as const);
    const [name] = options.find(([each]) => each === this.#reading) ?? options[0] ?? [];
    if (!name) return nothing;
    const pick = (chosen: string): void => {
      this.#reading = chosen;
      changed();
    };
    const snippet = readingSnippet(choices.id, name, readings[name] ?? '');
    return html`<div class="tie">${row(w.number, menu(w.number, options, name, pick))}
      ${snippetBox(snippet, { name: w.numberSnippet, language: this.language, rows: 2 })}</div>`;
  }

  #link(): unknown {
    const { bench, language } = this;
    const { opening, choices, preview, setup } = bench;
    const w = words[language];
    const begin = (): void => {
      bench.opening = preview.state;
      bench.changed();
    };
    if (!opening) return html`<div class="tie"><div class="actions">${button(w.makeLink, begin)}</div></div>`;
    const { state } = preview;
    const names = [...this.#linked, ...this.#changed(opening)];
    const scene = Object.entries(fieldsIn(setup.declaration, state))
      // It names what can be dragged too, so that it gives this scene whatever the reader has done.
      .filter(([name, { between }]) => (names.includes(name) || between) && state[name] !== null)
      .filter(([name]) => !setup.declaration.history?.includes(name))
      .map(([name, { print = String }]): Attributes[number] => [name, print(state[name])]);
    const type = (text: string): void => {
      this.#text = text;
      bench.changed();
    };
    const snippet = sceneSnippet(choices.id, scene, this.#text.trim() || w.linkExample);
    const box = { name: w.linkSnippet, language, rows: 3, actions: button(w.done, this.#finish) };
    return html`<div class="tie"><p class="muted">${w.moveIt}</p>
      ${textRow(w.linkText, this.#text, type, { example: w.linkExample })}${snippetBox(snippet, box)}</div>`;
  }

  rows(): unknown {
    const isTied = this.bench.choices.id !== '';
    const w = words[this.language];
    const id = textRow(w.id, this.#typedId, this.#name, { example: this.#spareId });
    return [
      html`<p class="muted">${w.tiesHint}</p>`,
      toggle(w.tie, isTied, (on) => this.#tie(on)),
      isTied
        ? [html`<p class="notice">${w.copyAgain}</p>`, id, this.bench.opening ? nothing : this.#number(), this.#link()]
        : nothing,
    ];
  }
}
