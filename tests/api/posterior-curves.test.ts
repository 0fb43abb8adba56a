import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lab } from './lab.ts';

const CATS = [
  [2.359574468085107, 2.9],
  [0.2710574834755929, 0.46506844635366784],
] as const;
const REAL = [47 / 144, 97 / 144];
const at = (x) => ({ from: x, to: x, points: 1 });
const assertClose = (a, b) => assert.ok(Math.abs(a - b) <= 1e-11 * Math.abs(b), `${a} is not ${b}`);

// From SciPy: the weight, the female's likelihood, both joints, and the female's posterior.
for (const [x, ...expected] of [
  [1, 5.06721427334148e-6, 1.653882436437844e-6, 0.00013723729486326172, 0.0119077573434999],
  [2.5, 1.2869690726992682, 0.4200524056726778, 0.3991786416090019, 0.5127398516773369],
  [4.5, 4.240728415506412e-14, 1.3841266356166761e-14, 0.0015546772273870705, 8.902983919888246e-12],
]) {
  test(`Bayes' rule for a cat of ${x} kg`, () => {
    const { classes, evidence } = lab.posteriorCurves(REAL, ...CATS, at(x));
    const [female, male] = classes;
    for (const [i, [value]] of [female.likelihood, female.joint, male.joint, female.posterior].entries())
      assertClose(value, expected[i]);
    assertClose(evidence[0], expected[1] + expected[2]);
    assertClose(female.posterior[0] + male.posterior[0], 1);
  });
}

test('the wider bell wins both tails, even where both densities underflow', () => {
  const { classes, evidence } = lab.posteriorCurves(REAL, ...CATS, { from: -100, to: 100, points: 2 });
  assert.deepEqual(evidence, [0, 0]);
  assert.deepEqual(classes[1].posterior, [1, 1]);
});

test('no x changes a prior of 0 or 1', () => {
  for (const prior of [0, 1]) {
    const { classes } = lab.posteriorCurves([prior, 1 - prior], ...CATS, { from: -100, to: 100, points: 81 });
    assert.deepEqual([...new Set(classes[0].posterior)], [prior]);
  }
});

test('a refusal names its argument', () => {
  for (const [facts, ...args] of [
    [{ code: 'bad-sum', argument: 'prior' }, [0.5, 0.6], ...CATS, at(2)],
    [{ code: 'different-lengths', argument: 'mu' }, REAL, [1], [1, 1], at(2)],
    [{ code: 'different-lengths', argument: 'sigma' }, REAL, [1, 2], [1], at(2)],
    [{ code: 'not-finite', argument: 'mu', index: 1 }, REAL, [1, Infinity], [1, 1], at(2)],
    [{ code: 'not-positive', argument: 'sigma', index: 0 }, REAL, [1, 2], [0, 1], at(2)],
    [{ code: 'not-between', argument: 'x', high: 10_002 }, REAL, [1, 2], [1, 1], at(1e9)],
  ])
    assert.throws(() => lab.posteriorCurves(...args), facts);
});
