import faces from 'virtual:fonts';

/** A shadow root ignores @font-face, so the faces go to the document, under names of their own. */
export function addFonts(): void {
  for (const { family, bytes, descriptors } of faces) document.fonts.add(new FontFace(family, bytes, descriptors));
}
