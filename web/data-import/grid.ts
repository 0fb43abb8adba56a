// The learner's cells as they stand, with those that would be fitted lit up.
import { bisectLeft } from 'd3-array';
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Language } from '../text/language.ts';
import { kindOf, numbersOf } from './columns.ts';
import type { Intake } from './intake.ts';
import { isNumber } from './table/cell.ts';
import type { Column, GridRow, Table } from './table/index.ts';
import { words } from './words.ts';

/** Columns past these are shown only if they are chosen. */
const MOST_COLUMNS = 16;

export function gridOf(intake: Intake, table: Table, language: Language): TemplateResult {
  const w = words[language];
  const { grid, format } = table;
  const chosen = [intake.column, intake.countColumn ?? -1].flatMap((index) => table.columns[index] ?? []);
  const numbers = chosen.map(numbersOf);
  const width = Math.max(...grid.map(({ cells }) => cells.findLastIndex(Boolean) + 1));
  const places = [...new Set([...Array(Math.min(width, MOST_COLUMNS)).keys(), ...chosen.map(({ place }) => place)])];
  const useOf = (place: number): number => (format.list ? 0 : chosen.findIndex((column) => column.place === place));

  function cell({ row, role, cells }: GridRow, place: number): TemplateResult {
    const text = cells[place] ?? '';
    const [use, index] = [useOf(place), bisectLeft(table.rows, row)];
    if (role !== 'data' || !chosen[use]) return html`<td>${text}</td>`;
    const isLabels = kindOf(chosen[use] as Column) === 'labels';
    if (format.list) return html`<td class=${text && (isLabels || isNumber(text)) ? 'lit' : nothing}>${text}</td>`;
    if (numbers.some((values) => Number.isNaN(values[index]))) return html`<td>${text}</td>`;
    // What a cell stands for is shown wherever that is not plain, so that a misreading can be seen.
    const value = numbers[use]?.[index];
    const meaning = isLabels || Number(text.replace('−', '-')) === value ? nothing : html` <b>→ ${value}</b>`;
    return html`<td class="lit">${text}${meaning}</td>`;
  }

  function line(each: GridRow, i: number): unknown {
    const { row, role } = each;
    const isAfterGap = (table.rows[bisectLeft(table.rows, row) - 1] ?? 0) > (grid[i - 1]?.row ?? row);
    const include = (): void => intake.adjust({ include: { ...intake.inEffect.include, [row]: role !== 'data' } });
    const head =
      role === 'header'
        ? html`<span>${row > 0 ? row : ''}</span>`
        : html`<label><input type="checkbox" aria-label=${w.useRow(row)} .checked=${live(role === 'data')} @change=${include} />${row}</label>`;
    return html`${isAfterGap ? html`<tr><td colspan=${places.length + 1} class="gap">${w.moreRows}</td></tr>` : nothing}
      <tr class=${role === 'data' ? nothing : role}><th scope="row">${head}</th>${places.map((place) => cell(each, place))}</tr>`;
  }

  const heads = places.map((place) => {
    const use = format.list && place > 0 ? -1 : useOf(place);
    const index = table.columns.findIndex((column) => column.place === place);
    const plain = index < 0 || format.list ? '' : w.column(index + 1);
    return html`<td class=${use < 0 ? nothing : 'data'}>${[w.values, w.counts][use] ?? (format.header ? '' : plain)}</td>`;
  });
  return html`<div class="sheet" tabindex="0" role="group" aria-label=${w.cells}><table>
    <thead><tr><td>${w.row}</td>${heads}</tr></thead><tbody>${grid.map(line)}</tbody></table></div>`;
}
