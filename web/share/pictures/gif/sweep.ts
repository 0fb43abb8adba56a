// A sweep of one value. Each step is typed into the figure's own box, so that all else follows as it does for a reader:
// other probabilities make way, a curve is traced, and a value that does not fit is refused in the figure's words.

import { breathe } from '../../../controls/breathe.ts';
import { inheritJob } from '../../../element/job-slot.ts';
import type { LikelihoodLab } from '../../../element/likelihood-lab.ts';
import { clamp } from '../../../plot/panel.ts';
import type { AnyState } from '../../../state/declaration.ts';
import { readNumber } from '../../../text/read-number.ts';
import type { Draft } from '../../draft.ts';
import { figureWith, onStage } from '../../stage.ts';
import { settled, WIDTHS } from '../copy.ts';
import { nameOf } from '../values.ts';
import { words } from '../words.ts';
import { FRAME_MS, type Frame, merged, Refusal } from './frames.ts';

/** The ends are as the author has typed them. */
export interface Sweep {
  name: string;
  from: string;
  to: string;
}

/** Where a sweep starts and ends on a slider, unless the author says. The very ends are often degenerate. */
const SHARES = [0.15, 0.85];
/** A sweep has at least this many different values, if they need not be whole. */
const STEPS = 50;

const numberIn = (shown: string): number => readNumber(shown, false, Infinity);

/** Works an unseen copy of the figure that has all its controls, in the dialog's language. */
class Operator {
  readonly #opening: AnyState;

  constructor(readonly figure: LikelihoodLab) {
    this.#opening = figure.state;
  }

