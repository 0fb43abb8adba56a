import assert from 'node:assert/strict';
import { test } from 'node:test';
import { covered, fullName, opening, picked, picking, shortName } from '../../web/figures/practice/lesson-set.ts';
import { declaration } from '../../web/figures/practice/state.ts';
import { TOPIC_IDS } from '../../web/practice/topic-ids.ts';
import { CHAPTERS } from '../../web/practice/topics.ts';
import { patched, sceneFrom, written } from '../../web/state/declaration.ts';

const inChapters = (...numbers) => numbers.flatMap((number) => CHAPTERS[number - 1].topics);

test('the chapters hold every topic in order', () => {
  assert.deepEqual(inChapters(1, 2, 3, 4, 5, 6, 7), TOPIC_IDS);
});

test('a set is named by its whole chapters, and then by what is left', () => {
  const cases = [
    [TOPIC_IDS, 'Every topic', '모든 주제'],
    [inChapters(2), 'Chapter 2', '2장'],
    [inChapters(1, 2), 'Chapters 1 and 2', '1장과 2장'],
    [inChapters(2, 3, 4), 'Chapters 2 to 4', '2~4장'],
    [inChapters(1, 2, 5), 'Chapters 1, 2 and 5', '1, 2, 5장'],
    [[...inChapters(1), 'coin'], 'Chapter 1, plus 1 topic', '1장 외 주제 1개'],
    [[...inChapters(1, 2, 3, 7), 'softmax'], '12 topics', '1, 2, 3, 7장 외 주제 1개'],
    [['coin', 'entropy'], '2 topics', '주제 2개'],
    [['fit'], 'Fitting your own data', '내 데이터에 맞추기'],
  ];
  for (const [topics, en, ko] of cases) assert.deepEqual([shortName(topics, 'en'), shortName(topics, 'ko')], [en, ko]);
  assert.equal(fullName([...inChapters(1), 'repeat', 'softmax'], 'en'), 'Chapter 1 · Bias · Softmax');
});

test('lessons outrank topic, which only a worksheet follows', () => {
  const coveredBy = (query) => covered(sceneFrom(declaration, query));
  assert.deepEqual(coveredBy('mode=worksheet&topic=coin'), ['coin']);
  assert.deepEqual(coveredBy('mode=test&topic=coin'), TOPIC_IDS);
  assert.deepEqual(coveredBy('mode=worksheet&lessons='), coveredBy('mode=worksheet'));
  assert.deepEqual(coveredBy('mode=worksheet&topic=coin&lessons=fit,die'), ['die', 'fit']);
});

const pressing = (state, ...tabs) => tabs.reduce((now, tab) => patched(declaration, now, opening(now, tab)), state);

test('a sheet that is asked for on every topic has them all, and its link names them', () => {
  const linked = sceneFrom(declaration, 'mode=worksheet');
  const ways = [
    pressing(sceneFrom(declaration, ''), 'worksheet'),
    pressing(sceneFrom(declaration, 'mode=test'), 'worksheet', 'worksheet'),
    patched(declaration, linked, picking('worksheet', [])),
  ];
  for (const state of ways) {
    assert.deepEqual(Object.fromEntries(written(declaration, state)), { mode: 'worksheet', lessons: TOPIC_IDS.join() });
    assert.deepEqual(picked(state), []);
    assert.deepEqual(written(declaration, pressing(state, 'test')), [['mode', 'test']]);
  }
  assert.equal(fullName(TOPIC_IDS, 'en'), `All ${TOPIC_IDS.length} topics`);
});

test('a sheet is the same after a visit to another tab', () => {
  for (const query of ['', 'topic=coin', 'lessons=die,prior', `topic=coin&lessons=${TOPIC_IDS}`]) {
    const state = sceneFrom(declaration, `mode=worksheet&${query}`);
    for (const tab of ['worksheet', 'test', 'progress'])
      assert.deepEqual(covered(pressing(state, tab, 'worksheet')), covered(state), `${query}, ${tab}`);
  }
});

test('a list of lessons is written one way, and an unknown lesson is refused', () => {
  assert.deepEqual(written(declaration, sceneFrom(declaration, 'lessons=die coin,die')), [['lessons', 'coin,die']]);
  assert.throws(() => sceneFrom(declaration, 'lessons=coin,summary'), /lessons must be a list from cat-probability/);
});
