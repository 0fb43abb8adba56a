// The core's memory is kept from growing, so that it runs out at 16 MB as it otherwise would at 2 GB.
import assert from 'node:assert/strict';
import { mock, test } from 'node:test';
import { LabError } from '../../dist/index.js';
import { alice } from '../texts.ts';
import { lab } from './lab.ts';

mock.method(WebAssembly.Memory.prototype, 'grow', () => {
  throw new RangeError('no more memory');
});

const REFUSAL = { name: 'RangeError', code: 'out-of-memory' };
const BLOCK = 4000;

/** Datasets of each size in turn, until no more fit. The first are last in the list. */
function fill(...sizes) {
  const held = [];
  for (const size of sizes) {
    assert.throws(() => {
      while (true) held.unshift(lab.dataset(new Float64Array(size)));
    }, REFUSAL);
  }
  return held;
}

function free(held) {
  for (const each of held) each.dispose();
  return held.length;
}

/** How many blocks fit. */
const room = () => free(fill(BLOCK));

const x = lab.sample('gamma', { shape: 3, rate: 1 }, { count: 20_000, seed: 1 });
const y = lab.sample('laplace', { mu: 0, scale: 1 }, { count: 20_000, seed: 2 });
const text = alice.slice(0, 20_000);
const bytes = new TextEncoder().encode(text);
const file = lab.compress(bytes);
const [images, labels] = [new Uint8Array(784 * 200).fill(90), new Uint8Array(200)];

function using(object, use) {
  try {
    return use(object);
  } finally {
    object.dispose();
  }
}

test('a dataset that does not fit is refused with advice, and fits once others are disposed', () => {
  const held = fill(100_000);
  const another = () => lab.dataset(new Float64Array(100_000));
  assert.throws(another, LabError);
  assert.throws(another, {
    message: 'there is not enough memory for this call; dispose() the datasets and models that you are done with',
  });
  assert.equal(lab.describe(held[0]).count, 100_000);
  held[0].dispose();
  assert.equal(free([...held, another()]), held.length + 1);
});

const calls = {
  sample: () => lab.sample('normal', { mu: 0, sigma: 1 }, { count: 30_000, seed: 1 }),
  fit: () => lab.fit('laplace', x),
  fitLinear: () => lab.fitLinear(x, y, { noise: 'laplace' }),
  fitPolynomial: () => lab.fitPolynomial(x.slice(0, 2000), y.slice(0, 2000), { degree: 2 }),
  fitTemperature: () => lab.fitTemperature([x, y, y], [0, 1, y.indexOf(Math.max(...y))]),
  'a dataset': () => using(lab.dataset(x), (data) => [lab.overview(data), lab.fit('lognormal', data)]),
  'a classifier': () => using(lab.classifier({ hidden: 16 }), (net) => net.trainBatch(images, labels)),
  counts: () => using(lab.corpus(text), (all) => using(all.counts(), (counts) => counts.losses({ context: 2 }))),
  'a network': () => using(lab.corpus(text), (all) => using(all.network({ hidden: 16 }), (net) => net.train(2))),
  compress: () => lab.compress(bytes),
  'a decompressor': () => using(lab.decompressor(file), (coder) => coder.finish()),
};

for (const [name, call] of Object.entries(calls)) {
  test(`${name}: wherever memory runs out, it is refused and leaves nothing behind`, () => {
    const wanted = call();
    const before = room();
    const held = fill(BLOCK, 100, 1);
    let refusals = 0;
    for (const each of held.toReversed()) {
      try {
        assert.deepEqual(call(), wanted);
        break;
      } catch (error) {
        if (error.code !== REFUSAL.code) throw error;
        refusals++;
        each.dispose();
      }
    }
    assert.ok(refusals > 2 && refusals < held.length, `${refusals} refusals`);
    free(held);
    assert.ok(room() >= before);
  });
}

test('a dataset and a classifier outlive a call on them that ran out', () => {
  const [data, net] = [lab.dataset(x), lab.classifier({ hidden: 16 })];
  const held = fill(BLOCK);
  assert.throws(() => lab.fit('laplace', data), REFUSAL);
  assert.throws(() => net.evaluate(images, labels), REFUSAL);
  free(held);
  assert.deepEqual(lab.fit('laplace', data), calls.fit());
  assert.deepEqual(net.trainBatch(images, labels), calls['a classifier']());
  free([data, net]);
});

test('a compressor that ran out is disposed, so that it cannot go on to a wrong file', () => {
  const coder = lab.compressor(bytes);
  const held = fill(BLOCK);
  assert.throws(() => coder.advance(Infinity), REFUSAL);
  free(held);
  assert.throws(() => coder.finish(), { code: 'disposed' });
});

test('refusals do not use up the stack', () => {
  const tooMany = new Float64Array(4e6);
  for (let i = 0; i < 2000; i++) assert.throws(() => lab.describe(tooMany), REFUSAL);
  assert.equal(lab.describe([1, 3]).mean, 2);
});
