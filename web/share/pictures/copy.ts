// The unseen copy of the preview that pictures are traced from.
import { render } from 'lit-html';
import { addFonts, type Face, facesIn } from '../../element/fonts.ts';
import { inheritJob } from '../../element/job-slot.ts';
import type { LikelihoodLab, Summary } from '../../element/likelihood-lab.ts';
import { adopt } from '../../element/sheets.ts';
import type { AnyState } from '../../state/declaration.ts';
import type { Attributes, Draft } from '../draft.ts';
import { figureWith, onStage } from '../stage.ts';
import styles from './copy.css';
import { pictureFonts } from './fonts.ts';
import { fontRule } from './raster.ts';
import { trace } from './trace/index.ts';
import { shape } from './trace/svg.ts';
import { valuesIn } from './values.ts';

/** In CSS pixels. A slide starts at this width, and may take a larger one. */
export const WIDTHS = { wide: 720, narrow: 400, slide: 800 };

export interface Look {
  shape: keyof typeof WIDTHS;
  /** Whether it has the line of values. */
  values: boolean;
}

const cardOf = (figure: LikelihoodLab): HTMLElement => figure.renderRoot.querySelector('.figure') as HTMLElement;

/** The attributes of a draft's pictures. */
export const pictured = (draft: Draft): Attributes =>
  draft.shared({ controls: [], theme: draft.preview.scheme }).attributes;

/** Waits until a figure's job has caught up with its state. */
export async function settled(figure: LikelihoodLab, signal: AbortSignal, isEnough = () => false): Promise<void> {
  await figure.ready;
  while (figure.summary?.busy && !isEnough()) {
    await new Promise(requestAnimationFrame);
    signal.throwIfAborted();
  }
  signal.throwIfAborted();
}

export class Copy {
  readonly #lines = new WeakMap<LikelihoodLab, HTMLElement>();

  constructor(
    readonly figure: LikelihoodLab,
    readonly faces: Face[],
    private readonly fontRules: string,
    private readonly look: Look,
    private readonly signal: AbortSignal,
  ) {}

  get card(): HTMLElement {
    return cardOf(this.figure);
  }

  get summary(): Summary {
    return this.figure.summary as Summary;
  }

  /** Draws it again, in another state if one is given, and waits until it is as a picture should show it. */
  async show(state?: AnyState): Promise<void> {
    if (state) this.figure.state = state;
    await this.#dress(this.figure);
  }

  async #dress(figure: LikelihoodLab): Promise<void> {
    const root = figure.renderRoot;
    // What is written in it here would be taken for a translator's work, and undone. That holds from its next drawing.
    figure.translate = false;
    figure.requestUpdate();
    await figure.ready;
    adopt(root, styles);
    // A figure learns of a new width just after the browser has laid it out.
    const { clientWidth } = figure;
    if (figure.dataset.drawnAt !== String(clientWidth))
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    figure.dataset.drawnAt = String(clientWidth);
    await settled(figure, this.signal);
    if (this.look.values) this.#writeValues(figure);
    for (const nested of root.querySelectorAll('likelihood-lab')) {
      nested.setAttribute('controls', 'none');
      await this.#dress(nested);
    }
  }

  #writeValues(figure: LikelihoodLab): void {
    const body = cardOf(figure).querySelector('.body') as Element;
    const line = this.#lines.get(figure) ?? Object.assign(document.createElement('p'), { className: 'values' });
    this.#lines.set(figure, line);
    const values = valuesIn(body);
    render(values, line);
    if (values.length === 0) line.remove();
    else body.insertBefore(line, body.querySelector(':scope > .sentence'));
  }

  /** What it shows now, as an SVG that has its fonts inside. */
  trace(): SVGSVGElement {
    const { title, sentence } = this.summary;
    const drawing = trace(this.card);
    drawing.setAttribute('lang', this.card.lang);
    drawing.prepend(shape('title', {}, title), shape('desc', {}, sentence), shape('style', {}, this.fontRules));
    return drawing;
  }
}

/** Code that is unfolded in the preview is in the picture. */
function unfold(copy: LikelihoodLab, original: LikelihoodLab): void {
  const [theirs, ours] = [original, copy].map(({ renderRoot }) => renderRoot.querySelectorAll('details.code'));
  for (const [i, block] of [...(ours ?? [])].entries())
    block.toggleAttribute('open', theirs?.[i]?.hasAttribute('open') ?? false);
}

/** Draws a copy of the preview in the shipped fonts, for as long as it is in use. */
export async function withCopy<Value>(
  draft: Draft,
  look: Look,
  signal: AbortSignal,
  use: (copy: Copy) => Promise<Value>,
): Promise<Value> {
  const fonts = pictureFonts(draft.setup.id, draft.choices.language);
  const [faces] = await Promise.all([facesIn(fonts), addFonts(fonts), draft.preview.ready]);
  const rules = await Promise.all(faces.map(fontRule));
  const attributes = pictured(draft);
  const figure = figureWith(attributes);
  figure.classList.add('shipped-fonts');
  // A caption has the system's Korean already.
  if (attributes.some(([name, text]) => name !== 'caption' && /\p{Script=Hangul}/u.test(text)))
    figure.classList.add('own-hangul');
  inheritJob(figure, draft.preview);
  signal.throwIfAborted();
  return onStage(draft.stage, figure, WIDTHS[look.shape], async () => {
    const copy = new Copy(figure, faces, rules.join('\n'), look, signal);
    await copy.show();
    unfold(figure, draft.preview);
    return use(copy);
  });
}
