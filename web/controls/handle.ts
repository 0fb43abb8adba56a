// The things in a picture that can be grabbed.
import { svg, type TemplateResult } from 'lit-html';
import { type Box, clamp, type Point } from '../plot/panel.ts';
import { short } from '../text/format.ts';
import { plain } from '../text/markup.ts';
import { follow, locatorFor, noScroll } from './drag.ts';
import { openRange, type Quantity } from './quantity.ts';
import { afterKey, snap } from './snap.ts';

/** ARIA's numbers take no exponent. */
const decimal = new Intl.NumberFormat('en', { useGrouping: false, maximumSignificantDigits: 17 }).format;

/** A quantity, with the scale that lays it out along one direction of the picture. */
export type Track = [quantity: Quantity, scale: { (value: number): number; invert(pixel: number): number }];

interface Tracks {
  x?: Track;
  y?: Track;
}

export interface Handle extends Tracks {
  at: Point;
  /** Drawn about the origin. A ring unless given. */
  shape?: TemplateResult;
  /** The area that takes a press, about the origin. A thumb's size unless given. */
  reach?: Partial<Box>;
  /** A second grip on a quantity whose other handle already takes the keyboard. */
  twin?: boolean;
  onGrab?: (() => void) | undefined;
}

const THUMB = 22;

/** Small arrowheads show which ways it moves. */
function ring({ x, y }: Tracks): TemplateResult {
  const arrows = `${x ? 'M10 -3l3.5 3 -3.5 3ZM-10 -3l-3.5 3 3.5 3Z' : ''}${y ? 'M-3 10l3 3.5 3 -3.5ZM-3 -10l3 -3.5 3 3.5Z' : ''}`;
  return svg`<circle class="halo" r="15" /><path class="ways" d=${arrows} /><circle class="knob" r="7" />`;
}

const present = ({ x, y }: Tracks) =>
  (['x', 'y'] as const).flatMap((axis) => {
    const track = axis === 'x' ? x : y;
    return track ? [{ axis, quantity: track[0], scale: track[1] }] : [];
  });

function moveTo(tracks: Tracks, pixel: Point): void {
  for (const { axis, quantity, scale } of present(tracks)) {
    quantity.set(snap(scale.invert(pixel[axis]), openRange(quantity)));
  }
}

/** Moves each quantity as far as the pointer has moved, so that nothing jumps when it is grabbed. */
function moveBy(tracks: Tracks, at: Point, start: Point): void {
  for (const { axis, quantity, scale } of present(tracks)) {
    const range = openRange(quantity);
    const from = clamp(quantity.value, range.min, range.max);
    quantity.set(snap(scale.invert(scale(from) + at[axis] - start[axis]), range));
  }
}

export function handle(options: Handle): TemplateResult {
  const { at, x, y, shape = ring(options), twin } = options;
  const quantities = present(options).map(({ quantity }) => quantity);
  const first = quantities[0] as Quantity;
  const { min, max } = openRange(first);
  const { left = -THUMB, right = THUMB, top = -THUMB, bottom = THUMB } = options.reach ?? {};

  function onKey(event: KeyboardEvent): void {
    const quantity = ((/(Up|Down)$/.test(event.key) && y) || x || y)?.[0] as Quantity;
    const next = afterKey(event, quantity.value, openRange(quantity));
    if (next === undefined) return;
    event.preventDefault();
    quantity.set(next);
  }

  function onDown(event: PointerEvent): void {
    options.onGrab?.();
    follow(event, (now, start) => moveBy(options, now, start));
  }

  const classes = `handle ${first.role} along-${x ? 'x' : ''}${y ? 'y' : ''}`;
  const body = svg`<rect class="reach" x=${left} y=${top} width=${right - left} height=${bottom - top} />${shape}`;
  if (twin) {
    return svg`<g class=${classes} aria-hidden="true" transform="translate(${at.x} ${at.y})"
      @pointerdown=${onDown} @touchstart=${noScroll}>${body}</g>`;
  }
  const spoken = quantities.map(
    ({ name, value, decimals }) => `${x && y ? `${plain(name)} ` : ''}${short(value, decimals)}`,
  );
  return svg`<g class=${classes} transform="translate(${at.x} ${at.y})" tabindex="0" role="slider"
    aria-label=${quantities.map(({ name }) => plain(name)).join(', ')} aria-orientation=${x ? 'horizontal' : 'vertical'}
    aria-valuemin=${decimal(min)} aria-valuemax=${decimal(max)} aria-valuenow=${decimal(first.value)}
    aria-valuetext=${spoken.join(', ')}
    @focus=${options.onGrab} @keydown=${onKey} @pointerdown=${onDown} @touchstart=${noScroll}>${body}</g>`;
}

/** A finger that sets off more down than across is scrolling the page. */
const scrolls = (event: PointerEvent, at: Point, start: Point): boolean =>
  event.pointerType === 'touch' && Math.abs(at.y - start.y) >= Math.abs(at.x - start.x);

function drift(event: PointerEvent, onMove: (at: Point, start: Point) => void): void {
  let begun = false;
  follow(event, (at, start) => {
    begun ||= !scrolls(event, at, start);
    if (begun) onMove(at, start);
  });
}

/** Lets a whole mark, such as a bell, be slid sideways. A vertical swipe on it still scrolls. */
export function grabbable(mark: unknown, x: Track): TemplateResult {
  const onDown = (event: PointerEvent): void => drift(event, (at, start) => moveBy({ x }, at, start));
  return svg`<g class="grabbable" @pointerdown=${onDown}>${mark}</g>`;
}

/** An area in which a click or a drag sends quantities to the pointer. A vertical swipe still scrolls. */
export function surface({ left, right, top, bottom }: Box, tracks: Tracks): TemplateResult {
  const onDown = (event: PointerEvent): void => drift(event, (at) => moveTo(tracks, at));
  const onClick = (event: MouseEvent): void => moveTo(tracks, locatorFor(event.currentTarget as SVGElement)(event));
  return svg`<rect class="surface" x=${left} y=${top} width=${right - left} height=${bottom - top}
    @pointerdown=${onDown} @click=${onClick} />`;
}

/** Splits the space between handles in a row, so that each can be grabbed even where they crowd or meet. */
export function reachAmong(xs: number[], index: number): Partial<Box> {
  const own = xs[index] ?? 0;
  const before = xs.filter((x, i) => x < own || (x === own && i < index));
  const after = xs.filter((x, i) => x > own || (x === own && i > index));
  return {
    left: Math.max(-THUMB, ...before.map((x) => (x - own) / 2)),
    right: Math.min(THUMB, ...after.map((x) => (x - own) / 2)),
  };
}
