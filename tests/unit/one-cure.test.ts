// What the last lesson on priors says that no reading can give at build time.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { least as leastOf, range } from 'd3-array';
import { source } from '../../tools/site/files.ts';
import { afresh } from '../../web/figure-kit/memo.ts';
import { Run } from '../../web/figures/digits/run.ts';
import { declaration } from '../../web/figures/digits/state.ts';
import { measure } from '../../web/figures/prior/measure.ts';
import { declaration as ofPrior } from '../../web/figures/prior/state.ts';
import { storyboard } from '../../web/lessons/one-cure/steps.ts';
import { storyboard as priorLesson } from '../../web/lessons/prior/steps.ts';
import { sceneOf } from '../../web/lessons/storyboard.ts';
import { lab } from '../api/lab.ts';
import { digits } from '../digits.ts';

const setOf = (from, to) => Object.fromEntries(digits(from, to).map((each, i) => [['images', 'labels'][i], each]));
const data = { training: setOf(0, 4000), heldOut: setOf(4000, 5000), shipped: true };
const step = storyboard.steps.find(({ id }) => id === 'network');
const scene = sceneOf(declaration, step, true);

function trained(decay) {
  const run = new Run(lab, data, { ...scene, decay });
  let least = Infinity;
  while (run.steps < scene.steps) {
    run.step();
    if (decay === 0 && run.steps % 100 === 0) least = Math.min(least, run.assess().heldOut.loss);
  }
  const wrong = [...data.heldOut.labels].flatMap((label, i) => {
    const q = [...run.net.predict(setOf(4000 + i, 4001 + i).images)];
    return q[label] < Math.max(...q) ? Math.max(...q) : [];
  });
  const result = { ...run.assess(), least, sureOfMistakes: lab.describe(wrong).mean };
  run.net.dispose();
  return result;
}

function assertSays(id, ...numbers) {
  for (const language of ['en', 'ko']) {
    const [, text] = source(`web/lessons/one-cure/${language}.md`).split(`\n## ${id} |`);
    const said = text.split('\n## ')[0].match(/\d+(\.\d+)?%?/g);
    for (const number of numbers) assert.ok(said.includes(number), `${id} in ${language} should say ${number}`);
  }
}

test('the lesson says what its network’s runs give, and its goal is met by those that end below 0.25', () => {
  const runs = new Map([0, 0.0005, 0.001, scene.decay, 0.005, 0.01, 0.02].map((decay) => [decay, trained(decay)]));
  for (const [decay, { heldOut }] of runs) assert.equal(step.goal.met({ decay }), heldOut.loss < 0.25, `${decay}`);
  const [none, cured, stiff] = [0, scene.decay, 0.02].map((decay) => runs.get(decay));
  assertSays('network', String(scene.decay), ...[none, cured, stiff].map(({ heldOut }) => heldOut.loss.toFixed(2)));
  assert.ok(cured.heldOut.loss < none.least - 0.02);
  const accuracies = [none, cured].map(({ heldOut }) => `${Math.round(100 * heldOut.accuracy)}%`);
  assertSays('price', none.training.loss.toFixed(3), cured.training.loss.toFixed(2), ...accuracies);
  assert.ok(cured.sureOfMistakes < none.sureOfMistakes - 0.05);
});

test('the lesson names the best strength for each of its two coins, to the nearest half flip', () => {
  const best = [priorLesson, storyboard].map(({ steps: [first] }) => {
    const coin = sceneOf(ofPrior, first, false);
    return leastOf(range(0, 20, 0.5), (strength) => measure(lab, { ...coin, strength }, afresh).loss);
  });
  assertSays('face', ...best.map(String));
});

test('1/90 imaginary counts on a label of ten classes is a smoothing of 0.1', () => {
  const label = [1, ...Array(9).fill(0)];
  for (const [k, p] of lab.smoothedProportions(label, 1 / 90).entries())
    assert.ok(Math.abs(p - (0.9 * label[k] + 0.01)) < 1e-15);
});
