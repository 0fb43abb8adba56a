// What the loaders in tools/site make of files that are not TypeScript.

declare module '*.wasm' {
  const gzipped: Uint8Array<ArrayBuffer>;
  export default gzipped;
}

declare module '*.gz' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module '*.txt' {
  const text: string;
  export default text;
}

declare module '*.css' {
  const text: string;
  export default text;
}

/** Several formulas, each under a line `% name`. */
declare module '*.set.tex' {
  const formulas: Record<string, (readings: Record<string, string>) => import('lit').TemplateResult>;
  export default formulas;
}

declare module '*.tex' {
  /** The typeset formula, with each `\live{name}` filled from `readings`. */
  export default function formula(readings: Record<string, string>): import('lit').TemplateResult;
}

declare module 'virtual:chunks' {
  type Chunks = import('./loader/link.ts').Chunks;
  export const build: Chunks['build'];
  export const home: Chunks['home'];
  export const load: Chunks['load'];
  export const fetched: Chunks['fetched'];
}

declare module 'virtual:notices' {
  /** The licence and the notices, as an HTML comment. */
  const comment: string;
  export default comment;
}

declare module 'virtual:exercises' {
  const texts: import('./text/language.ts').Localised<Record<string, import('./practice/texts.ts').Wording>>;
  export default texts;
}

declare module 'virtual:derivations' {
  type Localised<Value> = import('./text/language.ts').Localised<Value>;
  /** By figure, for those that have any. */
  export const titles: Record<string, { name: string; title: Localised<string> }[]>;
  export const words: Localised<import('./site/derivation/wording.ts').Words>;
}

/** Faces that tools/site/chunks.ts has cut. */
declare module 'fonts:*' {
  const faces: import('./element/fonts.ts').Face[];
  export default faces;
}
