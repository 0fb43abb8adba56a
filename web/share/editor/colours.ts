import { html, nothing } from 'lit-html';
import { styleMap } from 'lit-html/directives/style-map.js';
import type { Choices } from '../draft.ts';
import { ROLES } from '../opening.ts';
import { paint } from '../pictures/trace/svg.ts';
import type { Workbench } from '../workbench.ts';
import { switchesRow } from './rows.ts';
import type { Words } from './words.ts';

/** The relative luminance of each theme's card, and the least contrast at which WCAG holds a mark to be visible. */
const [CARDS, LEAST_CONTRAST] = [{ light: 0.99, dark: 0.014 }, 3];

function contrast(colour: string, card: number): number {
  const [red = 0, green = 0, blue = 0] = (paint(colour)[0].match(/\w\w/g) ?? []).map(
    (hex) => (Number.parseInt(hex, 16) / 255) ** 2.2,
  );
  const own = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  return (Math.max(own, card) + 0.05) / (Math.min(own, card) + 0.05);
}

/** One colour serves both themes, and the preview shows only one of those. */
function warnings({ colours, theme }: Choices, w: Words): unknown {
  const themes = theme === 'auto' ? (['light', 'dark'] as const) : [theme];
  return ROLES.flatMap((role) =>
    themes
      .filter((each) => colours[role] && contrast(colours[role], CARDS[each]) < LEAST_CONTRAST)
      .map((each) => html`<p class="notice" role="status">${w.faint(w.roles[role], w.themes[each])}</p>`),
  );
}

export function colourRows({ choices, choose }: Workbench, w: Words): unknown {
  const { colours } = choices;
  const pickers = ROLES.map((role) => {
    const onInput = (event: Event): void =>
      choose({ colours: { ...colours, [role]: (event.target as HTMLInputElement).value } });
    // The swatch takes its colour from the theme, and the picker is to open on the same.
    const fromTheme = (event: Event): void => {
      const input = event.currentTarget as HTMLInputElement;
      input.value = paint(getComputedStyle(input).color)[0];
    };
    return html`<label class="toggle colour"><input type="color" class=${role} style=${styleMap({ color: colours[role] })}
      @focus=${fromTheme} @pointerdown=${fromTheme} @input=${onInput} /><span>${w.roles[role]}</span></label>`;
  });
  const usual = html`<button type="button" class="plain" @click=${() => choose({ colours: {} })}>${w.usualColours}</button>`;
  return [
    switchesRow(w.colours, [...pickers, Object.keys(colours).length > 0 ? usual : nothing]),
    warnings(choices, w),
  ];
}
