// The script of dist/figure.html, which takes the element's attributes from the link's fragment.
import { reportHeight } from '../element/frames.ts';
import type { LikelihoodLab } from '../element/likelihood-lab.ts';
import { pickLanguage } from '../text/language.ts';

function show(): void {
  const link = new URLSearchParams(location.hash.slice(1));
  const figure = document.createElement('likelihood-lab');
  // A link is untrusted, so it may set the element's own attributes and no others, such as onclick.
  for (const name of (figure.constructor as typeof LikelihoodLab).observedAttributes) {
    const value = link.get(name);
    if (value !== null) figure.setAttribute(name, value);
  }
  document.documentElement.lang = pickLanguage(link.get('lang'), ...navigator.languages);
  document.querySelector('main')?.replaceChildren(figure);
}

show();
reportHeight(document.body);
addEventListener('hashchange', show);
