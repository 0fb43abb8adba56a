import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { dataFrom } from '../../web/figures/digits/data.ts';
import { readIdx } from '../../web/figures/digits/idx.ts';
import { idx, idxPair } from '../digits.ts';

const read = (bytes) => readIdx(new Blob([bytes]), 'f');
const [images, labels] = idxPair(0, 30);

test('a file reads the same zipped and unzipped', async () => {
  assert.deepEqual(await read(gzipSync(images)), await read(images));
  assert.deepEqual((await read(labels)).bytes.slice(0, 3), Uint8Array.of(0, 1, 2));
});

const refusals = [
  ['empty', Buffer.alloc(0), /not an MNIST file/],
  ['text', Buffer.from('<!doctype html><title>404</title>'), /not an MNIST file/],
  ['cut in its header', images.subarray(0, 10), /cut off inside its header/],
  ['cut in its pixels', images.subarray(0, 16 + 784 * 7 + 5), /promises 30 images and holds 7/],
  ['cut while zipped', gzipSync(images).subarray(0, 900), /cut off or damaged/],
  ['too long', Buffer.concat([labels, Buffer.of(1)]), /goes on after the 30 labels/],
  ['of other pictures', idx([2051, 1, 32, 32], Buffer.alloc(1024)), /32 × 32/],
  ['of letters', idx([2049, 1], Buffer.of(26)), /has the label 26/],
  ['that promises too much', idx([2049, 4e9], Buffer.alloc(9)), /too large/],
  ['that swells as it unzips', gzipSync(Buffer.alloc(50e6), { level: 1 }), /too large/],
];
for (const [kind, bytes, message] of refusals)
  test(`a file ${kind} is refused`, () => assert.rejects(read(bytes), { message }));

test('four files pair up by their counts, in any order', async () => {
  const [a, b, c, d] = await Promise.all([...idxPair(0, 10), ...idxPair(10, 40)].map(read));
  const { training, heldOut } = dataFrom([d, a, b, c]);
  assert.deepEqual([training.images.length, training.labels.length, heldOut.labels.length], [30 * 784, 30, 10]);
  assert.throws(() => dataFrom([a, b, c, b]), { message: /30 \+ 10 images and 10 \+ 10 labels/ });
  assert.throws(() => dataFrom([a, b, a, b]), { message: /must be the smaller one/ });
});
