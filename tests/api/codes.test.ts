import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { lab } from './lab.ts';

const counts = fc.array(fc.integer({ min: 1, max: 50 }), { minLength: 2, maxLength: 12 });
const sum = (values) => values.reduce((total, each) => total + each, 0);
const sharesOf = (values) => values.map((each) => each / sum(values));

test("Huffman's words fill a tree, within one bit of the entropy", () => {
  const check = (p) => {
    const { words, lengths, meanLength } = lab.huffman(p);
    assert.ok(words.every((word, i) => word.length === lengths[i]));
    assert.ok(words.every((word) => words.filter((other) => other.startsWith(word)).length === 1));
    assert.equal(sum(lengths.map((length) => 2 ** -length)), 1);
    assert.equal(lab.meanLength(p, lengths), meanLength);
    const waste = meanLength + sum(p.map((each) => each * Math.log2(each)));
    assert.ok(waste > -1e-14 && waste < 1);
  };
  fc.assert(fc.property(counts.map(sharesOf), check), { seed: 1 });
});

test("an interval's word is inside it by exact arithmetic, and under two bits longer than the surprise", () => {
  const check = (faces, rolls) => {
    const outcomes = rolls.map((roll) => roll % faces.length);
    let [low, width, scale] = [0n, 1n, 1n];
    for (const k of outcomes) {
      low = low * BigInt(sum(faces)) + width * BigInt(sum(faces.slice(0, k)));
      width *= BigInt(faces[k]);
      scale *= BigInt(sum(faces));
    }
    const { word, steps } = lab.narrowInterval(sharesOf(faces), outcomes);
    const [first, places] = [BigInt(`0b${word}`), BigInt(word.length)];
    assert.ok(first * scale >= low << places && (first + 1n) * scale <= (low + width) << places);
    assert.ok(word.length < steps.at(-1).bits + 2);
  };
  fc.assert(fc.property(counts, fc.array(fc.nat(99), { minLength: 1, maxLength: 4 }), check), {
    seed: 1,
    numRuns: 2000,
  });
});
