// The expected values are PyTorch's, in float64, with slopes by its autograd.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lab } from './lab.ts';

const assertClose = (got, wanted) =>
  assert.ok(
    got.length === wanted.length && wanted.every((each, i) => Math.abs(got[i] - each) <= 1e-12 * Math.abs(each)),
    `${got} is not ${wanted}`,
  );

test('both losses and their slopes are those of BCEWithLogitsLoss and MSELoss', () => {
  for (const [z, label, wanted] of [
    [-5, 1, [0.0066928509242848554, 5.006715348489118, -0.9933071490757152, 0.986659092404925, -0.013207124437112718]],
    [3, 0, [0.9525741268224334, 3.048587351573742, 0.9525741268224334, 0.9073974670915214, 0.08606823439185537]],
    [0.4, 0.9, [0.598687660112452, 0.5530152523999526, -0.301312339887548, 0.09078912616850926, -0.14478705496501476]],
  ]) {
    const { q, crossEntropy, crossEntropySlope, squaredError, squaredErrorSlope } = lab.binaryLosses([z], label);
    assertClose([q, crossEntropy, crossEntropySlope, squaredError, squaredErrorSlope].flat(), wanted);
    assertClose([lab.logit(q[0])], [z]);
  }
  assert.deepEqual(
    [0, 0.5, 1].map((q) => lab.logit(q)),
    [-Infinity, 0, Infinity],
  );
});

test('a descent takes 100 steps unless told, and ends where plain gradient descent does', () => {
  const { crossEntropy, squaredError } = lab.descendLogit(-5, 0.95, { stepSize: 0.5 });
  assertClose([crossEntropy[100], squaredError[100]], [2.8057217555990657, -4.039848253925655]);
  assert.deepEqual(lab.descendLogit(2, 1, { steps: 0 }), { crossEntropy: [2], squaredError: [2] });
});

test('a smoothed label gives the loss that label_smoothing does', () => {
  const target = [0, 1, 0].map((label) => lab.smoothLabel(label, 0.1, { classes: 3 }));
  assertClose([lab.softmaxCrossEntropy([0.5, 2, -1], target).loss], [0.391311296657157]);
  assertClose([lab.smoothLabel(1, 0.2), lab.smoothLabel(0, 0.2)], [0.9, 0.1]);
});

test('a refusal names its argument', () => {
  assert.throws(() => lab.logit(-0.1), { code: 'not-between', argument: 'q' });
  assert.throws(() => lab.smoothLabel(1, 2), { code: 'not-between', argument: 'smoothing' });
  assert.throws(() => lab.binaryLosses([0, Infinity], 1), { code: 'not-finite', argument: 'logits', index: 1 });
  assert.throws(() => lab.descendLogit(0, 1, { steps: 10_001 }), { code: 'not-whole', argument: 'steps' });
});
