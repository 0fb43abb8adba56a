// A tree of questions, standing on its row of faces.
import { max, mean } from 'd3-array';
import { svg } from 'lit-html';
import { labelAt, type Text } from '../../plot/labels.ts';
import type { Cell } from '../../plot/layout.ts';
import type { Point } from '../../plot/panel.ts';
import { dot, rectangle } from '../../plot/shapes.ts';
import { chance } from '../../text/format.ts';
import { type Asking, promptFor } from './asking.ts';
import { faceMarks, LINE, ROW, type Row } from './faces.ts';
import type { Numbers, Tree } from './measure.ts';
import type { Context } from './parts.ts';
import { ROLES, type Whose } from './showing.ts';
import { words } from './words.ts';

/** Levels that are closer than this have no room for their answers. */
const LABELLED_LEVEL = 15;

/** Where the answers in `word` lead: to a question, at its level, or to the top of some faces. */
function placesIn(cell: Cell, row: Row, { leaves }: Tree) {
  const level = (cell.bottom - cell.top) / Math.max(2, max(leaves, ({ word }) => word.length) ?? 0);
  function at(word: string): Point {
    const faces = leaves.find((leaf) => leaf.word === word)?.faces;
    if (faces) return { x: mean(faces, (face) => row.at(face).x) ?? 0, y: cell.bottom + (faces.length > 1 ? 0 : 5) };
    return { x: (at(`${word}1`).x + at(`${word}0`).x) / 2, y: cell.top + level * word.length };
  }
  return { at, level };
}

/** Across, round a corner, and down. */
function elbow(from: Point, to: Point): string {
  const radius = Math.min(8, to.y - from.y);
  return `M${from.x},${from.y}H${to.x - Math.sign(to.x - from.x) * radius}Q${to.x},${from.y} ${to.x},${from.y + radius}V${to.y}`;
}

export function treeMarks(context: Context, numbers: Numbers, whose: Whose, cell: Cell, row: Row, asking: Asking) {
  const { language, shows } = context;
  const [w, tree, role] = [words[language], numbers[whose], ROLES[whose]];
  const { at, level } = placesIn(cell, row, tree);
  const write = ({ x, y }: Point, dy: number, text: Text): unknown =>
    labelAt(cell, { x, y: y + dy }, { place: 'middle', ...text });

  const forks = tree.forks.map(({ word, p }) => {
    const from = at(word);
    const isTop = !tree.forks.some((other) => word !== '' && other.word === word.slice(0, -1));
    const answers = ['1', '0'].map((bit) => {
      const to = at(word + bit);
      const text = shows('bits') ? bit : bit === '1' ? w.yes : w.no;
      return [
        svg`<path class="line arrow ${role}" d=${elbow(from, to)} />`,
        tree.joined && level >= LABELLED_LEVEL
          ? write({ x: to.x + Math.sign(from.x - to.x) * 4, y: from.y }, -4, { text, look: ['tick', 'bare'] })
          : '',
      ];
    });
    const total = !tree.joined && isTop ? write(from, -8, { text: chance(p), role: 'truth', look: 'small' }) : '';
    return [answers, dot(from, role, 4.5), total];
  });

  const leaves = tree.leaves.map(({ word, faces }) => {
    const [first = 0, last = first] = [faces[0], faces.at(-1)].map((face) => row.at(face ?? 0).x);
    const reach = Math.min(24, row.column / 2 - 2);
    const around = { left: first - reach, right: last + reach, top: cell.bottom, bottom: cell.bottom + ROW - 1 };
    if (faces.length > 1) return rectangle(around, `line dashed ${role}`, 11);
    const under = { x: first, y: cell.bottom + ROW };
    return shows('bits') && tree.joined ? write(under, LINE + 12, { text: word, role, look: 'term' }) : '';
  });

  const isOwn = whose === 'tree';
  const title = cell.top - 18;
  // Until there is a branch, the question stands where the tree will grow.
  const prompt =
    forks.length > 0
      ? write({ x: cell.end, y: title }, 0, { ...promptFor(context, asking), place: 'end' })
      : write({ x: (cell.start + cell.end) / 2, y: cell.bottom }, -14, promptFor(context, asking, 'large'));
  return [
    write({ x: cell.start, y: title }, 0, { text: w.names[whose], role, look: 'term', place: 'start' }),
    isOwn && !tree.finished ? prompt : '',
    forks,
    leaves,
    faceMarks(cell, row, numbers.chances, numbers.possible, isOwn ? asking.picked : []),
  ];
}
