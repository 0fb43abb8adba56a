// figure.html is set in the machine's fonts. A test of layout gives it the course's, so that it holds on any machine.
import { readFileSync } from 'node:fs';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const FACE = /@font-face\{font-family:"(.+?)";font-weight:(\d+);font-style:(\w+);src:url\(.+?,(.+?)\)/g;

function inPage([faces, css]) {
  if (!location.pathname.endsWith('/figure.html')) return;
  for (const [family, weight, style, base64] of faces) {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    document.fonts.add(new FontFace(family, bytes, { weight, style }));
  }
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets.push(sheet);
}

export function supplyShippedFonts(page) {
  const faces = [...read('dist/fonts.css').matchAll(FACE)].map((match) => match.slice(1));
  return page.addInitScript(inPage, [faces, read('web/styles/shipped-fonts.css')]);
}