  #all<Found extends Element = HTMLInputElement>(selector: string, name?: string): Found[] {
    const all = [...this.figure.renderRoot.querySelectorAll<Found>(selector)];
    return all.filter((each) => !each.closest('.live-only') && (name === undefined || nameOf(each) === name));
  }

  /** The model's come first. */
  get names(): string[] {
    const controls = ['.slider .box.model input', '.box.model input', '.box input', '.handle[role]:not(.along-xy)'];
    return [...new Set(controls.flatMap((selector) => this.#all(selector).map(nameOf)))];
  }

  /** In the opening scene. One box may serve a row of handles, and then follows the one that has the focus. */
  async boxOf(name: string): Promise<HTMLInputElement | undefined> {
    // Every try starts here, and draws the figure several times.
    await breathe();
    this.figure.state = this.#opening;
    await this.figure.updateComplete;
    if (this.#all('.box input', name).length === 0) this.#all('.handle', name)[0]?.dispatchEvent(new Event('focus'));
    await this.figure.updateComplete;
    return this.#all('.box input', name)[0];
  }

  /** The opening scene with one value typed, or the box's reason for refusing it. */
  async typed(name: string, text: string): Promise<AnyState | string> {
    const box = await this.boxOf(name);
    if (!box) return '';
    // WebKit closes the dialog at an Escape that the box cannot cancel, even a script's.
    const press = (key: string): boolean => box.dispatchEvent(new KeyboardEvent('keydown', { key, cancelable: true }));
    box.value = text;
    box.dispatchEvent(new Event('input'));
    press('Enter');
    const refusal = box.parentElement?.querySelector('.message')?.textContent;
    press('Escape');
    return refusal || this.figure.state;
  }

  /** What the box shows with its slider at a position. */
  async #slid(slider: HTMLInputElement, position: number): Promise<string> {
    slider.valueAsNumber = position;
    slider.dispatchEvent(new Event('input'));
    await this.figure.updateComplete;
    return this.#all('.box input', nameOf(slider))[0]?.value ?? '';
  }

  /** The values of a slider that goes by stops, over several powers of ten. Other sliders have none. */
  async stopsOf(name: string): Promise<number[]> {
    await this.boxOf(name);
    const [slider] = this.#all('input[type="range"][min="0"][step="1"]', name);
    if (!slider || numberIn(await this.#slid(slider, 0)) === 0) return [];
    const stops = [];
    for (let at = 0; at <= Number(slider.max); at++) stops.push(numberIn(await this.#slid(slider, at)));
    return stops;
  }

  async #endAt(name: string, share: number): Promise<string | undefined> {
    const box = await this.boxOf(name);
    const [slider] = this.#all('input[type="range"]', name);
    const [handle] = this.#all('.handle', name);
    const along = (min: unknown, max: unknown): number => Number(min) + share * (Number(max) - Number(min));
    // It reaches the present value at least.
    const further = share < 0.5 ? Math.min : Math.max;
    if (slider) return this.#slid(slider, further(along(slider.min, slider.max), slider.valueAsNumber));
    if (handle) return String(Number(along(handle.ariaValueMin, handle.ariaValueMax).toPrecision(3)));
    // A box on its own does not say what it takes.
    const now = numberIn(box?.value ?? '');
    for (const value of share < 0.5 ? [1, now] : [Math.max(2 * now, 10), now])
      if (typeof (await this.typed(name, String(value))) !== 'string') return String(value);
    return undefined;
  }

  async suggest(name: string): Promise<Sweep | undefined> {
    if (!(await this.boxOf(name))) return undefined;
    const ends = [];
    for (const share of SHARES) ends.push(await this.#endAt(name, share));
    const [from = '', to = ''] = ends;
    return { name, from, to };
  }
}

async function operating<Value>(
  draft: Draft,
  signal: AbortSignal,
  use: (operator: Operator) => Promise<Value>,
): Promise<Value> {
  await draft.preview.ready;
  const figure = figureWith(draft.shared({ language: draft.language, show: [], layout: 'full' }).attributes);
  // Out of view it is not laid out, and trains no network.
  figure.hidden = true;
  inheritJob(figure, draft.preview);
  return onStage(draft.stage, figure, WIDTHS.wide, async () => {
    await settled(figure, signal, () => figure.renderRoot.querySelector('.box') !== null);
    return use(new Operator(figure));
  });
}

/** Each value that the figure has a box for, with ends that suit it. */
export const sweepsOf = (draft: Draft, signal: AbortSignal): Promise<Sweep[]> =>
  operating(draft, signal, async (operator) => {
    const sweeps = [];
    for (const name of operator.names) sweeps.push(await operator.suggest(name));
    return sweeps.filter((each) => each !== undefined);
  });

/** It slows into each end, and so turns without a jolt. */
const eased = (share: number): number => (1 - Math.cos(Math.PI * share)) / 2;

/** The value a share of the way along. It has no more digits than it takes to move smoothly, since it is shown. */
function between(from: number, to: number, isWhole: boolean, stops: number[]): (share: number) => number {
  const [low, high] = [Math.min(from, to), Math.max(from, to)];
  const passed = stops.filter((stop) => stop > low && stop < high);
  const path = [from, ...(from < to ? passed : passed.reverse()), to];
  const unit = Math.max(Math.floor(Math.log10((high - low) / STEPS)), isWhole ? 0 : -Infinity);
  return (share) => {
    if (passed.length > 0 || share === 0 || share === 1) return path[Math.round(share * (path.length - 1))] as number;
    return clamp(Number(`${Math.round((from + (to - from) * share) / 10 ** unit)}e${unit}`), low, high);
  };
}

/** `seconds` is for the way there and back. */
export const framesOfSweep = (draft: Draft, sweep: Sweep, seconds: number, signal: AbortSignal): Promise<Frame[]> =>
  operating(draft, signal, async (operator) => {
    const { name } = sweep;
    async function stateAt(text: string, end?: 'from' | 'to'): Promise<AnyState> {
      signal.throwIfAborted();
      const state = await operator.typed(name, text);
      if (typeof state !== 'string') return state;
      throw new Refusal((language) => `${end ? words[language][end] : text}: ${state}`);
    }
    const box = await operator.boxOf(name);
    const isWhole = box?.inputMode === 'numeric';
    // The box knows whether 1,500 is a thousand and a half, and shows what it took.
    async function endOf(end: 'from' | 'to'): Promise<number> {
      await stateAt(sweep[end], end);
      await operator.figure.updateComplete;
      const [plain, grouped] = [0, Infinity].map((most) => readNumber(sweep[end], isWhole, most)) as [number, number];
      return numberIn(box?.value ?? '') === grouped ? grouped : plain;
    }
    const [from, to] = [await endOf('from'), await endOf('to')];
    if (from === to) throw new Refusal((language) => words[language].sameEnds);

    const valueAt = between(from, to, isWhole, await operator.stopsOf(name));
    const count = Math.round((500 * seconds) / FRAME_MS);
    const frames: Frame[] = [];
    for (let i = 0; i < count; i++) {
      const state = await stateAt(String(valueAt(eased(i / (count - 1)))));
      frames.push({ state, stay: { there: FRAME_MS, back: FRAME_MS }, drag: 0 });
    }
    return merged(frames);
  });
