// The height that is left for a figure's panels, in the layouts that have to fit one.
import { COMPACT_HEIGHT, type Space } from '../plot/layout.ts';
import type { Options } from './options.ts';

/** The card's padding and border. */
const FRAME = 14;
/** A filling figure this wide, whose panels would be lower than `CRAMPED`, puts its other parts beside them. */
const [SIDE_BY_SIDE, CRAMPED] = [700, 300];
/** The column that those parts take, with its gap. element.css has the same. */
export const SIDE_COLUMN = 330;
/** Below this the panels are unreadable, so the card scrolls instead. */
const LEAST = 120;
/** A sentence that loses a line or two leaves them spare, so that the picture does not twitch. */
const SLACK = 45;
/** A figure may arrange itself by its room, and so change that room. After this many tries it may only shrink. */
const MOST_PASSES = 6;
/** With all its parts, a figure overflows a low card however flat its panels are, so they may as well be readable. */
const WHOLE_STRETCH = 0.6;

export class Room {
  height = COMPACT_HEIGHT / 2;
  beside = false;
  #setting = '';
  #width = 0;
  #passes = 0;

  constructor(private readonly host: HTMLElement) {}

  /** Whether anything has changed, so that the figure must be drawn again. */
  measure({ layout, show }: Options, drawnWidth: number): boolean {
    const { shadowRoot, clientWidth, clientHeight } = this.host;
    const fills = layout === 'fill';
    const setting = [layout, show, clientWidth, fills && clientHeight].join();
    const isNew = setting !== this.#setting;
    this.#setting = setting;
    const isRedrawn = drawnWidth !== this.#width;
    this.#width = drawnWidth;
    if (isNew && this.beside) return this.#arrange(false);
    if (layout === 'full') return false;

    const heightOf = (selector: string): number => shadowRoot?.querySelector<HTMLElement>(selector)?.offsetHeight ?? 0;
    // Pictures are counted down the left edge, since others stand beside those.
    const drawings = [...(shadowRoot?.querySelectorAll<HTMLElement>('.drawing') ?? [])];
    const panels = drawings
      .filter(({ offsetLeft }) => offsetLeft === drawings[0]?.offsetLeft)
      .reduce((sum, { offsetHeight }) => sum + offsetHeight, 0);
    if (panels === 0) return false;
    const authors = heightOf('.heading') + heightOf('.caption');
    const whole = this.beside ? heightOf('.plot') + heightOf('.footer') + authors : heightOf('.inside');
    const spare = (fills ? clientHeight : COMPACT_HEIGHT + authors) - FRAME - (whole - panels);
    if (fills && !this.beside && spare < CRAMPED && clientWidth >= SIDE_BY_SIDE && heightOf('.plot + *') > 0)
      return this.#arrange(true);
    const height = fills ? Math.max(spare, LEAST) : spare;
    if (height >= this.height && height < this.height + (fills && !isNew && !isRedrawn ? SLACK : 2)) return false;
    if (this.#passes++ === 0) setTimeout(() => (this.#passes = 0));
    if (this.#passes > MOST_PASSES && height > this.height) return false;
    this.height = height;
    return true;
  }

  /** What a figure is told of its room. */
  given({ layout, show }: Options): Pick<Space, 'room' | 'leastStretch'> {
    const isWhole = layout === 'fill' && show.length === 0;
    return { room: layout === 'full' ? undefined : this.height, leastStretch: isWhole ? WHOLE_STRETCH : undefined };
  }

  #arrange(beside: boolean): true {
    this.beside = beside;
    return true;
  }
}
