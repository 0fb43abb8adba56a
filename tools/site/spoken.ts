// Browsers leave MathML out of the name of a link, button or choice. There it needs a label in plain text.
import { JSDOM } from 'jsdom';

const grouped = (text: string): string => (/^(@\w+@|[\p{L}\p{M}]|[\d.]+|\([^()]*\))$/u.test(text) ? text : `(${text})`);
const ACCENTS: Record<string, string> = { ˆ: '\u0302', '‾': '\u0304' };

const LAYOUTS: Record<string, (parts: [string, string, string]) => string> = {
  mfrac: ([top, bottom]) => `${grouped(top)}/${grouped(bottom)}`,
  msub: ([base, index]) => `${base}_${grouped(index)}`,
  munder: ([base, index]) => `${base}_${grouped(index)}`,
  msup: ([base, power]) => `${base}^${grouped(power)}`,
  msubsup: ([base, index, power]) => `${base}_${grouped(index)}^${grouped(power)}`,
  mover: ([base, accent]) => base + (ACCENTS[accent] ?? accent),
  msqrt: (parts) => `√${grouped(parts.join(' '))}`,
};

/** One line of text, built from the innermost elements outwards. A line break ends each finished part. */
function inOneLine(mathml: string): string {
  const outer = mathml.replace(/<(\w+)[^>]*>([^<]*)<\/\1>/g, (_, tag: string, inside: string) => {
    const parts = inside.split('\n').slice(0, inside.endsWith('\n') ? -1 : undefined) as [string, string, string];
    const text = LAYOUTS[tag]?.(parts) ?? parts.join(' ');
    return `${text.replace(/[ \u00a0\u2061]+/g, ' ').trim()}\n`;
  });
  return outer === mathml ? mathml.trim().replace(/\( | \)| [,^]/g, (sign) => sign.trim()) : inOneLine(outer);
}

/** Markup as plain text, for a title, a description or a search. */
export const plainText = (html: string): string =>
  JSDOM.fragment(
    html
      .replace(/<math.*?<\/math>/g, (math) => ` ${inOneLine(math)} `)
      .replace(/<\/(p|div|button|h\d|li|td|th)>/g, ' $&'),
  )
    .textContent?.replace(/\s+/g, ' ')
    .replace(/ ([.,:;?)])/g, '$1')
    .trim() ?? '';

export const labelMath = (html: string): string =>
  html.replace(/<math.*?<\/math>/g, (math) => math.replace('<math', `<math aria-label="${inOneLine(math)}"`));

export const labelMathInControls = (html: string): string => html.replace(/<(a|button|h\d)\b.*?<\/\1>/gs, labelMath);
