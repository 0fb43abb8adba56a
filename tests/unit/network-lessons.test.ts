// The numbers in the last two lessons that no reading can give at build time, since they come from training.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { source } from '../../tools/site/files.ts';
import { catalogue } from '../../web/figures/catalogue.ts';
import { Run } from '../../web/figures/digits/run.ts';
import { strokesOf } from '../../web/figures/digits/state.ts';
import { stepped } from '../../web/figures/softmax/measure.ts';
import { storyboard } from '../../web/lessons/digits/steps.ts';
import { DESCENT } from '../../web/lessons/softmax/steps.ts';
import { sceneOf } from '../../web/lessons/storyboard.ts';
import { initialState, sceneFrom } from '../../web/state/declaration.ts';
import { lab } from '../api/lab.ts';
import { digits } from '../digits.ts';

test('Show me takes the steps that the Step button takes, and only the fourth beats model C', () => {
  const opening = initialState(catalogue.softmax.declaration);
  assert.deepEqual(
    [opening.logits, ...DESCENT.slice(0, -1)].map((logits) => stepped(lab, { ...opening, logits })),
    DESCENT,
  );
  assert.deepEqual(
    DESCENT.map((logits) => lab.softmaxStages(logits, 1).loss < -Math.log(0.6)),
    [false, false, false, true],
  );
});

const { declaration } = catalogue.digits;
const setOf = (from, to) => {
  const [images, labels] = digits(from, to);
  return { images, labels };
};
const data = { training: setOf(0, 4000), heldOut: setOf(4000, 5000), shipped: true };
const percent = (proportion) => `${Math.round(100 * proportion)}%`;

function assertSays(id, ...numbers) {
  for (const language of ['en', 'ko']) {
    const text = source(`web/lessons/digits/${language}.md`).split(`\n## ${id} |`)[1].split('\n## ')[0];
    const said = text.match(/\d+([.,]\d+)*%?/g);
    for (const number of numbers) assert.ok(said.includes(number), `${id} in ${language} should say ${number}`);
  }
}

test('the digits lesson says what its one run gives', () => {
  const run = new Run(lab, data, initialState(declaration));
  function at(id, done = true) {
    const step = storyboard.steps.find((each) => each.id === id);
    const { steps, digit } = sceneOf(declaration, step, done);
    assert.ok(steps >= run.steps, `${id} would start training again`);
    while (run.steps < steps) run.step();
    const { images, labels } = setOf(4000 + digit, 4001 + digit);
    return { ...run.assess(), count: steps.toLocaleString('en'), label: labels[0], q: run.net.predict(images) };
  }

  const untrained = at('untrained');
  assertSays('untrained', untrained.heldOut.loss.toFixed(1), String(untrained.label));
  assert.ok(untrained.q.every((q) => Math.abs(q - 0.1) < 0.04));

  const first = at('train');
  assertSays('train', first.count, first.q[first.label].toFixed(2));

  const { count, training, heldOut } = at('held-out');
  assertSays('held-out', count, `${Math.floor(100 * heldOut.accuracy)}%`, String(run.stepsPerEpoch));
  assertSays('likelihood', at('likelihood').count, training.loss.toFixed(1), training.likelihood.toFixed(2));

  assertSays('draw', at('draw').count);
  const { drawing } = sceneFrom(declaration, source('web/lessons/digits/en.md').match(/scene:(drawing=[^)]+)/)[1]);
  assert.ok(run.net.predict(lab.digitFromStrokes(strokesOf(drawing)))[7] > 0.5);

  for (const each of [at('overfit', false), at('overfit')])
    assertSays('overfit', each.count, each.heldOut.loss.toFixed(2), percent(each.heldOut.accuracy));

  const last = at('calibration');
  const { confidence, right, mistakes } = last.heldOut;
  assert.equal(last.training.accuracy, 1);
  assert.deepEqual([last.label, percent(last.q[0])], [0, '90%']);
  assertSays('calibration', last.count, percent(confidence[2]), percent(right[2]));
  assert.ok(mistakes.every(({ loss }) => loss > 5));
  run.net.dispose();
});
