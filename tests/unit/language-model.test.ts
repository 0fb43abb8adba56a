// The network that writes, and the numbers and claims that its lesson takes from one run in each language.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { source } from '../../tools/site/files.ts';
import { textOf } from '../../tools/site/texts.ts';
import { afresh } from '../../web/figure-kit/memo.ts';
import { measure } from '../../web/figures/language-model/measure.ts';
import { CONTEXT, Run } from '../../web/figures/language-model/run.ts';
import { declaration } from '../../web/figures/language-model/state.ts';
import { storyboard } from '../../web/lessons/language-model/steps.ts';
import { inLanguage, numberIn, sceneOf } from '../../web/lessons/storyboard.ts';
import { initialState } from '../../web/state/declaration.ts';
import { lab } from '../api/lab.ts';
import { trained } from '../language-model.ts';

const opening = initialState(declaration);
const alice = textOf(lab, opening);
const ownText = (text) => textOf(lab, { corpus: 'own', text });
const numbersOf = (text, run, scene) => measure(lab, { ...opening, steps: run.steps, ...scene }, afresh, { text, run });

/** Of its words, the English text says that most are real, and the Korean that many are. */
const LESSONS = {
  en: { guess: 70, real: 0.5, firstWords: [' and ', ' she '], lacking: '3', cheap: 'said the Mock Turtle' },
  ko: { guess: 120, real: 1 / 3, firstWords: ['합니다', '입니다'], lacking: '얘', cheap: '가능도는 얼마일까요?' },
};

for (const [language, { guess, real, firstWords, lacking, cheap }] of Object.entries(LESSONS)) {
  // These follow the lesson's one run, and so come in its order.
  describe(`the lesson in ${language}`, () => {
    const prose = source(`web/lessons/language-model/${language}.md`);
    const { steps } = inLanguage(storyboard, language);
    const text = textOf(lab, sceneOf(declaration, steps[0], false));
    const run = new Run(text, opening.seed);
    function after(id, changes = {}, done = true) {
      const step = steps.find((each) => each.id === id);
      const state = { ...sceneOf(declaration, step, done), ...changes };
      assert.ok(run.leadsTo(state), `${id} does not have to start training again`);
      return measure(lab, state, afresh, { text, run: trained(text, state, run) });
    }
    function assertSays(id, ...numbers) {
      const [section] = prose.split(`\n## ${id} |`)[1].split('\n## ');
      for (const number of numbers) assert.ok(number && section.includes(number), `${id} says ${number}`);
    }
    const wordsOf = (passage) => passage.toLowerCase().match(/\p{L}+/gu);
    const known = new Set(wordsOf(text.text));
    function shareOfRealWords(temperature) {
      const words = wordsOf(after('temperature', { temperature, rolls: 1000 }).writing.text);
      return words.filter((word) => known.has(word)).length / words.length;
    }

    test('an untrained network is nearly a fair die', () => {
      const { latest, writing } = after('untrained');
      assert.equal(text.name, language === 'ko' ? 'korean' : 'alice');
      assert.ok(Math.abs(latest.heldOut.perplexity / guess - 1) < 0.05);
      assert.ok(Math.abs(latest.heldOut.bitsPerLetter - text.facts.guessingBits) < 0.1);
      assert.ok(writing.die.every((p) => Math.abs(Math.log(p * writing.die.length)) < 1));
      assertSays('untrained', String(guess));
    });

    test('each letter that is rolled joins the next context', () => {
      const [fourth, fifth] = [4, 5].map((rolls) => after('roll', { rolls }).writing);
      const letters = (list) => list.map(({ letter }) => letter);
      assert.deepEqual(letters(fifth.context), letters([...fourth.context.slice(1), fourth.rolled]));
      assert.deepEqual(fifth.die, run.net.predict(fourth.text));
    });

    test('by step 2,000 it writes short words, and is still behind the counts', () => {
      const { readings, writing } = after('train');
      assertSays('train', readings.steps, readings.loss, ...firstWords.map((word) => word.trim()));
      for (const word of firstWords) assert.ok(writing.text.includes(word), word);
      assert.ok(numberIn(readings.loss) > numberIn(readings.counts));
    });

    test('it ends below the counts, which do best with three letters and worse with five', () => {
      const { readings, best } = after('counts');
      assertSays('counts', readings.loss);
      assert.ok(numberIn(readings.loss) < numberIn(readings.counts) - 0.2);
      assert.equal(best.context, 3);
      assert.ok(run.history.every(({ isExact }) => isExact));
    });

    test('many of its words are real, more so when it is cold, and few when it is hot', () => {
      const [cold, plain, hot] = [0.5, 1, 2].map(shareOfRealWords);
      assert.ok(cold > plain && plain > real && hot < plain / 2, `${cold}, ${plain}, ${hot}`);
    });

    test('at T = 0 it is soon in a loop, whatever the seed, and no loss changes', () => {
      const { writing, readings } = after('temperature');
      const end = writing.text.slice(-21, -1);
      assert.ok(writing.text.indexOf(end) < writing.text.lastIndexOf(end));
      assert.equal(after('temperature', { luck: 9 }).writing.text, writing.text);
      assert.equal(readings.loss, after('counts').readings.loss);
      assert.notEqual(after('write', { luck: 2 }).writing.text, after('write').writing.text);
    });

    test('a word’s first letter costs the most, a letter that the text lacks costs ∞, and under 1 bit can be had', () => {
      const { characters } = after('score', {}, false).score;
      const isFirst = (i) => i === 0 || characters[i - 1].text === ' ';
      const mean = (some) => some.reduce((sum, { bits }) => sum + bits, 0) / some.length;
      assert.ok(mean(characters.filter((_, i) => isFirst(i))) > 3 * mean(characters.filter((_, i) => !isFirst(i))));

      const { score, readings } = after('score');
      const impossible = score.characters.filter(({ bits }) => bits === Infinity).map((each) => each.text);
      assert.deepEqual([impossible, readings.phraseBits, readings.wordPerplexity], [[lacking], '∞', '∞']);
      assert.doesNotMatch(text.text.normalize('NFD'), language === 'ko' ? /\u1164/ : /\d/);
      assert.ok(after('score', { phrase: cheap }).score.loss.bitsPerLetter < 1);
    });

    test('the weights are counted, and one sentence has two perplexities', () => {
      const [faces, hidden] = [text.facts.faces.length, 256];
      assertSays('large', ((CONTEXT * faces + 1) * hidden + (hidden + 1) * faces).toLocaleString('en-US'));
      const { readings, score } = after('tokens');
      assertSays(
        'tokens',
        readings.perplexity,
        readings.phraseBits,
        readings.letterPerplexity,
        readings.wordPerplexity,
      );
      const likelihood = 2 ** -score.loss.bits;
      assert.ok(Math.abs(score.perWord.perplexity * likelihood ** (1 / score.words) - 1) < 1e-9);
    });
  });
}

