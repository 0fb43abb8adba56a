// Search, and the addresses of lessons.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { matchOf, patternsOf } from '../../web/site/cover/matching.ts';
import { destinationOf } from '../../web/site/shell/addresses.ts';

const find = (query, text, title = '') => matchOf(patternsOf(query), { title, text });

test('a query finds a term however it is spaced, dotted or joined to a particle', () => {
  const cases = [
    ['iid', 'The points are i.i.d. here', 'i.i.d'],
    ['I.I.D.', 'iid data', 'iid'],
    ['crossentropy', 'the cross-entropy of', 'cross-entropy'],
    ['cross entropy', 'the cross-entropy of', 'cross'],
    ['교차엔트로피', '그 교차 엔트로피는', '교차 엔트로피'],
    ['우도'.normalize('NFD'), '최대우도추정', '우도'],
    ['(mle', 'the MLE.', 'MLE'],
  ];
  for (const [query, text, found] of cases) assert.equal(find(query, text)?.excerpt[1], found, query);
});

test('it needs every word, from the start of a word, and takes no sign as a pattern', () => {
  for (const query of ['nat', 'signature dice', '.*', '', '\\'])
    assert.equal(find(query, 'a signature'), undefined, query);
});

test('a term’s own entry outranks a longer name, and that outranks a mention', () => {
  const scores = [
    find('entropy', '', 'entropy'),
    find('entropy', '', 'binary cross-entropy'),
    find('entropy', 'entropy'),
  ];
  assert.ok(scores[0].score > scores[1].score && scores[1].score > scores[2].score);
});

test('every kind of fragment that the course has had names a page', () => {
  const cases = {
    '#coin': ['coin', ''],
    '#coin/trace': ['coin', 'trace'],
    '#maximum-likelihood': ['coin', ''],
    '#term-ko-kl-divergence': ['glossary', 'term-kl-divergence'],
    '#term-entropy': ['glossary', 'term-entropy'],
    '#top': ['index', 'top'],
    '': ['index', ''],
  };
  for (const [hash, [page, anchor]] of Object.entries(cases)) assert.deepEqual(destinationOf(hash), { page, anchor });
});
