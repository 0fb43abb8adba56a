// What tells overlaid bells apart, beside their letters: a colour, a kind of line and a shape.
import { svg, type TemplateResult } from 'lit-html';
import type { Point } from '../../plot/panel.ts';
import type { Row } from './measure.ts';
import type { State } from './state.ts';

/** An overlaid bell's class in styles.css, which gives it a colour and a kind of line. */
const colourOf = ({ index }: Row): string => ['red', 'green', 'yellow'][index] ?? '';

/** A phrase in its bell's colour. */
export const tinted = ({ overlay }: Pick<State, 'overlay'>, row: Row, text: string): string =>
  `{${overlay ? colourOf(row) : 'model'}|${text}}`;

export const inColour = (row: Row, marks: unknown): TemplateResult => svg`<g class="${colourOf(row)} ink">${marks}</g>`;

/** A circle, a square and a triangle. */
const SHAPES = ['M-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0Z', 'M-3.5 -3.5h7v7h-7Z', 'M0 -5.2L4.8 3.4H-4.8Z'];

/** The shape at the top of a bell's stems. */
export const tip = (row: Row, { x, y }: Point): TemplateResult =>
  svg`<path class="tip" transform="translate(${x} ${y})" d=${SHAPES[row.index]} />`;
