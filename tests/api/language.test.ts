import assert from 'node:assert/strict';
import { test } from 'node:test';
import { alice, korean } from '../texts.ts';
import { lab } from './lab.ts';

const corpus = lab.corpus(alice);
const counts = corpus.counts();
const near = (got, wanted) => assert.ok(Math.abs(got - wanted) <= 1e-11 * wanted, `${got} is not ${wanted}`);
const faceOf = (letter) => corpus.describe().faces.findIndex((face) => face.letter === letter);

test('counts on Alice give the table that plain counting in Python gives', () => {
  const { faces, guessingBits, training, heldOut } = corpus.describe();
  assert.deepEqual(
    [faces.length, guessingBits.toFixed(3), training.letters, heldOut.letters],
    [68, '6.087', 128_047, 14_228],
  );
  const row = (added, read) => [0, 1, 2, 3, 4, 5].map((context) => read(counts.losses({ context, added }))).join(' ');
  const held = ({ heldOut }) => heldOut.bitsPerLetter.toFixed(3);
  assert.deepEqual(
    [
      row(0, ({ training }) => training.bitsPerLetter.toFixed(3)),
      row(0, ({ heldOut }) => heldOut.impossible),
      row(0, held),
      row(1, held),
      row(0.02, held),
    ],
    [
      '4.499 3.418 2.506 1.797 1.316 0.966',
      '0 44 339 1086 2516 4198',
      '4.559 Infinity Infinity Infinity Infinity Infinity',
      '4.559 3.479 2.925 3.056 3.616 4.202',
      '4.559 3.462 2.724 2.397 2.589 2.994',
    ],
  );
  near(counts.losses({ context: 3, added: 0.02 }).heldOut.perplexity, 2 ** 2.397492255376435);
});

test('a die is its counts, and temperature is a power of it', () => {
  const training = corpus.excerpt('training', { count: 1e6 });
  const [n, total] = ['the', 'th'].map((run) => training.slice(0, run === 'th' ? -1 : undefined).split(run).length - 1);
  const after = counts.after('with', { context: 2 });
  assert.deepEqual([after.context, after.counts[faceOf('e')], after.total], ['th', n, total]);
  const die = (temperature) => counts.predict('with', { context: 2, added: 1, temperature });
  near(die(1)[faceOf('e')], (n + 1) / (total + 68));
  near(die(0.5)[faceOf('e')], die(1)[faceOf('e')] ** 2 / die(1).reduce((sum, p) => sum + p * p, 0));
  assert.equal(die(0)[faceOf('e')], 1);
});

test('a seed repeats a sample, whose letters come as often as the die says', () => {
  const write = (seed) => counts.sample('', { context: 0, count: 20_000, seed });
  assert.equal(write(1), write(1));
  assert.notEqual(write(1), write(2));
  assert.ok(Math.abs((write(1).split(' ').length - 1) / 20_000 - 25_568 / 142_275) < 0.01);
});

test('with nothing added, an unseen context has no die', () => {
  assert.deepEqual(counts.predict('zq', { context: 2, temperature: 2 }), Array(68).fill(0));
  assert.equal(counts.sample('zq', { context: 2, count: 9, seed: 1 }), 'zq');
});

test('a letter that the text lacks is impossible, and the context starts again after it', () => {
  const settings = { context: 3, added: 1 };
  const { loss, letters } = counts.score('a7the', settings);
  assert.deepEqual([loss.bits, loss.impossible, letters[1].face], [Infinity, 1, -1]);
  assert.equal(letters[4].bits, counts.score('the', settings).letters[2].bits);
});

