import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seatsOf } from '../../web/figures/repeat/seats.ts';

test('of two cats with nearly one weight, one sits on the other, and the rest stay on the floor', () => {
  assert.deepEqual(seatsOf([101, 40, 100, 160], 20, { top: 0, bottom: 200 }), [
    { x: 101, y: 182 },
    { x: 160, y: 200 },
    { x: 100, y: 200 },
    { x: 40, y: 200 },
  ]);
});

test('a tall pile of cats stays inside a low panel, each at a height of its own', () => {
  const heights = seatsOf(Array(12).fill(100), 20, { top: 10, bottom: 70 }).map(({ y }) => y);
  assert.equal(new Set(heights).size, 12);
  assert.ok(heights.every((y) => y <= 70 && y - 20 >= 10));
});
