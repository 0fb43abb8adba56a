// What `regression` and `logistic` show of a learner's own pairs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { afresh } from '../../web/figure-kit/memo.ts';
import { measurePairs } from '../../web/figure-kit/pairs/measure.ts';
import { lab } from '../api/lab.ts';

const measured = (kind, x, y, line = null) => measurePairs(lab, kind, x, y, line, afresh);

test('a sigmoid through symmetric outcomes has a height of 0, wherever they lie', () => {
  for (const start of [-0.25, 0.1, 1, 17.3, 2001, 1.7e9]) {
    for (const gap of [0.1, 0.7, 1, 3]) {
      const x = [0, 1, 2, 3, 4, 5].map((i) => start + gap * i);
      assert.equal(measured('logistic', x, [0, 0, 1, 0, 1, 1]).middle, 0, x.join());
    }
  }
});

test('a slope, an intercept, a mean or an error of 0 is not shown as its rounding', () => {
  for (const kind of ['logistic', 'normal'])
    assert.equal(measured(kind, [0.1, 0.2, 0.3, 0.4], [0, 1, 1, 0]).fit.params.slope, 0);
  assert.equal(measured('logistic', [-0.3, -0.1, 0.1, 0.3], [0, 1, 0, 1]).line.intercept, 0);
  assert.equal(measured('normal', [1, 2, 3, 4], [1.2, 2.1, 3.2, 4.5]).line.intercept, 0);
  assert.equal(measured('normal', [-0.3, 0.1, 0.2], [1, 3, 2]).pivot, 0);
  for (const kind of ['normal', 'laplace']) assert.equal(measured(kind, [0.1, 0.2, 0.3], [0.3, 0.6, 0.9]).error, 0);
});

test('values that are really tiny are kept', () => {
  const { line, middle, error } = measured('normal', [1, 2, 3], [2e-30, 4e-30, 3e-30]);
  const ratios = [line.slope / 0.5e-30, line.intercept / 2e-30, middle / 3e-30, error / 0.5e-60];
  for (const ratio of ratios) assert.ok(Math.abs(ratio - 1) < 1e-9, ratios.join());
  assert.ok(measured('logistic', [-1, 1], [0, 1], [100, 0]).error > 0);
});
