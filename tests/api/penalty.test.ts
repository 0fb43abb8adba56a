import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lab } from './lab.ts';

test('a penalised loss adds each point’s part of the penalty', () => {
  assert.deepEqual(lab.penalisedLoss(0.25, 8, [3, -4], { decay: 2 }), { penalty: 3.125, total: 3.375 });
  assert.deepEqual(lab.penalisedLoss(0.25, 8, [3, -4]), { penalty: 0, total: 0.25 });
  assert.throws(() => lab.penalisedLoss(0.25, 0, [3]), /count/);
  assert.throws(() => lab.penalisedLoss(0.25, 8, [3], { decay: -1 }), /decay/);
});
