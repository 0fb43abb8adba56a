import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { digits, HANDWRITING } from '../digits.ts';
import { lab } from './lab.ts';

const [training, heldOut] = [digits(0, 4000), digits(4000, 5000)];

function trained(options, epochs) {
  const net = lab.classifier(options);
  for (let epoch = 0; epoch < epochs; epoch++) net.trainEpoch(...training, { batchSize: 64, learningRate: 0.2 });
  return net;
}

test('the network passes 92% on held-out digits, and a seed repeats the run', () => {
  const [first, again, other] = [1, 1, 2].map((seed) => trained({ hidden: 128, seed }, 25).evaluate(...heldOut));
  assert.ok(first.accuracy > 0.92 && other.accuracy > 0.92, `${first.accuracy}, ${other.accuracy}`);
  assert.deepEqual(again, first);
  assert.notEqual(other.loss, first.loss);
});

test('a step of the WASM kernels matches softmax regression written out in JavaScript', () => {
  const net = lab.classifier({ hidden: 0, seed: 1 });
  const [images, labels] = digits(0, 13);
  const weights = [...Array(10).keys()].map(net.weightsInto);
  const expected = structuredClone(weights);
  let loss = 0;
  for (const [i, label] of labels.entries()) {
    const x = Array.from(images.subarray(784 * i, 784 * (i + 1)), (byte) => byte / 255);
    const exps = weights.map((w) => Math.exp(x.reduce((sum, pixel, j) => sum + pixel * w[j], 0)));
    const q = exps.map((each) => each / exps.reduce((a, b) => a + b));
    loss -= Math.log(q[label]) / 13;
    for (const [k, w] of expected.entries()) {
      for (const [j, pixel] of x.entries()) w[j] -= (0.3 * pixel * (q[k] - (k === label ? 1 : 0))) / 13;
    }
  }
  assert.ok(Math.abs(net.trainBatch(images, labels, { learningRate: 0.3 }).loss - loss) < 1e-5);
  for (const [k, w] of expected.entries()) assert.ok(net.weightsInto(k).every((got, j) => Math.abs(got - w[j]) < 1e-6));
});

test('a hidden unit is the ReLU of its weighted sum', () => {
  const [net, [image]] = [lab.classifier({ hidden: 9 }), digits(3, 4)];
  const sums = [...Array(9).keys()].map((unit) =>
    net.weightsInto(unit).reduce((sum, w, j) => sum + (w * image[j]) / 255, 0),
  );
  assert.deepEqual(
    net.activations(image).map((x) => x.toFixed(4)),
    sums.map((x) => Math.max(0, x).toFixed(4)),
  );
  assert.deepEqual(lab.classifier({ hidden: 0 }).activations(image), []);
});

test('an epoch is its shuffle, taken batch by batch', () => {
  const [whole, piecemeal] = [1, 2].map(() => lab.classifier({ hidden: 20, seed: 5 }));
  whole.trainEpoch(...digits(0, 100), { batchSize: 64 });
  const order = piecemeal.shuffle(100);
  assert.deepEqual(
    order.toSorted((a, b) => a - b),
    [...Array(100).keys()],
  );
  for (const batch of [order.slice(0, 64), order.slice(64)]) {
    piecemeal.trainBatch(...[0, 1].map((part) => Buffer.concat(batch.map((i) => digits(i, i + 1)[part]))));
  }
  assert.deepEqual(piecemeal.evaluate(...heldOut), whole.evaluate(...heldOut));
});

test('handwriting is read, large or small and in any corner', () => {
  const net = trained({}, 30);
  const read = (strokes) => {
    const q = net.predict(lab.digitFromStrokes(strokes));
    return q.indexOf(Math.max(...q));
  };
  for (const place of [(value) => value, (value) => 70 + value / 4]) {
    assert.deepEqual(
      HANDWRITING.map((strokes) => read(strokes.map((stroke) => stroke.map(place)))),
      [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
    );
  }
});

test('bad input is refused before any weight moves', () => {
  const net = lab.classifier();
  const before = net.evaluate(...heldOut);
  const [images, labels] = digits(0, 100);
  const refused = (call, message) => assert.throws(call, { name: 'RangeError', message });
  refused(
    () => net.trainEpoch(images, Uint8Array.from(labels).fill(10, 99)),
    'labels[99] must be from 0 to 9, but it is 10',
  );
  refused(() => net.trainEpoch(images.subarray(1), labels), /length of images must be 78400/);
  refused(() => net.trainEpoch([...images], labels), /images must be a Uint8Array/);
  refused(() => net.trainEpoch(images, labels, { batchSize: 0 }), /batchSize/);
  refused(() => net.trainEpoch(images, labels, { learningRate: Number.NaN }), /learningRate/);
  refused(() => lab.classifier({ hidden: 1e9 }), /hidden/);
  assert.deepEqual(net.evaluate(...heldOut), before);
  net.dispose();
  net.dispose();
  refused(() => net.evaluate(...heldOut), /disposed/);
});

test('a disposed classifier gives its memory back', () => {
  const cycle = () => trained({}, 0).dispose();
  cycle();
  const before = process.memoryUsage().external;
  for (let i = 0; i < 200; i++) cycle();
  // Keeping them would take 90 MB.
  assert.ok(process.memoryUsage().external - before < 8e6);
});

test('the three classifiers look at a real 1', () => {
  const [image, label] = digits(1, 2);
  assert.deepEqual(JSON.parse(readFileSync(new URL('../../web/data/digit-one.json', import.meta.url), 'utf8')), [
    ...image,
  ]);
  assert.equal(label[0], 1);
});
