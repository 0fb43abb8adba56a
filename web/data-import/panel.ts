// Where the learner's data comes in, and the controls for how it is read.
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { button, caption, cluster, menu, optionsOf, row, toggle } from '../controls/buttons.ts';
import { filePicker } from '../controls/picker.ts';
import { cached } from '../plot/cached.ts';
import { short } from '../text/format.ts';
import type { Language } from '../text/language.ts';
import { literal } from '../text/markup.ts';
import { isNumeric, isUsable, kindOf, numbersOf } from './columns.ts';
import { gridOf } from './grid.ts';
import { type Intake, SHORT_TEXT } from './intake.ts';
import { pairedFigure } from './pairing.ts';
import { timeOf } from './table/cell.ts';
import type { Column, Table } from './table/index.ts';
import { words } from './words.ts';

const MOST_LISTED = 50;
const HEADER_ROWS = 12;

/** The box is written to only when the input has changed, so that it keeps what is being typed. */
const boxText = (input: Intake['input']): unknown => live(typeof input === 'string' ? input : '');

function textBox(intake: Intake, language: Language): TemplateResult {
  const w = words[language];
  const onInput = (event: Event): void => intake.type((event.target as HTMLTextAreaElement).value);
  // Laying out a million lines would freeze the page, so a long paste is taken as a file.
  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (text.length <= SHORT_TEXT) return;
    event.preventDefault();
    intake.take(new File([text], w.pasted));
  }
  return html`<textarea rows="3" spellcheck="false" autocapitalize="off" aria-label=${w.box} placeholder=${w.placeholder}
      .value=${cached(boxText, intake.input)} @input=${onInput} @paste=${onPaste}></textarea>
    ${filePicker(w.choose, ([file]) => file && intake.take(file))}`;
}

/** What was used, and where reading failed, what was asked for. */
function formatControls(intake: Intake, language: Language): unknown {
  const w = words[language];
  const { table, inEffect, input } = intake;
  const now = { ...inEffect, ...table?.format };
  const pick = <Key extends string>(
    key: 'encoding' | 'separator' | 'decimal' | 'sheet',
    texts: (readonly [Key, string])[],
  ): unknown =>
    cluster(
      caption(w[key]),
      menu<string>(w[key], now[key] ? texts : [['', w.automatic], ...texts], now[key] ?? '', (chosen) =>
        intake.adjust({ [key]: chosen }),
      ),
    );
  const text = table?.format.kind !== 'xlsx';
  const sheets = table?.format.sheets ?? [];
  return row(
    text && typeof input !== 'string' ? pick('encoding', optionsOf(w.encodings)) : '',
    text ? [pick('separator', optionsOf(w.separators)), pick('decimal', optionsOf(w.decimals))] : '',
    sheets.length > 1
      ? pick(
          'sheet',
          sheets.map((name) => [name, name] as const),
        )
      : '',
  );
}

/** Which rows and columns are what. */
function layoutControls(intake: Intake, table: Table | undefined, language: Language): unknown {
  const w = words[language];
  const { transpose = false } = intake.inEffect;
  // Rows that were picked by number are other rows once it is turned.
  const swap = toggle(w.transpose, transpose, (on) =>
    intake.adjust({ transpose: on, header: undefined, include: undefined, list: undefined }),
  );
  if (!table) return row(swap);
  const { format, grid, columns } = table;
  const rows = grid
    .slice(0, HEADER_ROWS)
    .map(({ row: at }) => [String(at), at > 0 ? w.rowNumber(short(at)) : w.ownName] as const);
  const header = String(grid.find(({ role }) => role === 'header')?.row ?? '');
  const setHeader = (at: string): void => intake.adjust({ header: at === '' ? false : Number(at) });
  const isWide = format.list || columns.length > 1 || transpose;
  return row(
    cluster(caption(w.header), menu(w.header, [['', w.noHeader], ...rows], header, setHeader)),
    isWide ? [swap, toggle(w.list, format.list, (list) => intake.adjust({ list }))] : '',
    format.rowNames === undefined ? '' : toggle(w.rowNames, format.rowNames, (rowNames) => intake.adjust({ rowNames })),
  );
}

const nameOf = (column: Column, index: number, language: Language): string =>
  column.name || words[language].column(index + 1);

