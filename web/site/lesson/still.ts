// Run at build time, in a stand-in for a browser. It draws a figure with the figure's own code.
import { render } from 'lit-html';
import type { Lab } from '../../engine/index.ts';
import type { Figure, View } from '../../figure-kit/figure.ts';
import { afresh } from '../../figure-kit/memo.ts';
import { showing } from '../../figure-kit/parts.ts';
import type { AnyState } from '../../state/declaration.ts';
import type { Language } from '../../text/language.ts';

export interface Sitter {
  state: AnyState;
  parts: string[];
  language: Language;
  width: number;
  room: number;
}

const PATIENCE_MS = 20_000;

async function viewOf(lab: Lab, figure: Figure, { state, parts, language, width, room }: Sitter): Promise<View> {
  const idle = (): void => {};
  const element = document.createElement('div');
  const job = figure.job?.(lab, { element, state: () => state, set: idle, redraw: idle });
  const player = { playing: false, play: idle, stop: idle };
  const context = { lab, state, language, width, wide: width >= 520, room, set: idle, player, ...showing(parts) };
  const draw = (): View =>
    figure.view({ ...context, hold: (_, value) => value }, figure.measure(lab, state, afresh, job?.follow(state)));
  element.dispatchEvent(new Event('draw-unseen'));
  const start = Date.now();
  while (draw().busy && Date.now() - start < PATIENCE_MS) await new Promise(requestAnimationFrame);
  const view = draw();
  job?.dispose();
  return view;
}

/** The figure's pictures, which scale to their box and take no input. One that is all text gives its paragraphs. */
export async function stillOf(lab: Lab, figure: Figure, sitter: Sitter): Promise<string> {
  const holder = document.createElement('div');
  render((await viewOf(lab, figure, sitter)).plot, holder);
  for (const idle of holder.querySelectorAll('.reach, .surface')) idle.remove();
  for (const handle of holder.querySelectorAll('.handle'))
    for (const name of handle.getAttributeNames()) if (!/class|transform/.test(name)) handle.removeAttribute(name);
  const pictures = [...holder.querySelectorAll('.picture')];
  for (const each of pictures)
    each.setAttribute('viewBox', `0 0 ${each.getAttribute('width')} ${each.getAttribute('height')}`);
  return (pictures.length > 0 ? pictures : [...holder.querySelectorAll('p')])
    .map(({ outerHTML }) => outerHTML)
    .join('')
    .replace(/<!--.*?-->|(?<=>)\s*\n\s*(?=<)/g, '')
    .replace(/(?<=[="( ,]-?\d+\.\d)\d{3,}(?=[" ),])/g, '');
}
