// The shipped digits, and files and handwriting made up for the tests.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

const read = (name) => gunzipSync(readFileSync(new URL(`../web/data/digits-5k-${name}-ubyte.gz`, import.meta.url)));
const [images, labels] = [read('images-idx3').subarray(16), read('labels-idx1').subarray(8)];

export const digits = (from, to) => [images.subarray(784 * from, 784 * to), labels.subarray(from, to)];

export function idx(header, body) {
  const head = Buffer.alloc(4 * header.length);
  for (const [i, word] of header.entries()) head.writeUInt32BE(word, 4 * i);
  return Buffer.concat([head, body]);
}

/** The two files of some of the shipped digits. */
export function idxPair(from, to) {
  const [someImages, someLabels] = digits(from, to);
  return [idx([2051, to - from, 28, 28], someImages), idx([2049, to - from], someLabels)];
}

/** Part of an ellipse, from one angle in degrees to another. 0 is to the right and 90 is down. */
const arc = (x, y, across, down, from, to) =>
  Array.from({ length: 17 }, (_, i) => ((from + ((to - from) * i) / 16) * Math.PI) / 180).flatMap((angle) => [
    x + across * Math.cos(angle),
    y + down * Math.sin(angle),
  ]);

/** Strokes for 0 to 9, in a square of 100. */
export const HANDWRITING = [
  [arc(50, 50, 25, 38, -90, -450)],
  [[55, 10, 47, 90]],
  [[...arc(48, 32, 22, 20, 190, 390), 25, 86, 80, 84]],
  [[...arc(46, 30, 22, 19, 200, 450), ...arc(46, 69, 26, 20, -90, 160)]],
  [
    [36, 12, 22, 55, 78, 54],
    [64, 12, 60, 90],
  ],
  [[76, 13, 38, 14, ...arc(47, 65, 24, 23, -125, 150)]],
  [[64, 10, 42, 28, ...arc(50, 68, 21, 21, 195, -165)]],
  [[22, 16, 78, 15, 44, 90]],
  [[...arc(52, 29, 18, 18, 90, 450), ...arc(49, 68, 21, 21, -90, 270)]],
  [[...arc(48, 31, 20, 19, 0, -360), 64, 60, 60, 90]],
];
