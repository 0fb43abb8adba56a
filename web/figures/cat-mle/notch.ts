// The peak is narrower than a pixel, so a drag is given a notch to settle in.
import { type Scale, scaleLinear } from '../../plot/scale.ts';

/** In pixels either side of the notch: how far it holds, and where the handle has caught up with the finger. */
const [HOLDS, CAUGHT_UP] = [6, 18];

const catchUp = scaleLinear([HOLDS, CAUGHT_UP], [0, CAUGHT_UP]);

/** The same scale, but a finger that is near `value` gives just that. Its neighbours are still there, further out. */
export function notched(scale: Scale, value: number): Scale {
  const notch = scale(value);
  function invert(pixel: number): number {
    const away = Math.abs(pixel - notch);
    if (away <= HOLDS) return value;
    return scale.invert(away < CAUGHT_UP ? notch + Math.sign(pixel - notch) * catchUp(away) : pixel);
  }
  return Object.assign((each: number) => scale(each), scale, { invert });
}
