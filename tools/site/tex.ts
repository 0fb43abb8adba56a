// Typesets TeX as MathML at build time, so that no typesetter is shipped.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import temml from 'temml';

const macros = {
  '\\observed': '\\class{data}{#1}',
  '\\model': '\\class{model}{#1}',
  '\\truth': '\\class{truth}{#1}',
  '\\best': '\\class{best}{#1}',
};

/** Writes the element that stands for `\live{name}`, given the attributes that it must carry. */
export type Slot = (name: string, attributes: string) => string;

export function inlineMath(tex: string, slot: Slot): string {
  // Temml leaves out the thin space before \ln after a group, a bracket or a subscript.
  const spaced = tex
    .replace(/\\live\{(\w+)\}/g, (_, name) => `\\text{@${name.replaceAll('_', '\\_')}@}`)
    .replaceAll('\u00a0', ' ')
    .replace(/(\\(?:hat|bar)\{[^}]*\}(?:[^()]*\))?)\^/g, '$1{}^') // Or the power would sit above the hat.
    .replace(/([})]|_\w) (\\ln|\\exp)/g, '$1 \\mkern3mu$2');
  return temml
    .renderToString(spaced, { macros: { ...macros }, trust: true, throwOnError: true, wrap: 'none' })
    .replaceAll(' style="math-depth:0;"', ' scriptlevel="0"') // A host's policy may forbid style attributes.
    .replace(/<mtext([^>]*)>@(\w+)@<\/mtext>/g, (_, attributes, name) => slot(name, attributes));
}

/** Each line of the source is one part, and the formula may break between parts. */
export function displayMath(tex: string, slot: Slot, style = '\\displaystyle'): string {
  const parts = tex
    .trim()
    .split('\n')
    .map((line) => inlineMath(`${style} ${line}`, slot));
  return `<div class="formula">${parts.join('')}</div>`;
}

/** A function that returns a Lit template. A blank line starts another formula. */
function template(source: string): string {
  const slot: Slot = (name, attributes) => `<mn${attributes}>\${readings.${name}}</mn>`;
  // A figure's formula sits in a strip, where large operators would waste a phone's height.
  const formulas = source
    .trim()
    .split(/\n\s*\n/)
    .map((tex) => displayMath(tex, slot, ''));
  return `(readings) => html\`${formulas.join('')}\``;
}

const sectionsOf = (source: string): [name: string, tex: string][] =>
  [...source.matchAll(/^% (\S+)\n([^%]+)/gm)].map(([, name = '', tex = '']) => [name, tex]);

/**
 * A file's formulas by name, if it has lines such as `% name`. With `% include FILE from DIRECTORY` they are those of
 * that file in each of its folders, named `folder/name`.
 */
export function namedFormulas(path: string): Record<string, string> {
  const source = readFileSync(path, 'utf8');
  const [, file, from] = /^% include (\S+) from (\S+)$/m.exec(source) ?? [];
  if (!file || !from) return Object.fromEntries(sectionsOf(source));
  const directory = join(dirname(path), from);
  const folders = readdirSync(directory, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return Object.fromEntries(
    folders.flatMap(({ name: folder }) =>
      sectionsOf(readFileSync(join(directory, folder, file), 'utf8')).map(([name, tex]) => [`${folder}/${name}`, tex]),
    ),
  );
}

/** A .tex file as a module, which exports one template, or one for each name. */
export function formulaModule(path: string): string {
  const named = Object.entries(namedFormulas(path)).map(([name, tex]) => `'${name}': ${template(tex)}`);
  const exported = named.length > 0 ? `{${named}}` : template(readFileSync(path, 'utf8'));
  return `import { html } from 'lit-html';\nexport default ${exported};`;
}
