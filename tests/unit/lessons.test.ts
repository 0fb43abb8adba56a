import assert from 'node:assert/strict';
import { test } from 'node:test';
import { source } from '../../tools/site/files.ts';
import { anchorOf, entries } from '../../tools/site/glossary.ts';
import { readerOf, readLesson } from '../../tools/site/lessons.ts';
import { plainText } from '../../tools/site/spoken.ts';
import { catalogue } from '../../web/figures/catalogue.ts';
import { sceneOf } from '../../web/lessons/storyboard.ts';
import { patched } from '../../web/state/declaration.ts';
import { lab } from '../api/lab.ts';
import { CHOSEN, STEPPED } from '../lessons.ts';

const all = (pattern, text) => text.match(pattern) ?? [];
const htmlOf = ({ question, body, steps, ending }) =>
  [question, body, ...steps.flatMap(({ title, text, outcome }) => [title, text, outcome]), ending.text].join('');
const formulas = (html) =>
  all(/<div class="formula">.*?<\/div>/g, html).map((each) => each.replace(/<mtext>.*?<\/mtext>/g, ''));
const CODE = /<pre[\s\S]*?<\/pre>/g;

for (const id of CHOSEN) {
  const [english, korean] = [htmlOf(await readLesson(lab, id, 'en')), htmlOf(await readLesson(lab, id, 'ko'))];

  // Stored answers and lines are counted by position, and hold across the language switch.
  test(`${id} has the same answers, lines, formulas, scenes and code in both languages`, () => {
    for (const pattern of [/class="option[^"]*"|<li>/g, /data-scene="[^"]*"/g, CODE])
      assert.deepEqual(all(pattern, korean), all(pattern, english));
    assert.deepEqual(formulas(korean), formulas(english));
  });

  test(`${id} has no markup left showing, and one right answer to each prediction`, () => {
    for (const html of [english, korean]) {
      assert.doesNotMatch(html.replace(CODE, ''), /\*|\$|:::|\[\[|\{\{|\]\(|\{\w+\||\\[a-z]|@\w+@/);
      assert.equal(all(/class="option right"/g, html).length, all(/class="act predict"/g, html).length);
    }
  });
}

const wordsIn = (html) =>
  plainText(
    html.replace(
      /<div class="derivation">[\s\S]*<\/ol>|<math.*?<\/math>|<div class="act-head">.*?<\/div>|<div class="stepper">.*?<\/div>/g,
      ' ',
    ),
  ).split(' ').length;

for (const [id, { minutes, steps, checks }] of STEPPED) {
  test(`${id} is a short lesson, in which at least half of the steps ask for an act`, async () => {
    const lesson = await readLesson(lab, id, 'en');
    assert.ok(minutes >= 5 && minutes <= 10 && steps.length >= 4 && steps.length <= 10);
    assert.ok(2 * lesson.steps.filter(({ act }) => act).length >= steps.length);
    for (const { step, text, outcome } of lesson.steps) {
      assert.ok(wordsIn(text + outcome) <= 105, `${step.id} has ${wordsIn(text + outcome)} words`);
      assert.equal(step.show === undefined, step === steps.at(-1), `only the last step shows every part: ${step.id}`);
    }
    assert.equal(steps.at(-1).id, 'play');
    assert.match(lesson.steps.at(-1).text, /class="idea"/);
    assert.match(source(`web/lessons/${id}/en.md`), /```python[^`]*print\(.*# /);
    assert.ok(lesson.ending.nextQuestion);
    assert.ok(checks === undefined || lab.exerciseKinds().some(({ topic }) => topic === checks));
  });

  const korean = steps.filter(({ ko }) => ko).map((step) => ({ ...step, ...step.ko, id: `${step.id} in Korean` }));
  for (const step of [...steps, ...korean].filter(({ goal }) => goal)) {
    test(`${id}: the goal of ${step.id} is not met at its start, and is after its moves`, async () => {
      const { declaration } = catalogue[step.figure];
      const read = await readerOf(lab, step.figure);
      const start = sceneOf(declaration, step, false);
      const end = step.goal.moves.reduce((state, move) => patched(declaration, state, move), start);
      assert.deepEqual(
        [start, end].map((state) => step.goal.met(state, read(state))),
        [false, true],
      );
    });
  }
}

test('no two terms of the glossary share a name or an address', () => {
  for (const names of [
    entries.map(anchorOf),
    ...['en', 'ko'].map((each) => entries.flatMap(({ names }) => names[each])),
  ])
    assert.deepEqual(
      names.filter((name, i) => names.indexOf(name) !== i),
      [],
    );
});
