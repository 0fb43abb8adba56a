import assert from 'node:assert/strict';
import { test } from 'node:test';
import { afresh } from '../../web/figure-kit/memo.ts';
import { measure } from '../../web/figures/repeat/measure.ts';
import { lab } from '../api/lab.ts';

const OPENING = { size: 5, samples: 2000, seed: 1, unbiased: false, z: 1.96, centre: null };
const measured = (changes) => measure(lab, { ...OPENING, ...changes }, afresh);
const close = (a, b, margin = 1e-4) => assert.ok(Math.abs(a - b) < margin, `${a} is not ${b}`);

for (const size of [2, 5, 50]) {
  test(`with ${size} cats, the stack and its count are those of each sample's own likelihood interval`, () => {
    const cats = lab.sample('normal', { mu: 4, sigma: 0.5 }, { count: 2000 * size, seed: 1 });
    const own = Array.from(
      { length: 2000 },
      (_, i) => lab.fit('normal', cats.slice(i * size, (i + 1) * size), { fixed: { sigma: 0.5 } }).intervals.mu,
    ).reverse();
    const { intervals, readings } = measured({ size });
    assert.equal(intervals.latest.length, 100);
    for (const [i, ends] of intervals.latest.entries()) for (const k of [0, 1]) close(ends[k], own[i][k]);
    assert.equal(intervals.caught, own.filter(([low, high]) => low <= 4 && 4 <= high).length);
    close(intervals.caught / 2000, 0.95, 0.015);
    assert.equal(readings.drop, '1.92');
  });
}

test('an interval reaches z σ/√n, where ℓ has dropped by z²/2', () => {
  for (const z of [0.5, 1, 3]) {
    const { intervals, lastMean } = measured({ z });
    close(intervals.last[1] - lastMean, (z * 0.5) / Math.sqrt(5));
    close(intervals.drop, z ** 2 / 2, 1e-3);
  }
});

test('the mean squared distance from any centre is the fitted variance plus the squared gap', () => {
  for (const centre of [2, 3.53, 6]) {
    const { distances, lastMean } = measured({ samples: 1, centre });
    close(distances.fromCentre, distances.fromFit + (centre - lastMean) ** 2, 1e-12);
    close(distances.fromTruth, distances.fromFit + (4 - lastMean) ** 2, 1e-12);
  }
});
