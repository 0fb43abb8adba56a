// Bar charts with one column for each outcome.
import type { TemplateResult } from 'lit';
import { type Box, type Domain, type Frame, frame, pinned } from './frame.ts';
import { label, rectangle } from './marks.ts';

/** Column k is centred on x = k. */
export const columnFrame = (box: Box, count: number, y: Domain): Frame => frame(box, [-0.5, count - 0.5], y);

export const columnWidth = (f: Frame): number => f.x(1) - f.x(0);

/** A bar from 0 up or down to `value`, `share` of a column wide, and cut off at the frame. */
export function bar(f: Frame, at: number, value: number, className: string, share = 0.6): TemplateResult {
  const half = (share * columnWidth(f)) / 2;
  const [base, tip] = [pinned(f, at, 0).y, pinned(f, at, value).y];
  return rectangle(
    { left: f.x(at) - half, right: f.x(at) + half, top: Math.min(base, tip), bottom: Math.max(base, tip) },
    className,
  );
}

/** Tints one whole column. */
export function litColumn(f: Frame, at: number, top = f.top, bottom = f.bottom): TemplateResult {
  const half = columnWidth(f) / 2 - 1;
  return rectangle({ left: f.x(at) - half, right: f.x(at) + half, top, bottom }, 'area faint data', 4);
}

/** One text for each column. The lit one is in the data's colour. */
export const columnLabels = (f: Frame, y: number, texts: string[], lit?: number): TemplateResult[] =>
  texts.map((text, k) => label({ x: f.x(k), y }, text, k === lit ? 'data term bare small' : 'tick bare', 'middle'));
