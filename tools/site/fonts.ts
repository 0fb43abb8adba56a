// Cuts each font down to the characters in use. A subset is a modified font, so it gets a new name.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../shell.ts';
import { subset } from './subset.ts';

export interface Face {
  family: string;
  descriptors: { weight: string; style: string };
  bytes: Buffer;
}

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, i) => 32 + i));
/** What a reading in a formula may hold beside figures: a word, a fraction or a model's name. */
const READINGS = 'abcdefghijklmnopqrstuvwxyz /()+ABC';
/** What text/format.ts can print. */
const FIGURES = '0123456789.,−×∞⁰¹²³⁴⁵⁶⁷⁸⁹⁻%<>\u00a0';

/** What any text face must have. */
export const ALWAYS = ASCII + FIGURES;

async function face(family: string, file: string, text: string, weight = '400', style = 'normal'): Promise<Face> {
  const bytes = await subset(readFileSync(join(root, 'node_modules', file)), text);
  return { family: `Likelihood ${family}`, descriptors: { weight, style }, bytes };
}

/** Reading a whole font is slow, so many small cuts are made from one larger one. */
export const cut = async (whole: Face, text: string): Promise<Face> => ({
  ...whole,
  bytes: await subset(whole.bytes, text),
});

const fontsource = (name: string, variant: string): string => `@fontsource/${name}/files/${name}-${variant}.woff2`;
const MATH = fontsource('stix-two-math', 'latin-400-normal');
const all = (pattern: RegExp, text: string): string => text.match(pattern)?.join('') ?? '';
const hangul = (text: string): string => all(/\p{Script=Hangul}/gu, text);
const textOf = (markup: string): string => markup.replace(/<[^>]*>/g, '');

/** A browser draws <mi>x</mi> with another character, from Unicode's block of mathematical italics. */
function mathCharacters(source: string): string {
  // A template's slots hold code, which is not shown. What fills them is a number or a word.
  const markup = all(/<math[\s\S]*?<\/math>/g, source).replace(/\$\{[^}]*\}/g, '');
  const variables = all(/(?<=<mi[^>]*>)[^<](?=<)/gu, markup);
  const block = (first: number, last: number): string[] =>
    Array.from({ length: last - first + 1 }, (_, i) => String.fromCodePoint(first + i));
  const italics = [...block(0x1d434, 0x1d467), ...block(0x1d6e2, 0x1d71b), 'ℎ'];
  // A root's sign is drawn from the font but is not in the markup. The rest are missing from the text fonts.
  return `${textOf(markup)}${italics.filter((italic) => variables.includes(italic.normalize('NFKC'))).join('')}${FIGURES}√ℓ⋯≤≥`;
}

export const mathFor = (source: string): string => mathCharacters(source) + READINGS;

/** In a figure, only variables are in italics. Those of its formulas are too, in an exported picture. */
export const variablesIn = (source: string): string => all(/\$[^$]{1,3}\$|(?<=<mi[^>]*>)[^<](?=<)/gu, source);

/** The faces that figures need in either language, given all the text that they might show. */
export function latinFaces(source: string, prose = false): Promise<Face[]> {
  const text = ALWAYS + source;
  const letters = all(/[a-zA-Z\p{Script=Greek}]/gu, text);
  const italic = prose ? text : variablesIn(source);
  return Promise.all([
    face('Sans', 'inter-ui/web/Inter-Regular.woff2', text),
    face('Sans', 'inter-ui/web/Inter-SemiBold.woff2', text, '600'),
    face('Serif', fontsource('stix-two-text', 'latin-400-italic'), italic, '400', 'italic'),
    face('Greek', fontsource('stix-two-text', 'greek-400-italic'), letters, '400', 'italic'),
    face('Math', MATH, mathFor(source)),
  ]);
}

/** The maths font, cut for each of some figures. */
export async function mathFaces(figures: { text: string; onlyNumbers: boolean }[]): Promise<Face[]> {
  const needs = figures.map(({ text, onlyNumbers }) => mathCharacters(text) + (onlyNumbers ? '' : READINGS));
  const whole = await face('Math', MATH, needs.join(''));
  return Promise.all(needs.map((characters) => cut(whole, characters)));
}

export const codeFace = (): Promise<Face> => face('Mono', fontsource('source-code-pro', 'latin-400-normal'), ASCII);

/** The Korean faces for each of some texts. */
export async function hangulFaces(texts: string[]): Promise<Face[][]> {
  const wholes = await Promise.all(
    ['400', '600'].map((weight) =>
      face('Hangul', fontsource('noto-sans-kr', `korean-${weight}-normal`), hangul(texts.join('')), weight),
    ),
  );
  return Promise.all(texts.map((text) => Promise.all(wholes.map((whole) => cut(whole, hangul(text))))));
}

/** The further faces that the page around the figures needs. */
export function proseFaces(markup: string): Promise<Face[]> {
  const headings = all(/<h[1-4][\s\S]*?<\/h[1-4]>/g, markup);
  return Promise.all([
    face('Serif', fontsource('stix-two-text', 'latin-400-normal'), ASCII + markup),
    face('Serif', fontsource('stix-two-text', 'latin-600-normal'), ASCII + markup, '600'),
    face('Hangul Serif', fontsource('noto-serif-kr', 'korean-600-normal'), hangul(headings), '600'),
  ]);
}

export function fontFaceRules(faces: Face[]): string {
  const rule = ({ family, descriptors: { weight, style }, bytes }: Face): string =>
    `@font-face{font-family:"${family}";font-weight:${weight};font-style:${style};` +
    `src:url(data:font/woff2;base64,${bytes.toString('base64')})}`;
  return faces.map(rule).join('\n');
}
