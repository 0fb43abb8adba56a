// The entry of dist/embed.js: the element, with the fonts that the course page would have supplied.
import faces from 'virtual:fonts';
import './likelihood-lab.ts';

// A shadow root ignores @font-face, so the faces go to the document, under names of their own.
for (const { family, bytes, descriptors } of faces) document.fonts.add(new FontFace(family, bytes, descriptors));
