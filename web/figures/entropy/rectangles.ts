// One distribution as rectangles: each as wide as its probability and as tall as its surprise.
import { cumsum, minIndex } from 'd3-array';
import { STRIP } from '../../figure-kit/edges.ts';
import { coin } from '../../plot/glyphs/coin.ts';
import { die } from '../../plot/glyphs/die.ts';
import { label } from '../../plot/labels.ts';
import { band } from '../../plot/marks.ts';
import { type Panel, pinned } from '../../plot/panel.ts';
import { fixed } from '../../text/format.ts';
import type { Outcomes } from './measure.ts';

/** `from`, `to` and `middle` are probabilities; `width` and `top` are pixels. */
const spansOf = (f: Panel, { p, surprise }: Outcomes) =>
  [...cumsum(p)].map((to, k) => {
    const [share = 0, height = 0] = [p[k], surprise[k]];
    const from = to - share;
    return { share, height, from, to, middle: to - share / 2, width: f.x(to) - f.x(from), top: pinned(f, 0, height).y };
  });

/** A coin has a letter for each side, and a die has none. */
export function rectangles(f: Panel, outcomes: Outcomes, letters: string[]): unknown {
  const spans = spansOf(f, outcomes);
  return spans.map(({ share, height, from, to, middle, width }, k) => {
    if (share === 0) return '';
    const [at, size, letter] = [{ x: f.x(middle), y: f.bottom + STRIP / 2 }, Math.min(20, width - 13), letters[k]];
    // One arrow does for several slivers that run off the top together.
    const crowded = spans.some(
      (other, j) => j < k && other.share > 0 && other.top === f.top && f.x(to) - f.x(other.to) < 12,
    );
    return [
      band(f, { x: [from, to], y: [0, height], role: 'truth', look: 'outlined' }),
      width <= 24 ? '' : letter ? coin(at, k === 0, letter, size) : die(at, k, size),
      height > f.y.domain()[1] && !crowded
        ? label(f, { x: middle, y: 'top', dy: 4, text: '↑', role: 'truth', look: 'term', place: 'middle' })
        : '',
    ];
  });
}

/** Each rectangle's height as a number, where there is room for it. */
export function heights(f: Panel, outcomes: Outcomes, hasAverage: boolean): unknown {
  const spans = spansOf(f, outcomes);
  const average = f.y(outcomes.entropy);
  const rarest = minIndex(outcomes.p, (share) => share || undefined);
  return spans.map(({ share, height, from, to, middle, width, top }, k) => {
    if (share === 0) return '';
    const text = fixed(height, 2);
    // Thin neighbours of one height share a label.
    const end = width > 34 ? to : (spans.find((_, j) => j >= k && spans[j + 1]?.share !== share)?.to ?? to);
    if (width > 34 || (f.x(end) - f.x(from) > 34 && spans[k - 1]?.share !== share)) {
      // It goes inside its rectangle where, above it, it would seem to name the average's line.
      const dy = hasAverage && top > average + 1 && top < average + 15 ? 13 : -5;
      return top + dy < f.bottom - 2
        ? label(f, {
            x: (from + end) / 2,
            y: height,
            dy,
            text,
            look: dy > 0 ? ['tick', 'bare'] : 'tick',
            place: 'centred',
          })
        : '';
    }
    // A thin rectangle has no room for its height, unless it towers over all the others.
    const towers = k === rarest && spans.every((other, j) => j === k || other.share === 0 || other.top > top + 26);
    const dy = Math.max(0, f.top + 4 - top);
    return towers ? label(f, { x: middle, y: height, dy, text, look: 'tick', place: 'right', gap: width / 2 + 5 }) : '';
  });
}
