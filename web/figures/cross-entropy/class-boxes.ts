import { range } from 'd3-array';
import { html, type TemplateResult } from 'lit-html';
import { numberBox } from '../../controls/number-box.ts';
import type { Quantity } from '../../controls/quantity.ts';
import { shortened } from '../../figure-kit/class-names.ts';
import type { Language } from '../../text/language.ts';
import { plain, rich } from '../../text/markup.ts';

/** As many boxes as a phone's line can show three decimals in. */
const MOST_IN_LINE = 5;
/** In pixels. The name of a single line stands in front of it. */
const NAME_WIDTH = 70;

/** A number box under each class's name, on two lines if there are many. `width` is the figure's. */
export function classBoxes(
  name: string,
  quantities: Quantity[],
  classes: string[],
  width: number,
  language: Language,
): TemplateResult {
  const lines = Math.ceil(classes.length / MOST_IN_LINE);
  const inLine = Math.ceil(classes.length / lines);
  const room = (lines > 1 ? width : width - NAME_WIDTH) / inLine - 4;
  // Names of several words may differ in any of them, so those take two lines before they lose a letter.
  function fitted(className: string): string {
    if (shortened(className, room, 10) === className) return className;
    const [first = '', ...others] = className.split(' ');
    return [first, others.join(' ')]
      .map((line) => shortened(line, room, 10))
      .join('\n')
      .trim();
  }
  function cell(k: number): TemplateResult {
    const [quantity, className = ''] = [quantities[k], classes[k]];
    return html`<span class="cell" title=${className}>
      <span class="class-name" aria-hidden="true">${fitted(className)}</span>
      ${quantity && numberBox(quantity, language)}</span>`;
  }
  return html`<div class="box-row of-classes ${lines > 1 ? 'stacked' : ''}" role="group" aria-label=${plain(name)}>
    <span class="name">${rich(name)}</span>
    ${range(lines).map((line) => html`<div class="cells">${range(line * inLine, (line + 1) * inLine).map(cell)}</div>`)}
  </div>`;
}
