// The expected values are from SciPy's minimiser, on the same cats.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readerOf } from '../../tools/site/lessons.ts';
import { sample } from '../../web/figures/logistic/cats.ts';
import { declaration } from '../../web/figures/logistic/state.ts';
import { initialState, patched } from '../../web/state/declaration.ts';
import { lab } from '../api/lab.ts';

const read = await readerOf(lab, 'logistic');
const readingsOf = (scene) => read(patched(declaration, initialState(declaration), scene));

test('the ten cats are separable, and the other 134 are held out', () => {
  const { x, y, cliff, heldOut } = sample(lab, 'ten');
  assert.deepEqual([x.length, heldOut.x.length], [10, 134]);
  assert.ok(x.every((kg, i) => kg > cliff === (y[i] === 1)));
  assert.ok(heldOut.x.some((kg, i) => kg !== cliff && kg > cliff !== (heldOut.y[i] === 1)));
  const { slope, intercept } = lab.fitLogistic(x, y, { decay: 1e-12 }).params;
  assert.ok(Math.abs(-intercept / slope - cliff) < 0.005);
});

test('a prior raises the training loss, and the held-out loss has a best strength', () => {
  const losses = [0, 0.001, 0.1, 1, 10].map((decay) => {
    const { bestLoss, bestHeldOutLoss } = readingsOf({ cats: 'ten', decay });
    return [bestLoss, bestHeldOutLoss];
  });
  assert.deepEqual(losses, [
    ['0', '∞'],
    ['0.0270', '1.50'],
    ['0.308', '0.477'],
    ['0.557', '0.537'],
    ['0.658', '0.625'],
  ]);
});

test('the penalty is kept apart from the loss, and is not read without a prior', () => {
  const [plain, penalised] = [readingsOf({}), readingsOf({ decay: 36 })];
  assert.deepEqual([penalised.loss, penalised.penalty, penalised.penalisedLoss], [plain.loss, '0.500', '1.19']);
  assert.equal('penalty' in plain, false);
});

test('decay applies to an author’s own pairs, and one too small to fit with counts as none', () => {
  const own = { x: [-1, 1], y: [0, 1] };
  // The slope solves 2 sigmoid(−a) = λa, which a = ln 3 does for λ = 1 / (2 ln 3).
  assert.equal(readingsOf({ ...own, decay: 0.5 / Math.log(3) }).bestSlope, '1.0986');
  assert.equal(readingsOf({ ...own, decay: 1e-300 }).bestSlope, '');
  assert.equal(readingsOf({ cats: 'separable', decay: 1e-300 }).bestSlope, '∞');
});