/** Why columns that look like data are not on offer. */
function unusedColumns(intake: Intake, { columns }: Table, language: Language): unknown[] {
  const w = words[language];
  return columns.flatMap((column, i) => {
    const [name, text = ''] = [nameOf(column, i, language).slice(0, 30), column.unread[0]?.text.slice(0, 30)];
    const kind = kindOf(column);
    if (kind === 'times') {
      return html`<p class="muted">${w.times(name, text)}</p>
        <div class="row answers">${button(literal(w.asNumbers(text, short(timeOf(text)))), () => intake.adjust({ times: true }))}</div>`;
    }
    return kind === 'text' && /^\d/.test(text) ? html`<p class="muted">${w.notNumbers(name, text)}</p>` : [];
  });
}

/** The rows that the reader skipped, and those with no number in a chosen column. */
function leftOut({ column, countColumn, used }: Intake, table: Table, language: Language): unknown {
  const w = words[language];
  const chosen = [column, countColumn ?? -1].flatMap((index) => table.columns[index] ?? []);
  const entries = table.skipped.map(({ row: at, reason, text }) => ({ at, reason: reason[language], text }));
  const count = table.skippedCount + table.rows.length - (used?.rows.length ?? 0);
  const numbers = chosen.map(numbersOf);
  for (let i = 0, found = 0; found < Math.min(MOST_LISTED, count - table.skippedCount) && i < table.rows.length; i++) {
    const lacking = chosen[numbers.findIndex((each) => Number.isNaN(each[i]))];
    if (!lacking) continue;
    const at = table.rows[i] ?? 0;
    const text = lacking.unread.find((each) => each.row === at)?.text;
    // Past the cells whose text was kept, a blank cannot be told from a word.
    if (text === undefined && lacking.unreadCount > lacking.unread.length && at > (lacking.unread.at(-1)?.row ?? 0))
      break;
    entries.push({ at, reason: text === undefined ? w.blank : w.notNumber, text: text ?? '' });
    found++;
  }
  if (count === 0) return nothing;
  const listed = entries.sort((a, b) => a.at - b.at).slice(0, MOST_LISTED);
  const items = listed.map(
    ({ at, reason, text }) =>
      html`<li>${w.rowNumber(short(at))}: ${reason}${text.trim() ? html` — <span class="muted">${text.slice(0, 60)}</span>` : nothing}</li>`,
  );
  return html`<details ?open=${count <= 4}><summary>${w.skipped(short(count))}</summary>
    <ul tabindex="0">${items}${count > listed.length ? html`<li>${w.andMore}</li>` : nothing}</ul></details>`;
}

type Options = (readonly [string, string])[];

const optionsWhere = ({ columns }: Table, test: (column: Column) => boolean, language: Language): Options =>
  columns.flatMap((column, i) => (test(column) ? [[String(i), nameOf(column, i, language)] as const] : []));

const pick = (name: string, options: Options, now: number | undefined, set: (index: number | undefined) => void) => [
  caption(name),
  menu(name.replaceAll('$', ''), options, String(now ?? ''), (chosen) => set(chosen ? Number(chosen) : undefined)),
];

function columnControls(intake: Intake, table: Table, language: Language): unknown {
  const w = words[language];
  const usable = optionsWhere(table, isUsable, language);
  const others = optionsWhere(table, isNumeric, language).filter(([key]) => key !== String(intake.column));
  if (usable.length < 2) return nothing;
  return row(
    cluster(pick(w.values, usable, intake.column, (index = 0) => intake.choose(index, intake.countColumn))),
    cluster(
      pick(w.counts, [['', w.noCounts], ...others], intake.countColumn, (index) => intake.choose(intake.column, index)),
    ),
  );
}

