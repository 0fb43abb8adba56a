import assert from 'node:assert/strict';
import { test } from 'node:test';
import { nearestStop, strengthStops } from '../../web/figure-kit/strength.ts';
import { strength } from '../../web/state/fields.ts';

test("a prior's strength starts at 0, and goes on by 1, 2 and 5", () => {
  assert.deepEqual(strengthStops(0.002, 1), [0, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1]);
});

test('only no prior at all puts the thumb at the far left', () => {
  const stops = strengthStops(0.01, 1);
  const nearest = [0, 1e-9, 0.033, 50].map((value) => stops[nearestStop(stops, value)]);
  assert.deepEqual(nearest, [0, 0.01, 0.05, 1]);
});

test('a strength glides on a log scale, to and from 0', () => {
  const { between } = strength(1e-4, 10);
  const glide = (from: number, to: number) => [0, 0.5, 1].map((share) => between?.(from, to, share));
  assert.deepEqual(glide(0, 1), [0, 0.01, 1]);
  assert.deepEqual(glide(1, 0), [1, 0.01, 0]);
  assert.deepEqual(glide(0, 0), [0, 0, 0]);
});
