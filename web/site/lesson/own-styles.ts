// The element keeps the styles of every figure that it has drawn, and one figure's can resize the next one's controls.
import { formulaFamily } from '../../element/formula-font.ts';
import type { LikelihoodLab } from '../../element/likelihood-lab.ts';

/** A figure's sheet starts with the rule that names its formulas' font. */
const isSheetOf = (id: string, { cssRules }: CSSStyleSheet): boolean =>
  cssRules[0]?.cssText.includes(`"${formulaFamily(id)}"`) ?? false;

/** Drops a figure's styles as another takes its place. The element adds them again if it comes back. */
export function keepOwnStyles(element: LikelihoodLab): void {
  const root = element.shadowRoot as ShadowRoot;
  let drawn = element.getAttribute('figure') ?? '';
  element.addController({
    hostUpdated() {
      const now = element.getAttribute('figure') ?? '';
      if (now !== drawn) root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => !isSheetOf(drawn, sheet));
      drawn = now;
    },
  });
}