test('Hangul is scored as jamo and shown as syllables', () => {
  const text = lab.corpus(korean);
  const { loss, letters, characters } = text.counts().score('가능도 A', { context: 2, added: 0.1 });
  assert.deepEqual(
    [letters.map(({ face }) => text.describe().faces[face].label).join(''), letters.map((each) => each.character)],
    ['ㄱㅏㄴㅡㅇㄷㅗ A', [0, 0, 1, 1, 1, 2, 2, 3, 4]],
  );
  assert.equal(characters.map((each) => each.text).join('|'), '가|능|도| |A');
  near(characters[1].bits, letters[2].bits + letters[3].bits + letters[4].bits);
  near(loss.bitsPerCharacter, (loss.bitsPerLetter * 9) / 5);
  assert.equal(text.excerpt('training', { count: 1e6 }) + text.excerpt('held-out', { count: 1e6 }), korean);
  assert.match(text.counts().sample('확률', { context: 4, count: 20, seed: 1 }), /^확률.*[가-힣]/);
});

test('emoji, marks and broken strings are split as a reader sees them', () => {
  const whole = ['👩🏽‍🔬', '🇰🇷', '🇬🇧', 'é', 'x\u0323\u0302', '1\ufe0f\u20e3', '\r\n', '\0', '\ufeff', '𝒟'];
  const { characters } = counts.score(`${whole.join('')}\ud800`, { context: 1 });
  assert.deepEqual(
    characters.map(({ text }) => text),
    [...whole, '\ufffd'],
  );
  assert.ok(lab.corpus('\u0301\u0323'.repeat(100_000)).describe().heldOut.characters > 0);
});

test('thousands of different letters make no more than 255 faces, and cost what they should', () => {
  const text = lab.corpus(String.fromCodePoint(...Array.from({ length: 5000 }, (_, i) => 0x4e00 + i)));
  const { faces, distinct } = text.describe();
  assert.deepEqual([faces.length, faces[254].kind, distinct], [255, 'rare', 5000]);
  // Of the 4,500 training letters, 4,246 are on the face that 4,746 letters share.
  near(text.counts().losses({ context: 0 }).heldOut.bitsPerLetter, -Math.log2(4246 / 4500 / 4746));
});

for (const [name, text, most] of [
  ['Alice', alice, 2.2],
  ['Korean', korean, 1.95],
]) {
  test(`the network reaches ${most} bits a letter on ${name}, which is under the best counts`, () => {
    const net = lab.corpus(text).network();
    const { step, steps } = net.train();
    const { loss, complete } = net.evaluate('held-out');
    assert.ok(step === steps && complete && loss.bitsPerLetter <= most, `it reached ${loss.bitsPerLetter}`);
    net.dispose();
  });
}

test('a run is the same however it is sliced, and whatever is asked along the way', () => {
  const [whole, sliced, other] = [1, 1, 2].map((seed) => corpus.network({ hidden: 32, steps: 60, seed }));
  whole.train();
  other.train();
  while (sliced.train(7).step < 60) {
    sliced.evaluate('held-out', { letters: 100 });
    sliced.sample('A', { count: 5, seed: 1 });
  }
  assert.deepEqual(sliced.predict('Alic'), whole.predict('Alic'));
  assert.notDeepEqual(other.predict('Alic'), whole.predict('Alic'));
  assert.equal(sliced.evaluate('held-out', { letters: 1000 }).complete, false);
  assert.deepEqual(sliced.evaluate('held-out'), whole.evaluate('held-out'));
});

test('a model outlives its corpus, and refuses bad settings', () => {
  const text = lab.corpus('a'.repeat(100));
  const [model, net] = [text.counts(), text.network({ hidden: 0 })];
  text.dispose();
  assert.equal(model.losses({ context: 7 }).heldOut.bits, 0);
  assert.equal(net.sample('', { count: 3, seed: 1 }), 'aaa');
  assert.throws(() => model.losses({ context: 8 }), { code: 'not-whole', argument: 'context' });
  assert.throws(() => model.losses({ context: 1, added: -1 }), { code: 'not-between', argument: 'added' });
  assert.throws(() => net.predict('', { temperature: -1 }), { code: 'negative' });
  assert.throws(() => net.train(0.5), { code: 'not-whole', argument: 'steps' });
  assert.throws(() => net.evaluate('test'), { code: 'unknown-choice' });
  assert.throws(() => text.counts(), { code: 'disposed' });
});
