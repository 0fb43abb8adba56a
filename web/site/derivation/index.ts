// The chunk that draws a lesson's derivation under an embedded figure.
import { titles, words } from 'virtual:derivations';
import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { Derivations } from '../../element/downloads.ts';
import { casesOf, lettersOf } from '../../lessons/cases.ts';
import { mustBe, StateError } from '../../state/declaration.ts';
import { stepper } from './stepper.ts';
import type { Wording } from './wording.ts';

export { default } from 'fonts:derivation-font';
export { default as styles } from './derivation.css';

export const listed: Derivations['listed'] = (id) => titles[id] ?? [];

function unknown(id: string, given: string): StateError {
  const names = listed(id).map(({ name }) => name);
  if (names.length > 0)
    return mustBe('derivation', { en: names.join(' or '), ko: `다음 중 하나(${names.join(', ')})` }, given);
  const others = Object.keys(titles).join(', ');
  return new StateError({
    en: `${id} has no derivation. These figures have one: ${others}.`,
    ko: `${id} 그림에는 유도 과정이 없습니다. 유도 과정이 있는 그림: ${others}`,
  });
}

const TOO_LOW = {
  en: 'A derivation does not fit in layout="compact". Leave layout out, and choose the parts with show.',
  ko: 'layout="compact"에는 유도 과정이 들어갈 자리가 없습니다. layout 속성을 빼고, 보여 줄 부분은 show 속성으로 고르세요.',
};

export const draw: Derivations['draw'] = ({ id, state, options }, language, readings, wordings) => {
  const name = options.derivation.trim().toLowerCase();
  const title = listed(id).find((each) => each.name === name)?.title[language];
  const wording = wordings[name]?.[language] as Wording;
  if (!title) throw unknown(id, options.derivation);
  if (options.layout === 'compact') throw new StateError(TOO_LOW);
  const cases = casesOf(id, state, readings);
  const { instead, lead, lines } = wording({ html, readings, cases, letters: lettersOf(id, state) });
  // A reader can reach such a scene, so an error in the figure's place would leave them no way back.
  const note = Object.entries(instead).find(([when]) => cases.includes(when))?.[1];
  const w = words[language];
  return keyed(
    name,
    html`<div class="derivation" role="group" aria-label=${title}>
      <p class="subject"><span class="title">${title}</span>${note ? nothing : html`<span class="manner">${w.derivation}</span>`}</p>
      ${note ? html`<div class="muted" role="note">${note}</div>` : [lead, stepper(lines, w)]}
    </div>`,
  );
};
