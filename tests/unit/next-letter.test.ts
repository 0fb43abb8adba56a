// What the lesson on counts says of its two texts, and what its figure does with any other.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mean, range, sum } from 'd3-array';
import { source } from '../../tools/site/files.ts';
import { textOf } from '../../tools/site/texts.ts';
import { afresh } from '../../web/figure-kit/memo.ts';
import { measure } from '../../web/figures/next-letter/measure.ts';
import { declaration } from '../../web/figures/next-letter/state.ts';
import { storyboard } from '../../web/lessons/next-letter/steps.ts';
import { inLanguage, sceneOf } from '../../web/lessons/storyboard.ts';
import { initialState } from '../../web/state/declaration.ts';
import { lab } from '../api/lab.ts';

function scene(changes) {
  const state = { ...initialState(declaration), ...changes };
  return measure(lab, state, afresh, { text: textOf(lab, state) }).study;
}
const stepIn = (language, id) => inLanguage(storyboard, language).steps.find((step) => step.id === id);
const stateAt = (language, id, done = true) => sceneOf(declaration, stepIn(language, id), done);
const heldOutOf = (changes) => scene(changes).heldOut.bitsPerLetter;

for (const language of ['en', 'ko']) {
  test(`${language}: Show me guesses only among the candidates, and is not always right`, () => {
    const start = stateAt(language, 'guess', false);
    for (const { at, guesses } of stepIn(language, 'guess').goal.moves) {
      const { candidates } = scene({ ...start, at: at - 1 });
      assert.ok(candidates.some(({ letter }) => letter === guesses.at(-1)));
    }
    const { right, guessed } = scene(stateAt(language, 'guess')).readings;
    assert.deepEqual([right, guessed], [language === 'en' ? '6' : '7', '8']);
  });

  test(`${language}: the counts that the text quotes are those of the training text`, () => {
    const { followers, next, text, readings } = scene(stateAt(language, 'count'));
    assert.deepEqual([followers.context, next.letter], language === 'en' ? ['hic', 'h'] : ['데이', '\u1110']);
    const training = text.text.normalize('NFD').slice(0, text.facts.training.letters);
    const times = (run) => String(training.split(run.normalize('NFD')).length - 1);
    assert.deepEqual(
      [readings.seen, readings.followed],
      [times(followers.context), times(followers.context + next.letter)],
    );
  });

  test(`${language}: no letter is impossible before the lesson comes to that`, () => {
    const { score, last } = scene(stateAt(language, 'surprise'));
    assert.ok(score.letters.slice(0, last + 1).every(({ bits }) => bits < Infinity));
    const { losses } = scene(stateAt(language, 'unseen'));
    assert.ok(losses.slice(1).every(({ heldOut }) => heldOut.bitsPerLetter === Infinity));
  });

  test(`${language}: three letters are best, five overfit, and adding 1 is too much`, () => {
    const state = stateAt(language, 'prior');
    const { losses, lowest, heldOut, text } = scene(state);
    assert.equal(lowest, 3);
    assert.ok(losses[5].training.bitsPerLetter < losses[3].training.bitsPerLetter);
    for (const strength of [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 1])
      assert.ok(heldOutOf({ ...state, strength }) >= heldOut.bitsPerLetter);
    assert.ok(heldOut.perplexity > 4 && heldOut.perplexity < 5.5);

    // Most dice have far fewer real rolls than faces.
    const training = text.text.normalize('NFD').slice(0, text.facts.training.letters);
    const rolls = new Map();
    for (const run of range(training.length - 3).map((i) => training.slice(i, i + 3)))
      rolls.set(run, (rolls.get(run) ?? 0) + 1);
    assert.ok(mean(rolls.values(), (count) => Number(count < text.facts.faces.length / 4)) > 0.5);
  });
}

test('a context that was never seen has no die under the MLE, and a fair one under any prior', () => {
  const unseen = { context: 5, at: 29 };
  assert.equal(scene({ ...unseen, strength: 0 }).readings.probability, undefined);
  assert.ok(scene(unseen).die.every((p) => Math.abs(p - 1 / 68) < 1e-15));
});

test('perplexity is one over the geometric mean of the probabilities, from bits or from nats', () => {
  const { text, heldOut, readings } = scene({});
  const cut = text.facts.training.letters;
  const { letters } = text.counts.score(text.text.slice(cut), {
    start: text.text.slice(0, cut),
    context: 3,
    added: 0.02,
  });
  const nats = -mean(letters, ({ bits }) => Math.log(2 ** -bits));
  assert.equal(readings.nats, nats.toFixed(3));
  assert.ok(Math.abs(Math.exp(nats) - heldOut.perplexity) < 1e-9);
});

test('a syllable costs the sum of its jamo, so a printed character costs about two', () => {
  const { score, heldOut } = scene(stateAt('en', 'jamo'));
  for (const [i, { bits }] of score.characters.entries())
    assert.ok(Math.abs(bits - sum(score.letters, (letter) => (letter.character === i ? letter.bits : 0))) < 1e-9);
  assert.ok(Math.abs(heldOut.bitsPerCharacter / heldOut.bitsPerLetter - 2) < 0.1);
  const syllables = range(11_172).map((i) => String.fromCharCode(0xac00 + i));
  assert.equal(new Set(syllables.join('').normalize('NFD')).size, 67);
});

test('three different candidates always hold the true letter, wherever the text goes', () => {
  for (const corpus of ['alice', 'korean']) {
    const places = new Set();
    for (const at of range(40)) {
      const { candidates, next } = scene({ corpus, at, guessing: true });
      assert.equal(new Set(candidates.map(({ label }) => label)).size, 3);
      places.add(candidates.findIndex(({ letter }) => letter === next.letter));
    }
    assert.deepEqual([...places].sort(), [0, 1, 2]);
  }
});

test('a short text with no sentences, or one of rare letters, still has a passage to guess', () => {
  const rare = range(600).map((i) => String.fromCodePoint(0x1f300 + i));
  for (const text of ['a'.repeat(100), rare.join('').replace(/\p{Emoji_Modifier}/gu, '')]) {
    const { candidates, next, at, last } = scene({ corpus: 'own', text, at: 299, passage: 7, guessing: true });
    assert.equal(at, last);
    assert.ok(candidates.some(({ letter }) => letter === next.letter));
  }
});

test('the figure agrees with the lines of Python, on their text', () => {
  const [code] = source('web/lessons/next-letter/en.md').match(/```python[^`]+/);
  const text = [...code.matchAll(/^ {4}"(.+)"/gm)].map(([, line]) => line).join('');
  const { readings, heldOut } = scene({ corpus: 'own', text, context: 2 });
  const promised = [...code.matchAll(/^print.*# (.+)$/gm)].map(([, number]) => number);
  assert.deepEqual(promised, [readings.heldOutLoss, heldOut.perplexity.toFixed(2), heldOut.perplexity.toFixed(2)]);
});
