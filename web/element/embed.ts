// The entry of dist/embed.js: the element, with what the course page would have supplied.
import { addFonts } from './fonts.ts';
import { sizeFrames } from './frames.ts';
import { LikelihoodLab } from './likelihood-lab.ts';

// If the script is included twice, the first copy has done all this.
if (customElements.get('likelihood-lab') === LikelihoodLab) {
  addFonts();
  sizeFrames();
}
