// A tick box for each part of the figure.
import { load } from 'virtual:chunks';
import { Task } from '@lit/task';
import { nothing, type ReactiveControllerHost } from 'lit-element';
import { menu, toggle } from '../../controls/buttons.ts';
import type { Derivations } from '../../element/downloads.ts';
import { shownParts } from '../../element/shown.ts';
import type { Figure } from '../../figure-kit/figure.ts';
import type { Language } from '../../text/language.ts';
import { partLabels } from '../labels.ts';
import type { Workbench } from '../workbench.ts';
import { choiceRow, row, switchesRow } from './rows.ts';
import { words } from './words.ts';

export class Parts {
  readonly #figure;
  readonly #derivations;

  constructor(
    host: ReactiveControllerHost,
    private readonly bench: Workbench,
    private readonly language: Language,
  ) {
    this.#figure = new Task(host, {
      args: () => [bench.setup.id],
      task: async ([id]) => (await load<{ default: Figure }>(id)).default,
    });
    this.#derivations = new Task(host, {
      args: () => [bench.setup.id],
      task: async ([id]) => (await load<Derivations>('derivations')).listed(id),
    });
  }

  #derivation(): unknown {
    const { choices, choose } = this.bench;
    const w = words[this.language];
    const listed = (this.#derivations.value ?? []).map(({ name, title }) => [name, title[this.language]] as const);
    // Only the full size has room for one.
    const pick = (derivation: string): void => choose({ derivation, ...(derivation && { layout: 'full' }) });
    return listed.length > 0
      ? row(w.derivation, menu(w.derivation, [['', w.none], ...listed], choices.derivation, pick))
      : nothing;
  }

  rows(): unknown {
    const { choices, choose, setup } = this.bench;
    const [figure, w] = [this.#figure.value, words[this.language]];
    if (!figure) return nothing;
    const [all, shown] = [Object.keys(figure.parts), shownParts(figure, choices)];
    const usual = shownParts(figure, { ...choices, show: [] });
    const tick = (part: string): unknown =>
      toggle(
        partLabels[setup.id]?.[part]?.[this.language] ?? part,
        shown.includes(part),
        (on) => {
          const show = all.filter((each) => (each === part ? on : shown.includes(each)));
          const isUsual = show.length === usual.length && show.every((each) => usual.includes(each));
          choose({ show: isUsual ? [] : show });
        },
        // An empty list would mean all of them.
        shown.length === 1 && shown.includes(part),
      );
    const layout = choices.layout === 'compact' ? 'compact' : 'full';
    return [
      choiceRow(w.size, w.sizes, layout, (chosen) =>
        choose({ layout: chosen, ...(chosen === 'compact' && { derivation: '' }) }),
      ),
      this.#derivation(),
      Object.entries(w.kinds).map(([kind, name]) =>
        switchesRow(name, all.filter((part) => figure.parts[part] === kind).map(tick)),
      ),
    ];
  }
}
