import type { TemplateResult } from 'lit-html';
import { grabbable, handle, type Track } from '../controls/handle.ts';
import type { Quantity } from '../controls/quantity.ts';
import { area, rule } from '../plot/marks.ts';
import { type Panel, pinned } from '../plot/panel.ts';
import { type Scale, scaleLinear } from '../plot/scale.ts';
import type { Bell } from './bell.ts';

/** The curve's points, carried on to both ends of the axis. */
export function outlineOf(f: Panel, bell: Bell): { x: number[]; y: number[] } {
  const [low, high] = f.x.domain();
  const x = [Math.min(low, bell.x[0] ?? low), ...bell.x, Math.max(high, bell.x.at(-1) ?? high)];
  return { x, y: [0, ...bell.density, 0] };
}

/** The curve, which can be slid along by any part of it. */
export const bellMark = (f: Panel, bell: Bell, mu: Quantity): TemplateResult =>
  grabbable(area(f, { ...outlineOf(f, bell), role: 'model', look: 'faint', edge: true }), [mu, f.x]);

export const peakHandle = (f: Panel, bell: Bell, mu: Quantity): TemplateResult =>
  handle({ at: pinned(f, mu.value, bell.peak), x: [mu, f.x] });

/** A grip at μ − σ, on the end of a rule that shows σ as a length. `adapt` may change how it follows a drag. */
export function shoulderHandle(
  f: Panel,
  bell: Bell,
  mu: Quantity,
  sigma: Quantity,
  adapt = (scale: Scale): Track[1] => scale,
): unknown[] {
  const at = pinned(f, mu.value - sigma.value, bell.shoulder);
  const fromMiddle = scaleLinear([0, 1], [f.x(mu.value), f.x(mu.value - 1)]);
  return [
    rule(f, { y: bell.shoulder, from: mu.value, to: mu.value - sigma.value, role: 'model', look: 'dotted' }),
    handle({ at, x: [sigma, adapt(fromMiddle)], reach: { left: -32, right: 12, top: -14, bottom: 30 } }),
  ];
}
