import assert from 'node:assert/strict';
import { test } from 'node:test';
import { source } from '../../tools/site/files.ts';
import { mergedPlaces } from '../../web/practice/places.ts';
import { Progress } from '../../web/practice/progress.ts';
import { KEY, readRecord, writeRecord } from '../../web/practice/record.ts';

const stored = source('tests/unit/progress-v2.json');
const { coin } = JSON.parse(stored).lessons;
const at = (minute) => `2027-01-04T09:${minute}:00.000Z`;

test('a stored record of version 2 opens whole', () => {
  assert.deepEqual(JSON.parse(writeRecord(readRecord(stored))), JSON.parse(stored));
});

test('a record with an unsound place is damaged', () => {
  const changes = [
    ['"step": "flat"', '"step": 3'],
    ['"log": 2', '"log": "2"'],
    ['"coin": {', '"__proto__": {'],
    ['09:05', '29:05'],
    ['"finished": false', '"finished": null'],
    ['"lessons"', '"places"'],
    ['["guess",', '[null,'],
  ];
  for (const [from, to] of changes) assert.equal(readRecord(stored.replace(from, to)), 'damaged', to);
});

test('two devices keep all that was done on either, at the later one’s step, in any order', () => {
  const phone = { ...coin, at: at(30), step: 'luck', seen: ['guess', 'luck'], done: { log: 1, luck: 1 }, scene: {} };
  const expected = {
    ...phone,
    seen: [...coin.seen, 'luck'],
    done: { guess: 0, trace: 0, log: 1, flat: 0, luck: 1 },
    finished: true,
  };
  const [first, second] = [{ coin: { ...coin, finished: true }, die: coin }, { coin: phone }];
  for (const merged of [mergedPlaces(first, second), mergedPlaces(second, first)]) {
    assert.deepEqual(merged, { coin: expected, die: coin });
    assert.deepEqual(mergedPlaces(merged, merged), merged);
  }
});

test('starting again clears what came before it, and an older backup does not bring that back', () => {
  const again = { ...coin, at: at(20), cleared: at(10), step: 'guess', seen: ['guess'], done: {}, lines: {} };
  assert.deepEqual(mergedPlaces({ coin: again }, { coin }), { coin: again });
  const elsewhereSince = { ...coin, at: at(15) };
  assert.deepEqual(mergedPlaces({ coin: again }, { coin: elsewhereSince }).coin.done, coin.done);
});

test('a place joins a stored record of version 1, which loses nothing', () => {
  const old = source('tests/unit/progress-v1.json');
  const items = new Map([[KEY, old]]);
  const progress = new Progress(() => ({
    getItem: (key) => items.get(key),
    setItem: (key, text) => items.set(key, text),
  }));
  assert.equal(items.get(KEY), old);
  progress.keepPlace('coin', coin);
  assert.deepEqual(JSON.parse(items.get(KEY)), { ...JSON.parse(old), version: 2, lessons: { coin } });
});

test('a place from a clock that is ahead does not hold the learner there', () => {
  const progress = new Progress();
  progress.keepPlace('coin', { ...coin, at: '2999-01-01T00:00:00.000Z' });
  progress.keepPlace('coin', { ...coin, step: 'luck', at: progress.timeIn('coin') });
  assert.equal(progress.lessons.coin.step, 'luck');
});