function pairControls(intake: Intake, table: Table, language: Language): unknown {
  const w = words[language];
  const [usable = [], numeric = []] = [isUsable, isNumeric].map((test) => optionsWhere(table, test, language));
  if (usable.length < 2 || numeric.length === 0) return nothing;
  const among = (options: Options, wanted: number | undefined, not?: number): number =>
    [wanted, ...options.map(([key]) => Number(key))].find(
      (index) => index !== not && options.some(([key]) => key === String(index)),
    ) ?? 0;
  const x = among(numeric, intake.pair[0]);
  const y = among(usable, intake.pair[1] ?? x + 1, x);
  function send(figure: Intake['pairedAs'], pair: [number, number] = [x, y]): void {
    const made = figure && pairedFigure(figure, table, pair, intake.countColumn);
    [intake.pair, intake.pairedAs, intake.refusal] = [pair, figure, undefined];
    intake.paired = made instanceof HTMLElement ? made : undefined;
    if (made && !(made instanceof HTMLElement)) intake.refuse(made);
    intake.redraw();
  }
  // A figure that is on show follows the menus.
  const setPair = (across = x, up = y): void =>
    send(intake.paired && intake.pairedAs, [across, among(usable, up, across)]);
  return html`<div class="controls pairing" role="group" aria-label=${w.pairs}>${row(
    cluster(
      pick('$x$', numeric, x, (index) => setPair(index, y)),
      pick('$y$', usable, y, (index) => setPair(x, index)),
    ),
    cluster(
      button(w.line, () => send('regression')),
      button(w.logistic, () => send('logistic')),
    ),
  )}</div>`;
}

function status(intake: Intake, isUsed: boolean, language: Language): unknown {
  const w = words[language];
  const { input, table, refusal, used, doubts } = intake;
  const file = typeof input === 'string' ? '' : `${input.name}: `;
  if (table && doubts.length > 0)
    return html`${file}${doubts.map((doubt) => doubt[language]).join(' ')} <strong>${w.check}</strong>`;
  if (!table || refusal) return `${file}${w.private}`;
  if (!used || !isUsed) return `${file}${w.notInUse}`;
  return `${file}${(used.sample.counts ? w.usingRows : w.using)(short(used.rows.length))} ${w.private}`;
}

const cells = (intake: Intake, table: Table, language: Language): unknown => [
  gridOf(intake, table, language),
  unusedColumns(intake, table, language),
];

interface Scene {
  /** The figure still has the values that were handed over. */
  isUsed: boolean;
  /** It is showing its answer, which needs the room. */
  isSolved: boolean;
}

export function intakePanel(intake: Intake, { isUsed, isSolved }: Scene, language: Language): TemplateResult {
  const w = words[language];
  const { table, refusal, progress, column, countColumn } = intake;
  const isChecking = table !== undefined && intake.doubts.length > 0;
  const isReady = table !== undefined && !refusal && !isChecking;
  const inUse = isReady && isUsed;
  const answers =
    isReady && !inUse
      ? [button(w.useAgain, () => intake.use())]
      : (refusal?.question ?? []).map(({ label, options }) =>
          button(literal(label[language]), () => intake.adjust(options)),
        );
  // These read every value, which a drag must not wait for.
  const steady = (
    draw: (intake: Intake, table: Table, language: Language, ...causes: unknown[]) => unknown,
  ): unknown => (table ? cached(draw, intake, table, language, column, countColumn, intake.used) : nothing);
  // It folds away once the MLE is asked for, to bring the answer into view.
  const reading = html`<details class="reading" ?open=${!isSolved || !inUse}><summary>${w.howRead}</summary>
    <div class="controls">
      ${steady(cells)}
      ${isChecking ? row(button(w.agree, () => intake.agree(), { primary: true })) : nothing}
      ${table ? columnControls(intake, table, language) : nothing}
      ${layoutControls(intake, table, language)}
      ${formatControls(intake, language)}
    </div></details>`;
  return html`<div class="intake controls" ?hidden=${!intake.open}>
    ${textBox(intake, language)}
    ${
      progress === undefined
        ? nothing
        : cluster(
            html`<progress aria-label=${w.reading} value=${progress}></progress>`,
            button(w.cancel, () => intake.cancel()),
          )
    }
    <p class="wrong" role="alert">${refusal ? `${refusal.reason[language]} ${w.kept}` : ''}</p>
    <p class=${isChecking ? '' : 'muted'} role="status">${status(intake, isUsed, language)}</p>
    ${answers.length > 0 ? html`<div class="row answers">${answers}</div>` : nothing}
    ${inUse ? steady(leftOut) : nothing}
    ${table || refusal ? reading : nothing}
    ${table ? pairControls(intake, table, language) : nothing}
  </div>`;
}
