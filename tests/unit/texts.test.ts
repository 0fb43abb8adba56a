import assert from 'node:assert/strict';
import { test } from 'node:test';
import { textOf } from '../../tools/site/texts.ts';
import { startOf } from '../../web/figure-kit/texts/characters.ts';
import { likeliest } from '../../web/figure-kit/texts/faces.ts';
import { faceName, visible } from '../../web/figure-kit/texts/letters.ts';
import { OpenText } from '../../web/figure-kit/texts/open-text.ts';
import { charactersOf, contextOf } from '../../web/figure-kit/texts/passage.ts';
import { reasonFor } from '../../web/figure-kit/texts/refusal.ts';
import { typeset } from '../../web/figure-kit/texts/typeset.ts';
import { lab } from '../api/lab.ts';

const [alice, korean] = ['alice', 'korean'].map((corpus) => textOf(lab, { corpus, text: '' }));
const split = (text) => charactersOf(text).map((each) => each.text);

/** Each line as it is seen from left to right. */
function seen(text, ems) {
  const characters = split(text);
  return typeset(characters, ems).map((line) =>
    line
      .toSorted((a, b) => a.left - b.left)
      .map(({ index }) => characters[index])
      .join(''),
  );
}

test('a text that is too long is cut between characters', () => {
  const starts = ['bananas!', 'bananas!!', 'bananas🐈', 'a👩🏽‍🚀b', 'ab👩🏽‍🚀', 'banana👩🏽', '👨‍👩‍👧‍👦'].map((text) =>
    startOf(text, 8),
  );
  assert.deepEqual(starts, ['bananas!', 'bananas!', 'bananas', 'a👩🏽‍🚀', 'ab', 'banana', '']);
});

test('a letter is a jamo only in a text that is mostly Korean', () => {
  const quoting = new OpenText(lab, 'own', `${alice.text.slice(0, 500)} 앨리스`);
  assert.deepEqual([alice.isJamo, korean.isJamo, quoting.isJamo], [false, true, false]);
});

test('a BOM and the kind of line end make no difference', () => {
  const text = alice.text.slice(0, 2000);
  for (const end of ['\r\n', '\r']) {
    const opened = new OpenText(lab, 'own', `\ufeff${text.replaceAll('\n', end)}`);
    assert.equal(opened.text, text);
  }
});

test('a text is counted once, and closing it frees the corpus and the counts', () => {
  const opened = new OpenText(lab, 'own', alice.text.slice(0, 500));
  const { counts, corpus } = opened;
  assert.equal(opened.counts, counts);
  opened.close();
  assert.throws(() => counts.losses({ context: 0 }), { code: 'disposed' });
  assert.throws(() => corpus.describe(), { code: 'disposed' });
});

test('a text that is too short or too long is told so with its numbers, and no other error is hidden', () => {
  const refusalOf = (text) => {
    try {
      return new OpenText(lab, 'own', text);
    } catch (error) {
      return reasonFor(error);
    }
  };
  assert.match(refusalOf('한글').en, /needs 100 letters, and has 6/);
  assert.match(refusalOf('').ko, /100개는 있어야 하는데 0개/);
  assert.match(refusalOf('a'.repeat(2 ** 21 + 1)).en, /2 MB/);
  assert.throws(() => reasonFor(new TypeError('a bug')), /a bug/);
});

test('lines break after a space or a line end, and inside a word only if they must', () => {
  assert.deepEqual(seen('down the rabbit hole\nagain', 7.3), ['down the ', 'rabbit hole\n', 'again']);
  assert.deepEqual(seen('a'.repeat(12), 3.7), ['aaaaa', 'aaaaa', 'aa']);
});

test('in any script, each character has one cell, inside the line and clear of the others', () => {
  const mixed = 'a 👨‍👩‍👧‍👦 🇰🇷 e\u0301\t你好 한국어 नमस्ते (שלום 12) مرحبا Alice، بك\n'.repeat(5);
  for (const text of [alice.text.slice(0, 900), korean.text.slice(0, 900), mixed, `${'עולם '.repeat(90)}${mixed}`]) {
    for (const ems of [5, 21.7, 48]) {
      const characters = split(text);
      const lines = typeset(characters, ems);
      assert.deepEqual(
        lines.flat().map(({ index }) => index),
        [...characters.keys()],
      );
      for (const line of lines) {
        const edges = line.toSorted((a, b) => a.left - b.left).flatMap(({ left, right }) => [left, right]);
        assert.ok([0, ...edges].every((edge, i) => edge <= (edges[i] ?? ems) + 1e-9));
      }
    }
  }
});

test('Hebrew runs from the right, but not the numbers or Latin words in it', () => {
  assert.deepEqual(seen('אבג 12 ab דהוז', 20), ['זוהד 12 ab גבא']);
  assert.deepEqual(seen('say אב גד now', 20), ['say דג בא now']);
});

test('every jamo is shown as the core writes it alone, and a final says that it is one', () => {
  const jamo = String.fromCharCode(...Array.from({ length: 256 }, (_, i) => 0x1100 + i));
  const faces = new OpenText(lab, 'own', jamo.slice(0, 200)).facts.faces.filter(({ kind }) => kind !== 'plain');
  assert.equal(faces.length, 19 + 21 + 27);
  for (const face of faces) {
    assert.equal(visible(face.letter), face.label);
    assert.equal(faceName(face, 'ko').note, face.kind === 'final' ? '받침' : '');
  }
});

test('what has no shape of its own is given one', () => {
  assert.deepEqual(['a b\n', '\u0301', '\u202e', '\0', '👩‍🔬'].map(visible), ['a␣b↵', '◌\u0301', '·', '·', '👩‍🔬']);
});

test('a context of jamo reaches back into each syllable that holds one of them', () => {
  const score = korean.counts.score('가능도는', { context: 3, added: 1 });
  // Letter 5 is the ㄷ of 도, and the three before it are all of 능.
  assert.deepEqual(contextOf(score, 5, 3), { chosen: 2, context: 1 });
  assert.deepEqual(contextOf(score, 5, 4), { chosen: 2, context: 2 });
  assert.deepEqual(contextOf(score, 6, 1), { chosen: 2, context: 0 });
  assert.deepEqual(contextOf(score, 0, 3), { chosen: 0, context: 0 });
});

test('the bars are the likeliest faces, and always the one that came', () => {
  const p = [0.1, 0.5, 0, 0.15, 0.25];
  assert.deepEqual(likeliest({ p }, 4), [1, 4, 3]);
  assert.deepEqual(likeliest({ p }, 9), [1, 4, 3, 0]);
  assert.deepEqual(likeliest({ p, actual: 2 }, 4), [1, 4, 2]);
  assert.deepEqual(likeliest({ p: [0, 1, 0, 0, 0], order: p }, 4), [1, 4, 3]);
});
