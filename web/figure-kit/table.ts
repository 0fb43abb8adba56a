import { html, type TemplateResult } from 'lit-html';

/** The first cell of each row names it. Its look is in table.css. */
export const table = (heads: unknown[], rows: unknown[][]): TemplateResult =>
  html`<table class="numbers">
    <thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
    <tbody>${rows.map(([name, ...cells]) => html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table>`;
