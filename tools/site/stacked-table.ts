// A table whose rows become blocks on a phone. summary.css has the look.
import type Token from 'markdown-it/lib/token.mjs';

/** A browser may forget that it is a table once it is laid out as something else. */
const ROLES: Record<string, string> = { table: 'table', thead: 'rowgroup', tbody: 'rowgroup', tr: 'row' };

/** Makes each row's first cell its header, and gives the others their column's name to show beside them. */
export function markStacked(tokens: Token[], start: number): void {
  const end = tokens.findIndex(({ type }, i) => i > start && type === 'table_close');
  const names: string[] = [];
  let column = 0;
  for (let i = start; i < end; i++) {
    const [token, content, close] = tokens.slice(i, i + 3) as [Token, Token, Token];
    if (token.nesting !== 1) continue;
    const role = ROLES[token.tag];
    if (role) {
      token.attrSet('role', role);
      column = 0;
    } else if (token.tag === 'th') {
      token.attrSet('role', 'columnheader');
      names.push(content.content);
    } else if (token.tag === 'td' && column++ === 0) {
      token.tag = close.tag = 'th';
      token.attrSet('role', 'rowheader');
      token.attrSet('scope', 'row');
    } else if (token.tag === 'td') {
      token.attrSet('role', 'cell');
      token.attrSet('data-name', names[column - 1] ?? '');
    }
  }
}
