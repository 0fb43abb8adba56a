import type { Point } from '../plot/frame.ts';

/** Where a pointer is, in the pixels of the picture that holds `target`. */
export function pointerIn(target: SVGElement, event: MouseEvent): Point {
  const picture = target.ownerSVGElement as SVGSVGElement;
  // Measured, not assumed to be 1, since a host page may scale the figure.
  const { left, top, width } = picture.getBoundingClientRect();
  const scale = picture.width.baseVal.value / width;
  return { x: (event.clientX - left) * scale, y: (event.clientY - top) * scale };
}

/** Follows a pointer from its `pointerdown` until it is released, wherever that happens. */
export function follow(down: PointerEvent, onMove: (at: Point, start: Point) => void): void {
  if (down.button !== 0) return;
  const target = down.currentTarget as SVGElement;
  const start = pointerIn(target, down);
  const drag = new AbortController();
  const listen = (type: 'pointermove' | 'lostpointercapture', listener: (event: PointerEvent) => void): void =>
    target.addEventListener(type, (event) => event.pointerId === down.pointerId && listener(event), drag);

  target.setPointerCapture(down.pointerId);
  listen('pointermove', (move) => onMove(pointerIn(target, move), start));
  listen('lostpointercapture', () => drag.abort());
}

/** For `touchstart`. Not every browser honours touch-action on a shape inside an svg. */
export const noScroll = { handleEvent: (event: Event): void => event.preventDefault(), passive: false };
