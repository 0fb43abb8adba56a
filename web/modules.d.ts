// What the loaders in tools/site/bundle.ts make of files that are not TypeScript.

declare module '*.wasm' {
  const gzipped: Uint8Array<ArrayBuffer>;
  export default gzipped;
}

/** dist/digits.js */
declare module 'virtual:digits' {}

declare module '*.css' {
  const text: string;
  export default text;
}

declare module '*.tex' {
  /** The typeset formula, with each `\live{name}` filled from `readings`. */
  export default function formula(readings: Record<string, string>): import('lit').TemplateResult;
}

declare module 'virtual:fonts' {
  const faces: { family: string; bytes: Uint8Array<ArrayBuffer>; descriptors: FontFaceDescriptors }[];
  export default faces;
}
