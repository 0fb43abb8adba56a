// A figure's words mark variables as $p$, and colour a phrase as {model|the bell}.
import { html, svg, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';

/** Each has one colour across plots, formulas and prose. */
export type Role = 'data' | 'model' | 'truth' | 'best';

/** Characters from the private use area stand in for the marks, until the text is drawn. */
const [MARKS, STAND_INS] = ['$}{', '\ue000\ue001\ue002'];
const restored = (text: string): string =>
  text.replace(/[\ue000-\ue002]/g, (each) => MARKS.charAt(STAND_INS.indexOf(each)));

/** Someone else's text, in which nothing is markup. */
export const literal = (text: string): string =>
  text.replace(/[${}]/g, (each) => STAND_INS.charAt(MARKS.indexOf(each)));

function render(text: string, wrap: (className: string, content: unknown) => TemplateResult): unknown {
  if (!/[${]/.test(text)) return restored(text);
  return text.split(/(\{\w+\|[^}]*\}|\$[^$]+\$)/).map((piece) => {
    const [, role, phrase = ''] = piece.match(/^\{(\w+)\|(.*)\}$/) ?? [];
    if (role) return wrap(`${role} term`, render(phrase, wrap));
    return piece.startsWith('$') ? wrap('var', piece.slice(1, -1)) : restored(piece);
  });
}

/** A line never breaks inside "p = 0.5", "5 kg" or "model B", nor before a Korean particle. */
const unbroken = (text: string): string =>
  text
    .replaceAll(' = ', '\u00a0=\u00a0')
    .replace(/ (kg|[A-C]\b)/g, (_, word) => `\u00a0${word}`)
    .replace(/([)%])(?=\p{Script=Hangul})/gu, '$1\u2060');

/** Most words stay the same from one drawing to the next, and are then left alone. */
export const rich = (text: string): unknown =>
  guard([text], () => render(unbroken(text), (className, content) => html`<span class=${className}>${content}</span>`));

export const richSvg = (text: string): unknown =>
  guard([text], () => render(text, (className, content) => svg`<tspan class=${className}>${content}</tspan>`));

export const plain = (text: string): string => restored(text.replace(/\{\w+\||[}$]/g, ''));
