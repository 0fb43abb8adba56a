import assert from 'node:assert/strict';
import { test } from 'node:test';
import { unbroken } from '../../tools/site/unbroken.ts';

const [p, q] = ['p', 'q'].map((letter) => `<math><mi>${letter}</mi></math>`);
const whole = (html) => `<span class="unbroken">${html}</span>`;
const term = (html) => `<span class="model term">${html}</span>`;

test('punctuation, brackets and particles stay on the line of their formula', () => {
  assert.equal(unbroken(`${p} and ${q}. So`), `${p} and ${whole(`${q}.`)} So`);
  assert.equal(unbroken(`수컷(${q})은 5%가`), `수컷${whole(`(${q})은`)} 5${whole('%가')}`);
});

test('they stay with a formula that ends a coloured term, and take none of its colour', () => {
  assert.equal(unbroken(`${term(q)}을 봅니다`), `${whole(`${term(q)}을`)} 봅니다`);
  assert.equal(
    unbroken(`${term('this')} or ${term(`${p} over ${q}`)}. So`),
    `${term('this')} or ${term(`${p} over `)}${whole(`${term(q)}.`)} So`,
  );
});
