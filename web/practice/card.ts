// One exercise: the question, a place for the answer, and what follows from it.
import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { live } from 'lit-html/directives/live.js';
import { button } from '../controls/buttons.ts';
import { keepInStep } from '../controls/nested.ts';
import { fixed, short } from '../text/format.ts';
import type { Language } from '../text/language.ts';
import type { Attempt } from './attempt.ts';
import type { Reading } from './expression.ts';
import { wordsOf } from './texts.ts';
import { words } from './words.ts';

export interface Setting {
  language: Language;
  theme: string;
  /** What stands beside the sort, such as "2 / 15". */
  place: string;
  redraw(): void;
  next: [text: string, go: () => void];
}

type Texts = ReturnType<typeof wordsOf>;

function withValue({ text, value }: Reading): string {
  if (/^−?[\d.]+$/.test(text)) return text;
  return `${text} ${Math.abs(Number(value.toFixed(4)) - value) < 1e-12 ? '=' : '≈'}\u00a0${short(value)}`;
}

/** How the typed answer is being read. Choosing among several readings puts that one in the box. */
function readingNote(
  { readings, typed, finished }: Attempt,
  language: Language,
  type: (text: string) => void,
): unknown {
  const w = words[language];
  const [first, second] = typeof readings === 'string' ? [] : readings;
  if (!first || withValue(first) === typed.trim().replace('-', '−')) return w.precision;
  if (!second) return html`${w.readAs} <span class="reading">${withValue(first)}</span>`;
  const choose = (reading: Reading) => (event: Event) => {
    (event.target as Element).closest('.card')?.querySelector('input')?.focus();
    type(reading.text);
  };
  const choices = (readings as Reading[]).map(
    (each) =>
      html`<button type="button" class="reading" ?disabled=${finished} @click=${choose(each)}>${withValue(each)}</button>`,
  );
  return html`${w.readings}<span class="readings">${choices}</span>`;
}

function responseField(attempt: Attempt, texts: Texts, language: Language, redraw: () => void): unknown {
  const { kind, exercise, finished } = attempt;
  const w = words[language];
  if (kind.sort === 'drag') return html`<p class="aside">${w.within(short(exercise.tolerance))}</p>`;
  if (kind.sort === 'compute') {
    const type = (text: string): void => {
      attempt.type(text);
      redraw();
    };
    const onInput = (event: Event): void => type((event.target as HTMLInputElement).value);
    // A decimal keypad has no minus sign on some phones.
    return html`<input class="typed" type="text" autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="done"
        aria-label=${w.answer} aria-describedby="precision" placeholder=${w.answer} ?readonly=${finished} .value=${live(attempt.typed)} @input=${onInput} />
      <p class="aside" id="precision">${readingNote(attempt, language, type)}</p>`;
  }
  const options = texts.options.map((text, i) => {
    const choose = (): void => {
      attempt.chosen = i;
      redraw();
    };
    // In a derivation the answer is the false line, which must not look approved.
    const [role, tag] = kind.sort === 'line' ? ['wrong', w.falseLine] : ['truth', '✓'];
    const revealed = finished && i === exercise.answer;
    return html`<label class=${revealed ? `choice answer is-${role}` : 'choice'}>
      <input type="radio" name="choice" ?disabled=${finished} .checked=${attempt.chosen === i} @change=${choose} /><span>${text}</span>
      ${revealed ? html`<b class="tag ${role}">${tag}</b>` : nothing}</label>`;
  });
  return html`<div class="choices" role="radiogroup" aria-label=${w.answer}>${options}</div>`;
}

function verdict({ kind, feedback }: Attempt, texts: Texts, language: Language): unknown {
  const w = words[language];
  if (!feedback) return nothing;
  if (typeof feedback === 'string') return w.notMarked[feedback];
  if (feedback.verdict === 'close') return w.close;
  if (feedback.verdict === 'right') return html`<span class="truth term">✓ ${w.right}</span>`;
  const remarks = { compute: '', predict: '', line: w.trueLine, drag: w.reads(fixed(feedback.reading)) };
  return html`<span class="wrong term">✗ ${w.wrong}</span> ${feedback.slip ? texts.slip(feedback.slip) : remarks[kind.sort]}`;
}

/** Focus follows the work: to a new question, or to the leading button when the one in use has gone. */
function followFocus({ currentTarget }: Event): void {
  const root = (currentTarget as Element).getRootNode() as ShadowRoot;
  const question = root.querySelector('.question');
  requestAnimationFrame(() => {
    const now = root.querySelector<HTMLElement>('.question');
    if (now && now !== question) now.focus();
    else if (root.activeElement?.matches(':disabled') ?? document.activeElement === document.body)
      (root.querySelector<HTMLElement>('.actions button') ?? root.querySelector('button'))?.focus();
  });
}

/** Check turns into Next, so a double click would skip the verdict. */
function onceOnly(event: MouseEvent): void {
  if (event.detail > 1 && (event.target as Element).closest('.primary')) event.stopPropagation();
  else followFocus(event);
}

export function card(attempt: Attempt, { language, theme, place, redraw, next }: Setting): unknown {
  const { kind, exercise, finished, hints, exam, figure } = attempt;
  const w = words[language];
  const texts = wordsOf(kind, exercise, language);
  const then = (act: () => void) => (): void => {
    act();
    redraw();
  };
  keepInStep(figure, { lang: language, theme });
  const unopened = kind.sort === 'drag' && !figure;
  // One button leads all the way, so that the keyboard's focus stays on it.
  const [lead, onLead]: Setting['next'] = finished
    ? next
    : unopened
      ? [w.start, then(() => attempt.showFigure())]
      : [w.check, then(() => attempt.check())];
  function onKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing || finished || event.target instanceof HTMLButtonElement) return;
    followFocus(event);
    onLead();
  }
  const others = finished
    ? [
        figure
          ? ''
          : button(
              w.see,
              then(() => attempt.showFigure()),
            ),
      ]
    : [
        exam
          ? ''
          : button(
              w.hint,
              then(() => attempt.hints++),
              { disabled: hints >= texts.hints.length },
            ),
        button(
          exam ? w.skip : w.solution,
          then(() => attempt.giveUp()),
        ),
      ];
  const stage = figure ? html`<div class="stage ${attempt.bySlider ? 'by-slider' : ''}">${figure}</div>` : nothing;
  return html`<div class="card">
    <p class="kicker"><span>${w.sorts[kind.sort]}</span><span>${place}</span></p>
    ${keyed(attempt, html`<p class="question" tabindex="-1">${texts.ask} ${kind.sort === 'line' ? w.oneFalse : ''}</p>`)}
    <div @keydown=${onKey}>${keyed(attempt, responseField(attempt, texts, language, redraw))}</div>
    <div class="actions" @click=${{ handleEvent: onceOnly, capture: true }}>${button(lead, onLead, { primary: true })}${others}</div>
    <div class="feedback" role="status">
      <p>${verdict(attempt, texts, language)}</p>
      ${finished ? html`<p class="worked">${kind.sort === 'line' ? w.shouldRead : ''} ${texts.solution} ${figure ? texts.figure : nothing}</p>` : texts.hints.slice(0, hints).map((hint) => html`<p class="hint">${hint}</p>`)}
    </div>
    ${stage}
  </div>`;
}
