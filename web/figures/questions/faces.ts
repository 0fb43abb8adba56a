// A row of the die's faces, which can be picked for a question.
import { svg } from 'lit-html';
import { die } from '../../plot/glyphs/die.ts';
import { labelAt } from '../../plot/labels.ts';
import type { Cell } from '../../plot/layout.ts';
import type { Point } from '../../plot/panel.ts';
import type { Asking } from './asking.ts';
import { FACES } from './tree.ts';

/** The height of the row, and of each line of text under it. */
export const [ROW, LINE] = [40, 14];
const [SIZE, WIDEST_COLUMN] = [31, 92];

export interface Row {
  /** From left to right. */
  faces: number[];
  column: number;
  at(face: number): Point;
}

/** Under a cell, in equal columns, since a face as narrow as its probability could not be tapped. */
export function rowUnder({ start, end, bottom }: Cell, faces: number[]): Row {
  const column = Math.min(WIDEST_COLUMN, (end - start) / faces.length);
  const first = (start + end - column * (faces.length - 1)) / 2;
  return { faces, column, at: (face) => ({ x: first + column * faces.indexOf(face), y: bottom + ROW / 2 }) };
}

/** Each face with its probability. Those that are not `live` are pale. */
export const faceMarks = (cell: Cell, row: Row, chances: string[], live: number[], picked: number[]): unknown =>
  row.faces.map((face) => {
    const { x, y } = row.at(face);
    const look = picked.includes(face) ? 'picked model' : live.includes(face) ? '' : 'pale';
    const text = chances[face] ?? '';
    return [
      svg`<g class=${look}>${die({ x, y }, face, Math.min(SIZE, row.column - 10))}</g>`,
      labelAt(
        cell,
        { x, y: y + ROW / 2 + 11 },
        { text, role: 'truth', look: 'small', place: 'middle', widest: row.column - 4 },
      ),
    ];
  });

/** A tick box over each face. One that is settled stays, so that the keyboard's focus is not lost. */
export const tickBoxes = (row: Row, asking: Asking, name: (face: number) => string): unknown =>
  FACES.filter((face) => row.faces.includes(face)).map((face) => {
    const [{ x, y }, isOpen] = [row.at(face), asking.open.includes(face)];
    const toggle = (): unknown => isOpen && asking.toggle(face);
    function onKey(event: KeyboardEvent): void {
      const step = (by: number) => () => {
        const open = row.faces.filter((each) => each === face || asking.open.includes(each));
        const next = open.at((open.indexOf(face) + by) % open.length);
        (event.currentTarget as SVGElement).parentNode?.querySelector<SVGElement>(`[data-face="${next}"]`)?.focus();
      };
      const act = { ' ': toggle, Enter: asking.ask, ArrowLeft: step(-1), ArrowRight: step(1) }[event.key];
      if (!act) return;
      event.preventDefault();
      act();
    }
    return svg`<g class="handle tick-box" transform="translate(${x} ${y})" data-face=${face} role="checkbox" tabindex=${isOpen ? 0 : -1}
      aria-label=${name(face)} aria-checked=${asking.picked.includes(face)} aria-disabled=${!isOpen}
      @click=${toggle} @keydown=${onKey}>
      <rect class="reach" x=${-row.column / 2} y=${-ROW / 2 - 4} width=${row.column} height=${ROW + LINE + 4} />
      <rect class="halo" x="-18" y="-18" width="36" height="36" rx="9" />
    </g>`;
  });
