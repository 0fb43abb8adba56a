import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { alice, korean } from '../texts.ts';
import { lab } from './lab.ts';

const bytesOf = (text) => new TextEncoder().encode(text);
const sample = Uint8Array.from(
  Buffer.from(
    '894c4c5a01062a0000007f5051917459e2f5853ee2babeddf131d3a71979eb39fbc453b9d13f785cd4614fdbccd6e180b24e',
    'hex',
  ),
);

/** The model as its formula has it, from the shortest context up, in floating point. */
function plainSurprise(text, longest) {
  const tables = new Map();
  let bits = 0;
  for (let at = 0; at < text.length; at++) {
    const seen = [];
    let p = 1 / 256;
    for (let length = 0; length <= Math.min(at, longest); length++) {
      const context = text.slice(at - length, at);
      const counts = tables.get(context) ?? tables.set(context, new Map()).get(context);
      const total = [...counts.values()].reduce((sum, n) => sum + n, 0);
      p = (Math.max((counts.get(text[at]) ?? 0) - 0.82, 0) + (0.3 + 0.82 * counts.size) * p) / (total + 0.3);
      seen.unshift(counts);
    }
    bits -= Math.log2(p);
    seen.some((counts) => counts.set(text[at], (counts.get(text[at]) ?? 0) + 1).get(text[at]) > 1);
  }
  return bits;
}

test('the surprise is that of the formula', () => {
  const text = alice.slice(0, 20_000);
  for (const context of [0, 2, 6]) {
    const { bits } = lab.compressor(bytesOf(text), { context }).advance(Infinity);
    assert.ok(Math.abs(bits / plainSurprise(text, context) - 1) < 1e-6);
  }
});

test('version 1 files open, and are still what is written', () => {
  const text = bytesOf('the likelihood of the likeliest: 가능도');
  assert.deepEqual(lab.decompress(sample), text);
  assert.deepEqual(lab.compress(text), sample);
  const digest = createHash('sha256').update(lab.compress(bytesOf(alice + korean)));
  assert.equal(digest.digest('hex'), '11ae0551ae01d75c2e42135a237a1abe3022799846bf6d6cc0afc096d82a4b82');
});

for (const [name, text] of Object.entries({ alice, korean })) {
  test(`${name} is as long as its surprise, a quarter under gzip, and longer with less context`, () => {
    const bytes = bytesOf(text);
    const job = lab.compressor(bytes);
    const { bits, size, overhead } = job.advance(Infinity);
    assert.equal(job.finish().length, size);
    assert.ok(Math.abs(size - overhead - bits / 8) < 1.01);
    assert.ok(size < 0.76 * gzipSync(bytes, { level: 9 }).length);
    const weaker = lab.compress(bytes, { context: 2 });
    assert.ok(weaker.length > size);
    assert.deepEqual(lab.decompress(weaker), bytes);
  });
}

test('any bytes come back, and slices change nothing', () => {
  const check = (bytes, context, slice) => {
    const packing = lab.compressor(bytes, { context });
    while (packing.advance(slice).done < bytes.length);
    const file = packing.finish();
    assert.deepEqual(file, lab.compress(bytes, { context }));
    const opening = lab.decompressor(file);
    while (opening.advance(slice).done < bytes.length);
    assert.deepEqual(opening.finish(), bytes);
    packing.dispose();
    opening.dispose();
  };
  const bytes = fc.uint8Array({ maxLength: 600, size: 'max' });
  fc.assert(fc.property(bytes, fc.nat(6), fc.integer({ min: 1, max: 99 }), check), { seed: 1 });
});

test('every cut and every flipped bit is refused before any decoding', () => {
  const refusal = { code: /^(damaged-file|not-compressed|unknown-version)$/ };
  for (let at = 0; at < sample.length; at++) {
    assert.throws(() => lab.decompressor(sample.slice(0, at)), refusal);
    for (let bit = 0; bit < 8; bit++) {
      assert.throws(() => lab.decompressor(sample.with(at, sample[at] ^ (1 << bit))), refusal);
    }
  }
});

test('a file that claims more than it holds is refused, even with a true checksum', () => {
  for (const claim of [2 ** 22, 2 ** 32 - 1]) {
    const file = Buffer.from(sample);
    file.writeUInt32LE(claim, 6);
    // A gzip file ends with the same checksum, and then a length.
    file.set(gzipSync(file.subarray(0, -4)).subarray(-8, -4), file.length - 4);
    assert.throws(() => lab.decompressor(file).advance(1000), { code: 'damaged-file' });
  }
  assert.throws(() => lab.compress(new Uint8Array(2 ** 22 + 1)), { code: 'bad-length' });
});

test('each character is charged for its bytes', () => {
  const job = lab.compressor(Uint8Array.of(...bytesOf('a가😀'), 0xff, 0xe0, 0x62));
  const read = (from) => job.surprises({ from, count: 9 }).map(({ text }) => text);
  job.advance(3);
  assert.deepEqual(read(0), ['a']);
  const { bits } = job.advance(Infinity);
  assert.deepEqual(read(2), ['😀', '\ufffd', '\ufffd', 'b']);
  const all = job.surprises({ count: 9 });
  assert.equal(all[0].bits, 8);
  assert.ok(Math.abs(all.reduce((sum, each) => sum + each.bits, 0) - bits) < 1e-12);
});
