// The cats, in columns by weight. Each takes up an equal part of the bell's area, so the pile has the bell's shape.
import { svg } from 'lit-html';
import { cat } from '../../plot/glyphs/cat.ts';
import { movesOn } from '../../plot/motion.ts';
import type { Panel } from '../../plot/panel.ts';
import { dot } from '../../plot/shapes.ts';
import type { Numbers } from './measure.ts';

const HOP = [0, -5, 0].map((rise) => ({ transform: `translateY(${rise}px)` }));

export function pile(f: Panel, mu: number, column: number, cats: Numbers['cats'], asDots: boolean): unknown {
  const storey = f.y(0) - f.y(1 / (cats.length * column));
  const size = Math.min(storey - 1, 1.1 * (f.x(column) - f.x(0)));
  const heights = new Map<number, number>();
  return cats.map(({ weight, caught }) => {
    const place = Math.floor((weight - mu) / column);
    const level = heights.get(place) ?? 0;
    heights.set(place, level + 1);
    const [x, y] = [f.x(mu + (place + 0.5) * column), f.bottom - level * storey];
    // A cat's tail sticks out to the right.
    const drawing = asDots ? dot({ x, y: y - storey / 2 }, '', 0.45 * size) : cat({ x: x - 0.1 * size, y }, size);
    return svg`<g class=${caught ? 'data' : 'muted pale'} ${movesOn(caught, HOP, { duration: 240, delay: 18 * level })}>${drawing}</g>`;
  });
}
