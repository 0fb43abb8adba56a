// The cats, in columns by weight. Each takes up an equal part of the bell's area, so the pile has the bell's shape.
import { svg } from 'lit';
import { cat } from '../../plot/glyphs.ts';
import { movesOn } from '../../plot/motion.ts';
import type { Panel } from '../../plot/panel.ts';
import type { Numbers } from './measure.ts';

const HOP = [0, -5, 0].map((rise) => ({ transform: `translateY(${rise}px)` }));

export function pile(f: Panel, mu: number, column: number, cats: Numbers['cats']): unknown {
  const storey = f.y(0) - f.y(1 / (cats.length * column));
  const size = Math.min(storey - 1, 1.1 * (f.x(column) - f.x(0)));
  const heights = new Map<number, number>();
  return cats.map(({ weight, caught }) => {
    const place = Math.floor((weight - mu) / column);
    const level = heights.get(place) ?? 0;
    heights.set(place, level + 1);
    // The tail sticks out to the right.
    const at = { x: f.x(mu + (place + 0.5) * column) - 0.1 * size, y: f.bottom - level * storey };
    return svg`<g class=${caught ? 'data' : 'muted pale'} ${movesOn(caught, HOP, { duration: 240, delay: 18 * level })}>${cat(at, size)}</g>`;
  });
}
