import assert from 'node:assert/strict';
import { test } from 'node:test';
import { digits } from '../digits.ts';
import { lab } from './lab.ts';

const close = (found, wanted, tolerance = 1e-12) =>
  assert.ok(Math.abs(found - wanted) <= tolerance * Math.abs(wanted), `${found} should be ${wanted}`);

function softmax(logits, temperature) {
  const powers = logits.map((z) => Math.exp(z / temperature));
  return powers.map((power) => power / powers.reduce((sum, each) => sum + each));
}
const lossOf = (logits, labels, temperature) =>
  logits.reduce((sum, z, i) => sum - Math.log(softmax(z, temperature)[labels[i]]), 0) / logits.length;

test('a gap of 4 that is right nine times in ten is best at T = 4 / ln 9', () => {
  const { status, temperature } = lab.fitTemperature(Array(10).fill([4, 0]), [...Array(9).fill(0), 1]);
  assert.equal(status, 'ok');
  close(temperature, 4 / Math.log(9));
});

test('with no best temperature, the fit gives the limit', () => {
  assert.deepEqual(lab.fitTemperature([[2, 0]], [0]), { status: 'no-maximum', temperature: 0 });
  assert.deepEqual(lab.fitTemperature([[2, 0]], [1]), { status: 'no-maximum', temperature: Infinity });
  assert.deepEqual(lab.fitTemperature([[2, 2]], [1]), { status: 'not-unique', temperature: 1 });
});

test('a classifier at a temperature is the softmax of its logits over T, with the same answers', () => {
  const net = lab.classifier({ hidden: 16 });
  net.trainEpoch(...digits(0, 2000));
  const [images, labels] = digits(4000, 4100);
  const logits = net.logits(images);
  for (const temperature of [0.3, 1, 7]) {
    const wanted = lossOf(logits, labels, temperature);
    close(net.evaluate(images, labels, { temperature }).loss, wanted);
    close(net.review(images, labels, { temperature }).loss, wanted);
    close(lab.temperatureLosses(logits, labels, [temperature])[0], wanted);
    close(net.predict(images.subarray(0, 784), { temperature })[3], softmax(logits[0], temperature)[3], 1e-5);
  }
  for (const temperature of [1e-300, 1e300])
    assert.equal(net.evaluate(images, labels, { temperature }).accuracy, net.evaluate(images, labels).accuracy);

  const { temperature } = lab.fitTemperature(logits, labels);
  for (const factor of [0.9999, 1.0001])
    assert.ok(lossOf(logits, labels, temperature) < lossOf(logits, labels, factor * temperature));
  net.dispose();
});

test('a bad argument is named', () => {
  const net = lab.classifier({ hidden: 0 });
  const [image, label] = digits(0, 1);
  for (const [call, argument] of [
    [() => net.predict(image, { temperature: 0 }), 'temperature'],
    [() => net.evaluate(image, label, { temperature: -1 }), 'temperature'],
    [() => net.review(image, label, { temperature: Infinity }), 'temperature'],
    [() => net.logits(image.subarray(1)), 'images'],
    [() => lab.fitTemperature([], []), 'logits'],
    [() => lab.fitTemperature([[0, Infinity]], [0]), 'logits'],
    [() => lab.fitTemperature([[0, 1]], [2]), 'labels'],
    [() => lab.fitTemperature([[0, 1]], [0, 1]), 'labels'],
    [() => lab.temperatureLosses([[0, 1]], [0], [0]), 'temperatures'],
  ])
    assert.throws(call, { name: 'RangeError', argument });
  net.dispose();
});
