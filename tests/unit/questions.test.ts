// The trees of the figure `questions`, and what its lesson says of them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { source } from '../../tools/site/files.ts';
import { afresh } from '../../web/figure-kit/memo.ts';
import { measure } from '../../web/figures/questions/measure.ts';
import { declaration } from '../../web/figures/questions/state.ts';
import { grow, play } from '../../web/figures/questions/tree.ts';
import { storyboard } from '../../web/lessons/questions/steps.ts';
import { sceneOf } from '../../web/lessons/storyboard.ts';
import { initialState, patched, sceneFrom } from '../../web/state/declaration.ts';
import { lab } from '../api/lab.ts';

const FAIR = Array(6).fill(1 / 6);
const sum = (values) => values.reduce((total, each) => total + each, 0);
const near = (a, b) => assert.ok(Math.abs(a - b) < 1e-12, `${a} is not ${b}`);
const numbersOf = (patch) => measure(lab, patched(declaration, initialState(declaration), patch), afresh);
const stepOf = (id) => storyboard.steps.find((step) => step.id === id);
const after = (id) => measure(lab, sceneOf(declaration, stepOf(id), true), afresh);

/** Every tree over some faces, as its questions. */
function treesOver([first, ...rest]) {
  if (rest.length === 0) return [[]];
  return Array.from({ length: 2 ** rest.length - 1 }, (_, mask) => {
    const yes = [first, ...rest.filter((_, i) => (mask >> i) & 1)];
    const no = rest.filter((face) => !yes.includes(face));
    return treesOver(yes).flatMap((left) => treesOver(no).map((right) => [yes.join(''), ...left, ...right]));
  }).flat();
}

const dice = fc
  .array(fc.nat(6), { minLength: 6, maxLength: 6 })
  .filter((counts) => sum(counts) > 0)
  .map((counts) => counts.map((each) => each / sum(counts)));
const questions = fc.array(
  fc.subarray([...'123456'], { minLength: 1 }).map((faces) => faces.join('')),
  { maxLength: 9 },
);

test('a question is asked on each branch that it divides, and is dropped if there is none', () => {
  assert.deepEqual(grow(['12', '123456', '13', '12']), {
    words: ['11', '10', '01', '00', '00', '00'],
    used: ['12', '13'],
  });
  assert.throws(() => sceneFrom(declaration, 'tree=12,7'), /tree must be a list of questions.* 1 to 6/);
});

test('a finished tree is a prefix code that beats neither Huffman’s nor the entropy, and wastes its KL', () => {
  const check = (die, asked) => {
    const { tree, entropy, readings, race, rolls, possible } = numbersOf({ die, tree: [...asked, ...'12345'] });
    const words = possible.map((face) => tree.words[face]);
    assert.ok(words.every((word) => words.filter((other) => other.startsWith(word)).length === 1));
    near(tree.mean, sum(possible.map((face) => die[face] * tree.words[face].length)));
    assert.ok(tree.mean >= lab.huffman(die).meanLength - 1e-12 && tree.mean >= entropy - 1e-12);
    assert.ok(Math.abs(Number(readings.waste) - (tree.mean - entropy)) < 0.00051);
    near(race.tree.at(-1), sum(rolls.map((face) => tree.words[face].length)) / rolls.length);
  };
  fc.assert(fc.property(dice, questions, check), { seed: 1 });
});

test('Huffman’s tree is drawn with the core’s lengths, and each join is of the two rarest groups', () => {
  const check = (die) => {
    const { huffman, possible, entropy } = numbersOf({ die });
    const { lengths } = lab.huffman(die);
    assert.ok(possible.every((face) => huffman.lengths[face] === lengths[face]));
    assert.ok(huffman.finished && huffman.mean < entropy + 1);
    let groups = die.filter((p) => p > 0);
    for (const { p } of huffman.forks) {
      const [a, b, ...others] = groups.sort((x, y) => x - y);
      near(p, a + b);
      groups = [p, ...others];
    }
  };
  fc.assert(fc.property(dice, check), { seed: 1 });
});

test('the game never loses the hidden face, and finds it in at most five questions', () => {
  const check = (asked, hidden) => {
    const { left, turns } = play([...asked, ...'12345'], [0, 1, 2, 3, 4, 5], hidden);
    assert.deepEqual(left, [hidden]);
    assert.ok(turns.length <= 5);
  };
  fc.assert(fc.property(questions, fc.nat(5), check), { seed: 1 });
});

test('an unfinished tree has no mean, and does not race', () => {
  const { readings, race } = numbersOf({ tree: ['1'] });
  assert.deepEqual([readings.mean, readings.waste, race.tree], [undefined, undefined, []]);
  assert.equal(stepOf('build').goal.met({}, readings), false);
});

test('every tree that meets a goal has the lengths that the text then names', () => {
  for (const [id, faces, count, lengths] of [
    ['build', [1, 2, 3, 4], 15, '1,2,3,3'],
    ['fair', [1, 2, 3, 4, 5, 6], 945, '2,2,3,3,3,3'],
  ]) {
    const [{ scene, goal }, trees] = [stepOf(id), treesOver(faces)];
    assert.equal(trees.length, count);
    const winners = trees
      .map((tree) => numbersOf({ ...scene, tree, rolls: 0 }))
      .filter(({ readings }) => goal.met({}, readings));
    const found = winners.map(({ tree }) => tree.lengths.slice(0, faces.length).sort().join());
    assert.deepEqual([...new Set(found)], [lengths]);
  }
});

test('the lesson’s words, message and means are those of its scenes', () => {
  assert.deepEqual(after('path').tree.words.slice(0, 4), ['11', '10', '01', '00']);
  const { tree, surprise, rolls } = after('prefix');
  assert.deepEqual(tree.lengths.slice(0, 4), surprise.slice(0, 4));
  assert.deepEqual(rolls, [1, 0, 2]);
  assert.equal(rolls.map((face) => tree.words[face]).join(''), '011001');
  assert.deepEqual([after('floor').tree.lengths[3], after('floor').tree.mean], [1, 2.25]);
  assert.deepEqual([after('fair').readings.mean, after('fair').readings.entropy], ['2.667', '2.585']);
});

test('three rolls at once take 2.605 questions each', () => {
  const each = lab.huffman(Array(216).fill(1 / 216)).meanLength / 3;
  assert.ok(each > lab.entropyTerms(FAIR, 'bits').entropy);
  for (const language of ['en', 'ko'])
    assert.ok(source(`web/lessons/questions/${language}.md`).includes(each.toFixed(3)));
});

test('in the race Huffman’s mean crosses the entropy and settles, and the wrong tree wastes a KL of 0.25', () => {
  const { race, readings } = after('race');
  assert.ok(race.huffman.some((mean) => mean < 1.7) && race.huffman.some((mean) => mean > 1.8));
  assert.ok(race.huffman.slice(999).every((mean) => Math.abs(mean - 1.75) < 0.04));
  assert.ok(race.tree.every((mean) => mean === 2));
  assert.equal(readings.waste, '0.250');
  near(lab.klDivergence([0.5, 0.25, 0.125, 0.125], Array(4).fill(0.25), { unit: 'bits' }), 0.25);
});
