// What the lesson on compression claims, and the slices in which its figure works.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { textOf } from '../../tools/site/texts.ts';
import { afresh } from '../../web/figure-kit/memo.ts';
import { measure } from '../../web/figures/compress/measure.ts';
import { packing, SLICE } from '../../web/figures/compress/packing.ts';
import { inSlices } from '../../web/figures/compress/slices.ts';
import { declaration } from '../../web/figures/compress/state.ts';
import { storyboard } from '../../web/lessons/compress/steps.ts';
import { inLanguage, sceneOf } from '../../web/lessons/storyboard.ts';
import { patched } from '../../web/state/declaration.ts';
import { lab } from '../api/lab.ts';

const stepOf = (id, language = 'en') => inLanguage(storyboard, language).steps.find((step) => step.id === id);

/** A step's numbers, as its act leaves it. */
function after(id, changes = {}, language = 'en') {
  const state = patched(declaration, sceneOf(declaration, stepOf(id, language), true), changes);
  return measure(lab, state, afresh, { text: state.view === 'file' ? textOf(lab, state) : undefined });
}

const near = (a, b) => assert.ok(Math.abs(a - b) < 1e-12, `${a} is not ${b}`);

test('banana is 102020 in base 3, so its interval is the 304th of 729', () => {
  const { last } = after('narrow').coding;
  near(last.low, Number.parseInt('102020', 3) / 729);
  near(last.width, 1 / 729);
  near(last.bits, Math.log2(729));
});

test('its code has ten digits, and asking six times which part holds it gives the word back', () => {
  const { code } = after('digits').coding;
  assert.equal(code.length, 10);
  for (const rest of [0, 0.999]) {
    const number = (Number.parseInt(code, 2) + rest) / 1024;
    assert.equal([1, 2, 3, 4, 5, 6].map((i) => 'abn'[Math.floor(number * 3 ** i) % 3]).join(''), 'banana');
  }
});

test('each digit keeps a half, and the tenth piece is the first to lie inside the interval', () => {
  const { code, pieces, last } = after('digits').coding;
  assert.equal(pieces.length, 11);
  for (const [count, { low, high }] of pieces.entries()) {
    near(low, Number.parseInt(`0${code.slice(0, count)}`, 2) / 2 ** count);
    near(high - low, 2 ** -count);
    assert.equal(low >= last.low && high <= last.high, count === 10);
  }
});

test('the best die for “assess” saves two bits, and three digits', () => {
  const [fair, best] = [{ die: null }, {}].map((changes) => after('shortest', changes).coding);
  near(fair.last.bits - best.last.bits, 2);
  assert.deepEqual([fair.code.length, best.code.length], [11, 8]);
});

test('no die beats the word’s proportions, and every code is within 2 bits of its surprise', () => {
  const { best, bestBits, last } = after('shortest').coding;
  for (const [k, count] of [1, 1, 4].entries()) near(best[k], count / 6);
  near(last.bits, bestBits);
  for (let a = 1; a < 19; a++) {
    for (let b = 1; a + b < 20; b++) {
      const { code, last } = after('shortest', { die: [a / 20, b / 20, (20 - a - b) / 20] }).coding;
      assert.ok(last.bits > bestBits && code.length >= last.bits && code.length < last.bits + 2);
    }
  }
});

test('a die must suit its word, and an impossible or a certain word has no digits', () => {
  assert.throws(() => after('play', { die: [0.5, 0.5] }), /one value for each different letter/);
  const { likelihood, wordBits, digits } = after('play', { die: [0.5, 0, 0.5] }).readings;
  assert.deepEqual([likelihood, wordBits, digits], ['0', '∞', '']);
  assert.equal(after('play', { word: 'aaa' }).readings.digits, '0');
});

for (const language of ['en', 'ko']) {
  test(`${language}: each byte of context makes the file smaller, and two are the first to beat gzip`, () => {
    const files = [0, 1, 2, 3, 4, 5, 6].map((context) => after('context', { context }, language).packed);
    assert.equal(/[가-힣]/.test(new TextDecoder().decode(files[0].original)), language === 'ko');
    for (const [context, { original, file, size, bits }] of files.entries()) {
      assert.equal(file.length, size);
      assert.ok(Math.abs(size - 18 - bits / 8) < 1.01);
      assert.ok(context === 0 || size < files[context - 1].size);
      // Each browser has its own gzip, so the goal must hold with some to spare.
      const isMet = stepOf('context').goal.met({ context });
      assert.ok(isMet ? size < 0.97 * gzipSync(original, { level: 9 }).length : size > 1.1 * gzipSync(original).length);
    }
  });

  test(`${language}: the text’s start costs much more than its end`, () => {
    const { start, end } = after('decoder', {}, language).packed.passages;
    const bitsIn = (characters) => characters.reduce((sum, { bits }) => sum + bits, 0);
    assert.ok(bitsIn(start.slice(0, 60)) > 1.5 * bitsIn(end.slice(-60)));
  });

  test(`${language}: compressing twice makes the file larger`, () => {
    const { total, size } = after('limit', { input: 'twice' }, language).packed;
    assert.equal(total, after('reopen', {}, language).packed.size);
    assert.ok(size > total + 18);
  });
}

test('10,000 random bytes grow with every context, and with gzip', () => {
  for (let context = 0; context <= 6; context++) {
    const { original, total, bits } = after('limit', { context }).packed;
    assert.deepEqual([total, new Set(original).size], [10_000, 256]);
    assert.ok(bits > 8 * total && gzipSync(original).length > total);
  }
});

test('the slices give the file of one call, even for no bytes at all', () => {
  for (const length of [0, 1, SLICE, 3 * SLICE + 1]) {
    const bytes = Uint8Array.from({ length }, (_, i) => (i * i) % 251);
    const steps = [...packing(lab, bytes, { input: 'text', context: 3 })];
    assert.deepEqual(steps.at(-1).file, lab.compress(bytes, { context: 3 }));
    assert.equal(steps.filter(({ file }) => file).length, 1);
  }
});

test('a passage keeps each character whole, and its bits add up to the file’s', () => {
  const characters = ['a', '👨‍👩‍👧', '🇰🇷', '\r\n', 'हि', '👩🏽‍🚀', '가'];
  const bytes = Uint8Array.from([0xff, 0xe2, ...new TextEncoder().encode(characters.join(''))]);
  const { passages, bits } = [...packing(lab, bytes, { input: 'text', context: 2 })].at(-1);
  for (const passage of Object.values(passages)) {
    assert.deepEqual(passage.map(({ text }) => text).slice(-characters.length), characters);
    assert.ok(Math.abs(passage.reduce((sum, each) => sum + each.bits, 0) - bits) < 1e-3);
  }
});

test('cancelling between two frames frees the compressor', async () => {
  const made = [];
  const watched = { compressor: (...given) => made[made.push(lab.compressor(...given)) - 1] };
  const work = new AbortController();
  await new Promise((shown) => {
    const frame = () => (made.length > 0 ? new Promise(() => {}) : Promise.resolve(0));
    const steps = packing(watched, new Uint8Array(9 * SLICE), { input: 'text', context: 6 });
    void inSlices(steps, { signal: work.signal, frame }, shown, () => true);
  });
  assert.equal(made[0].advance(0).done, 0);
  work.abort();
  assert.throws(() => made[0].advance(0), { code: 'disposed' });
});
