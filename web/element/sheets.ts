const sheets = new Map<string, CSSStyleSheet>();

/** Adds CSS, as a sheet that all the figures share. A host's policy may forbid a style element. */
export function adopt(root: ShadowRoot, styles: string | undefined): void {
  // A browser without such sheets is only told that it is too old.
  if (!styles || !root.adoptedStyleSheets) return;
  const sheet = sheets.get(styles) ?? new CSSStyleSheet();
  if (!sheets.has(styles)) sheet.replaceSync(styles);
  sheets.set(styles, sheet);
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
}