test('a run is the same however it was paused, and is the core’s own', () => {
  const paused = new Run(alice, 3);
  for (const steps of [7, 8, 33]) trained(alice, { steps }, paused);
  const net = alice.corpus.network({ seed: 3 });
  net.train(33);
  assert.deepEqual(paused.latest.heldOut, net.evaluate('held-out').loss);
  assert.deepEqual(paused.history, trained(alice, { seed: 3, steps: 33 }).history);
});

test('on a long text the loss is marked as an estimate, until all that is held out has been judged', () => {
  const text = ownText(alice.text.repeat(2));
  const run = new Run(text, 1);
  while (!run.isJudgedAt(3)) run.workTowards(3);
  assert.match(numbersOf(text, run).readings.loss, /^≈\s\d\.\d\d$/);
  trained(text, { steps: 3 }, run);
  assert.match(numbersOf(text, run).readings.loss, /^\d\.\d{3}$/);
  assert.equal(run.latest.heldOut.letters, text.facts.heldOut.letters);
});

test('on the way to a scene, no reading is of the network', () => {
  const { readings } = numbersOf(alice, trained(alice, { seed: 1, steps: 3 }), { steps: 500 });
  const given = Object.keys(readings).filter((name) => readings[name]);
  assert.deepEqual(given, ['guessing', 'counts', 'faces', 'temperature']);
  assert.deepEqual([readings.guessing, readings.counts], ['6.087', '2.397']);
});

test('the context starts again after a letter that the text lacks', () => {
  const run = trained(alice, { seed: 1, steps: 3 });
  const { writing } = numbersOf(alice, run, { start: 'my 🐈 is', rolls: 0 });
  assert.deepEqual([writing.lacksLetter, writing.context.map(({ letter }) => letter).join('')], [true, ' is']);
  assert.deepEqual(writing.die, run.net.predict(' is'));
});

test('the shortest text has a whole run, and a blank sentence is scored', () => {
  const text = ownText('ab '.repeat(34));
  const run = trained(text, { seed: 1, steps: 50_000 });
  assert.deepEqual([run.steps, run.history.at(-1).steps], [run.length, run.length]);
  assert.equal(numbersOf(text, run, { phrase: '  ' }).readings.letters, '2');
});

test('the best counts are the least of every context and added count', () => {
  const { counts } = textOf(lab, { corpus: 'korean', text: '' });
  const losses = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((context) =>
    [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 1].map((added) => counts.losses({ context, added }).heldOut.bits),
  );
  assert.equal(counts.best().heldOut.bits, Math.min(...losses));
});
