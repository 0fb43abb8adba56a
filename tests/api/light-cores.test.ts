import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { lab as whole } from './lab.ts';
import { lightCores } from './light-cores.ts';

const BUDGETS = { basic: 58_000, regression: 70_000, priors: 90_000 };
const namesIn = (lab) => [...Object.keys(lab), ...lab.families().map(({ name }) => name)];

for (const [index, { name, script, lab }] of lightCores.entries()) {
  test(`the ${name} core is at most ${BUDGETS[name]} bytes, gzipped`, () => {
    const { length } = gzipSync(script);
    assert.ok(length <= BUDGETS[name], `it is ${length}`);
  });

  test(`the next core has all that the ${name} one has, so that it can serve the same figures`, () => {
    const next = namesIn(lightCores[index + 1]?.lab ?? whole);
    assert.deepEqual(
      namesIn(lab).filter((each) => !next.includes(each)),
      [],
    );
  });

  test(`a seed gives the same draws in the ${name} core`, () => {
    const draws = { count: 2000, seed: 5 };
    for (const model of [
      ['bernoulli', { p: 0.3 }],
      ['binomial', { n: 1000, p: 0.3 }],
      ['categorical', { p: [0.2, 0.3, 0.5] }],
    ]) {
      assert.deepEqual(lab.sample(...model, draws), whole.sample(...model, draws));
    }
    // A light core's log may differ in the last bit.
    const [own, wanted] = [lab, whole].map((each) => each.sample('normal', { mu: 0, sigma: 1 }, draws));
    assert.ok(wanted.every((x, i) => Math.abs(own[i] - x) <= 1e-15 * Math.abs(x)));
  });

  test(`the ${name} core refuses by code`, () => {
    const facts = { name: 'RangeError', code: 'not-positive', argument: 'sigma', value: -1 };
    assert.throws(() => lab.pdf('normal', { mu: 0, sigma: -1 }, 0), facts);
    assert.throws(() => lab.entropy([null]), { name: 'RangeError', code: 'wrong-type', index: 0 });
  });
}
