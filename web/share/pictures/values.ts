// A picture has no controls, so what only they show goes into a line of text.
import { html, type TemplateResult } from 'lit-html';

export const nameOf = (control: Element): string => control.getAttribute('aria-label') ?? '';

const entry = (name: unknown, value: string, role = ''): TemplateResult =>
  html`<span>${name}${name ? ': ' : ''}${role ? html`<b class=${role}>${value}</b>` : html`<b>${value}</b>`}</span>`;

/** A box, a slider or a row of boxes. The name on show has its variables in italics, and the spoken one does not. */
function numbers(control: Element): TemplateResult {
  const inputs = [...control.querySelectorAll<HTMLInputElement>('input[type="text"]')];
  const [first = control] = inputs;
  const name = control.querySelector('.name')?.cloneNode(true) ?? nameOf(first);
  return entry(name, inputs.map(({ value }) => value).join(', '), first.parentElement?.classList[1]);
}

/** "Loaded die" needs no "Die:" in front. */
const choice = (control: Element, text: string): TemplateResult =>
  entry(text.toLowerCase().includes(nameOf(control).toLowerCase()) ? '' : nameOf(control), text);

function entryOf(control: Element): TemplateResult | undefined {
  if (control instanceof HTMLSelectElement) return choice(control, control.selectedOptions[0]?.text ?? '');
  if (control.matches('.toggle')) {
    const ticked = control.querySelector(':checked');
    return ticked ? entry('', nameOf(ticked)) : undefined;
  }
  if (!control.matches('.segments')) return numbers(control);
  // The first choice is the usual one, which goes without saying.
  const chosen = control.querySelector('[aria-pressed="true"]:not(:first-of-type)');
  return chosen ? choice(control, chosen.textContent) : undefined;
}

const GROUPS = '.slider, .boxes, .box-row';

export const valuesIn = (body: Element): TemplateResult[] =>
  [...body.querySelectorAll(`${GROUPS}, .box, select, .toggle, .segments`)]
    .filter((control) => !control.parentElement?.closest(`${GROUPS}, .live-only, .intake`))
    .flatMap((control) => entryOf(control) ?? []);
