// What the author chooses for their readers, in sections.
import { nothing, type ReactiveControllerHost } from 'lit-element';
import { toggle } from '../../controls/buttons.ts';
import { CONTROLS, LONGEST_CAPTION, LONGEST_HEADING } from '../../element/options.ts';
import type { Language } from '../../text/language.ts';
import { lessonTheme } from '../lesson-snippet.ts';
import { carriesItself } from '../live/output.ts';
import type { Workbench } from '../workbench.ts';
import { colourRows } from './colours.ts';
import { Parts } from './parts.ts';
import { choiceRow, section, switchesRow, textRow } from './rows.ts';
import { Ties } from './ties.ts';
import { Values } from './values.ts';
import { words } from './words.ts';

const LANGUAGES = { en: 'English', ko: '한국어' };

export class Editor {
  readonly #values;
  readonly #parts;
  readonly #ties;

  constructor(
    host: ReactiveControllerHost,
    private readonly bench: Workbench,
    private readonly language: Language,
  ) {
    this.#values = new Values(bench, language);
    this.#parts = new Parts(host, bench, language);
    this.#ties = new Ties(bench, language);
  }

  /** Why nothing can be shared yet: it would lack something that the author has typed. */
  get hindrance(): string | undefined {
    const { faulty } = this.#values;
    const isHindered = faulty.length > 0 && this.bench.choices.format !== 'lesson';
    return isHindered ? words[this.language].mendFirst(faulty.join(', ')) : undefined;
  }

  #controls(): unknown {
    const { choices, choose } = this.bench;
    const w = words[this.language];
    const switches = CONTROLS.filter((name) => name !== 'share' || !carriesItself(choices.format)).map((name) =>
      toggle(w.controlNames[name], choices.controls.includes(name), (on) =>
        choose({ controls: CONTROLS.filter((each) => (each === name ? on : choices.controls.includes(each))) }),
      ),
    );
    return switchesRow(w.controls, switches);
  }

  view(): unknown {
    const { choices, choose } = this.bench;
    const w = words[this.language];
    const language = choiceRow(w.language, LANGUAGES, choices.language, (language) => choose({ language }));
    const theme = choiceRow(w.theme, w.themes, choices.theme, (theme) => choose({ theme }));
    const { format } = choices;
    if (format === 'lesson') {
      const { auto: _, ...fixed } = w.themes;
      const lightOrDark = choiceRow(w.theme, fixed, lessonTheme(choices.theme), (theme) => choose({ theme }));
      return section(w.look, [language, lightOrDark], true);
    }

    const texts = [
      textRow(w.heading, choices.heading, (heading) => choose({ heading }), { longest: LONGEST_HEADING }),
      textRow(w.caption, choices.caption, (caption) => choose({ caption }), { longest: LONGEST_CAPTION }),
    ];
    const values = this.#values.rows();
    const isLive = format !== 'picture' && format !== 'gif';
    return [
      section(w.words, [texts, language], true),
      values.length > 0 ? section(w.values, values, true) : nothing,
      section(w.parts, this.#parts.rows()),
      section(isLive ? w.lookAndControls : w.look, [
        theme,
        colourRows(this.bench, w),
        isLive ? this.#controls() : nothing,
      ]),
      // Prose can reach a figure only on its own page.
      format === 'paste' || format === 'script' ? section(w.ties, this.#ties.rows()) : nothing,
    ];
  }
}
