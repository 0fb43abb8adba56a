import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { exerciseTexts } from '../../tools/site/exercises.ts';
import { hasSteps, readerOf } from '../../tools/site/lessons.ts';
import { catalogue } from '../../web/figures/catalogue.ts';
import { covered } from '../../web/figures/practice/lesson-set.ts';
import { sheetPlan, testPlan } from '../../web/figures/practice/plans.ts';
import { readTest } from '../../web/figures/practice/self-test.ts';
import { fields, declaration as practice } from '../../web/figures/practice/state.ts';
import { LESSONS } from '../../web/lessons/contents.ts';
import { currentKinds } from '../../web/practice/kinds.ts';
import { Progress } from '../../web/practice/progress.ts';
import { readAnswer } from '../../web/practice/read-answer.ts';
import { KEY, readRecord, writeRecord } from '../../web/practice/record.ts';
import { SCENES } from '../../web/practice/scenes.ts';
import { scheduleOf } from '../../web/practice/schedule.ts';
import { TOPIC_IDS } from '../../web/practice/topic-ids.ts';
import { initialState, patched, sceneFrom } from '../../web/state/declaration.ts';
import { lab } from '../api/lab.ts';
import released from './exercises-0.1.json' with { type: 'json' };
// Written by the build that had 15 topics.
import earlier from './practice-15-topics.json' with { type: 'json' };

const kinds = lab.exerciseKinds();
const texts = exerciseTexts();
const stored = readFileSync(new URL('progress-v1.json', import.meta.url), 'utf8');
function assertReads(typed, values) {
  const readings = readAnswer(typed);
  const near =
    readings.length === values.length && values.every((value, i) => Math.abs(readings[i].value - value) < 1e-12);
  assert.ok(near, `${typed}: ${JSON.stringify(readings)}`);
}
const givens = ({ name }) => texts.en[name].ask.match(/(?<=@(bracketed_)?)[a-zA-Z0-9]+(?=@)/g);
const sheetOf = (topic, sheet, questions, lessons = []) =>
  sheetPlan(lab, { topics: covered({ mode: 'worksheet', topic, lessons }), sheet, questions }, givens);

test('answers are read as people type them', () => {
  const cases = [
    [
      0.7,
      '0.7',
      '.7',
      '7/10',
      '70%',
      '70 %',
      '0,7',
      ' = 0.70 ',
      '７/１０',
      '7e-1',
      '1 - 0.3',
      '0.7 nats',
      '7x0.1',
      'H(p) = 0.7',
      '-[0.3-1]',
      '약 0.7',
      '답: 0.7입니다',
      'exp(0)x.7',
    ],
    [Math.LN2, 'ln(2)', 'ln 2', 'LN2', '−ln(1/2)', '-ln ½'],
    [-0.5, '−0.5', '–1/2', '-2^-1', '−½'],
    [Math.log(2 * Math.PI) / 2, '½ ln 2π', '0.5*ln(2*pi)', 'ln(√(2π))'],
    [-9, '-3²', '-3**2'],
    [3, 'log2(8)', 'log₂ 8', 'log10(1000)', 'ln 8/ln 2', 'ln(27)/ln(3)'],
    [6.8, 'σ² = 6.8', 'σ̂^2=6.8', 'σ² = 34/5 = 6.8', '6.8 kg²', '6.8kg^2', '34/5 =', 'MLE: 6.8', '6.8.', 'p6 = 6.8'],
    [0.538, '21/39=0.538', 'p̂ = 21/39 ≈ 0.538', '21/39 = 53.8%', 'log L = 0.538', 'P(3.9<x<4.1) = 0.538', 'x = .538'],
    [
      0.2,
      '0.2 per minute',
      '0.2/min',
      '4/20 min⁻¹',
      '0.2 /kg',
      '0.2회/분',
      '분당 0.2회',
      '0.2 (nats)',
      '0.2 bits',
      '0.2내트입니다.',
      '20 percent',
      'λ = about 0.2',
      '2×10⁻¹',
    ],
    [
      2.1,
      '2.1 questions',
      '평균 2.1번',
      '2.1 bits per letter',
      '글자당 2.1비트',
      '2.1 faces',
      '2.1 kB',
      '2.1 bits/letter',
    ],
    [1.897, '-ln 3/20 = 1.897'],
    [4.5, '3^2/2', '3²/2', '18/2/2', '9/4*2'],
    [Math.E ** 2 / (1 + Math.E ** 2), 'e^2/(1+e^2)', '1/(1+e^-2)'],
    [
      0.3 * Math.log(0.3) + 0.7 * Math.log(0.7),
      '0.3ln0.3+0.7ln0.7',
      '0.3*ln 0.3 + 0.7*ln(1-0.3)',
      'ln(0.3)*0.3+ln(0.7)*0.7',
    ],
  ];
  for (const [value, ...forms] of cases) {
    for (const typed of forms) assertReads(typed, [value]);
  }
});

test('where brackets are left out, each meaning is a reading', () => {
  const { log, exp, sqrt, PI } = Math;
  const cases = {
    '-ln 3/20': [-log(3) / 20, -log(3 / 20)],
    '0.25ln0.25/0.9+0.75ln0.75/0.1': [
      (0.25 * log(0.25)) / 0.9 + (0.75 * log(0.75)) / 0.1,
      0.25 * log(0.25 / 0.9) + 0.75 * log(0.75 / 0.1),
    ],
    'ln 0.2×0.3': [log(0.2) * 0.3, log(0.06)],
    'ln(0.2)(0.3)': [log(0.2) * 0.3, log(0.06)],
    'ln(1-0.3)^2': [log(0.7) ** 2, log(0.49)],
    '2ln1-0.4': [-0.4, 2 * log(0.6)],
    '√34/5': [sqrt(34) / 5, sqrt(6.8)],
    '1/2π': [PI / 2, 1 / (2 * PI)],
    '1/0.2√2π': [5 * sqrt(2 * PI), 5 / sqrt(2 * PI)],
    '1/1+e^-2': [1 + exp(-2), 1 / (1 + exp(-2))],
    '0.8e^-1.2^2/2': [0.4 * exp(-1.44), 0.8 * exp(-0.72)],
    '6.8^1/2': [3.4, sqrt(6.8)],
  };
  for (const [typed, values] of Object.entries(cases)) assertReads(typed, values);
  assert.deepEqual(
    readAnswer('-ln 3/20').map(({ text }) => text),
    ['−ln(3)/20', '−ln(3/20)'],
  );
});

test('what cannot be read is not a number', () => {
  const unclear = [
    '1 2',
    '7:10',
    'p >= 1',
    'x',
    '1.2.3',
    '3 million',
    '3 squared',
    '3분의 1',
    '0.5 = half',
    'kg',
    '1 1/2',
    '(1',
    '0/)^0',
    'x^0',
    'ln(-1)^0',
    '1/0',
    'ln(-1)',
    'alert(1)',
    'constructor',
    '0b10',
    '-',
    '('.repeat(1e5),
  ];
  for (const typed of unclear) assert.equal(readAnswer(typed), 'unreadable', typed.slice(0, 20));
  assert.equal(readAnswer('log(2)'), 'log');
  assert.equal(readAnswer('21/39 = 0.583'), 'unequal');
});

for (const { name, sort } of kinds) {
  test(`${name} has all its words in both languages, and a scene that its figure takes`, async () => {
    const { numbers, options } = lab.exercise(name, 1);
    const slips = Object.assign({}, ...Array.from({ length: 50 }, (_, seed) => lab.exercise(name, seed).slips));
    const slotsOf = (language) =>
      new Set(JSON.stringify(texts[language][name]).match(/(?<=@(bracketed_)?)[a-zA-Z0-9]+(?=@)/g));
    assert.deepEqual(slotsOf('ko'), slotsOf('en'));
    for (const slot of slotsOf('en')) assert.ok(slot === 'answer' || slot in numbers, slot);
    for (const language of ['en', 'ko']) {
      const { any, [name]: own } = texts[language];
      assert.ok(own.ask && own.hints.length > 0);
      assert.doesNotMatch(JSON.stringify(own), /\$|\[\[|\\\\[a-z]|merror/);
      for (const slip of Object.keys(slips)) assert.ok(own.slips[slip] ?? any.slips[slip], slip);
      // Whatever can be printed must make sense with no figure beside it.
      const printed = JSON.stringify([own.ask, own.solution, own.options, own.lines]);
      if (sort !== 'drag') assert.doesNotMatch(printed, /figure|\bplot|그림|그래프/);
      if (sort === 'line')
        assert.equal(own.lines.filter(({ right, wrong, why }) => wrong && why && right !== wrong).length, 4);
      else assert.ok(own.solution && options.every((option) => own.options[option]));
    }

    const { figure, scene, before = scene, field, show } = SCENES[name];
    const { parts } = await import(`../../web/figures/${figure}/parts.ts`);
    for (const part of show?.split(' ') ?? []) assert.ok(part in parts, part);
    const { declaration } = catalogue[figure];
    for (let seed = 0; seed < 200; seed++) {
      const { numbers: drawn, answer } = lab.exercise(name, seed);
      for (const [make, at] of [
        [before, drawn.start],
        [scene, answer],
      ]) {
        const wanted = { ...make({ ...drawn, answer }), ...(field && { [field]: at }) };
        const state = patched(declaration, initialState(declaration), wanted);
        assert.deepEqual({ ...state, ...wanted }, state);
      }
    }
  });
}

test('the figure of an exercise on codes or language shows that exercise’s own numbers', async () => {
  const shown = {
    'tree-length': (n) => ({ mean: n.answer }),
    'best-tree': (n) => ({ huffman: n.least, entropy: n.entropy }),
    'huffman-length': (n) => ({ huffman: n.answer }),
    'better-context': (n) => ({ trainingLoss: n.trainingB, heldOutLoss: n.heldOutB }),
    'interval-bits': (n) => ({ wordBits: n.answer }),
    'interval-lines': (n) => ({ wordBits: n.bits, likelihood: n.width }),
  };
  for (const [name, wanted] of Object.entries(shown)) {
    const { figure, scene } = SCENES[name];
    const [read, { declaration }] = [await readerOf(lab, figure), catalogue[figure]];
    for (let seed = 0; seed < 20; seed++) {
      const { numbers, answer } = lab.exercise(name, seed);
      const readings = read(patched(declaration, initialState(declaration), scene(numbers)));
      for (const [key, value] of Object.entries(wanted({ ...numbers, answer })))
        assert.ok(Math.abs(Number(readings[key]) - value) < 0.0051, `${name} ${seed}: ${key} is ${readings[key]}`);
    }
  }
});

test('every lesson has two exercises or more, a test has each topic once, and a sheet nothing to drag', () => {
  const topics = LESSONS.filter((id) => hasSteps(id) && id !== 'practice');
  for (const topic of topics) {
    assert.ok(kinds.filter((kind) => kind.topic === topic).length >= 2, `${topic} needs two exercises in cpp/practice`);
    assert.ok(fields.topic.accepts(topic), `${topic} is missing from web/practice/topic-ids.ts`);
  }
  assert.deepEqual(
    testPlan(lab, currentKinds(lab), 5)
      .map(({ kind }) => kind.topic)
      .sort(),
    topics.toSorted(),
  );
  const sheet = sheetOf('all', 5, 30, TOPIC_IDS);
  assert.equal(new Set(sheet.map(({ kind }) => kind.name)).size, 30);
  assert.ok(sheet.every(({ kind }) => kind.sort !== 'drag'));
});

/** What a learner would take for the same question. A retired kind has only the one. */
const questionOf = ({ kind, seed }) =>
  `${kind.name} ${kind.successor || JSON.stringify(givens(kind).map((key) => lab.exercise(kind.name, seed).numbers[key]))}`;

test('even the longest sheet on one topic asks nothing twice', () => {
  for (const topic of ['all', ...new Set(kinds.map((kind) => kind.topic))]) {
    for (const seed of [0, 1, 2, 3, 999_999_999]) {
      const sheet = sheetOf(topic, seed, 40, topic === 'all' ? TOPIC_IDS : []);
      assert.equal(new Set(sheet.map(questionOf)).size, 40, `${topic} ${seed}`);
      assert.ok(sheet.every(({ kind }) => topic === 'all' || kind.topic === topic));
    }
  }
});

test('a sheet on some lessons has all of them and no others, and one lesson gives its topic’s sheet', () => {
  const lessons = ['three-bells', 'coin', 'entropy'];
  const sheet = sheetOf('softmax', 3, 40, lessons);
  assert.deepEqual(new Set(sheet.map(({ kind }) => kind.topic)), new Set(lessons));
  assert.equal(new Set(sheet.map(questionOf)).size, 40);
  assert.deepEqual(sheetOf('all', 3, 12, ['coin']), sheetOf('coin', 3, 12));
});

test('a kind and a seed give the exercise that they have always given', () => {
  const seeds = [...Array(100).keys(), 999_999_999, 99_999_999_939];
  const rounded = (_, value) => (typeof value === 'number' ? Number(value.toFixed(7)) : value);
  for (const [name, digest] of Object.entries({ ...released.exercises, ...earlier.exercises })) {
    const text = JSON.stringify(
      seeds.map((seed) => lab.exercise(name, seed)),
      rounded,
    );
    assert.equal(createHash('sha256').update(text).digest('hex').slice(0, 16), digest, name);
  }
});

test('a sheet has each question of 0.1 in its place, but for repeats', () => {
  for (const [settings, plan] of Object.entries(released.sheets)) {
    const [topic, seed, count] = settings.split(' ');
    const sheet = sheetOf(topic, Number(seed), Number(count));
    const was = plan
      .split(' ')
      .map((item) => item.split(':'))
      .map(([name, own]) => ({ kind: kinds.find((kind) => kind.name === name), seed: Number(own) }));
    const questions = was.map(questionOf);
    const first = (_, i) => questions.indexOf(questions[i]) === i;
    assert.deepEqual(sheet.filter(first), was.filter(first), settings);
  }
});

test('a worksheet’s link gives the questions that it gave before the course grew', () => {
  for (const [link, questions] of Object.entries(earlier.sheets)) {
    const { topic, sheet, questions: count, lessons } = sceneFrom(practice, link);
    const items = sheetOf(topic, sheet, count, lessons).map(({ kind, seed }) => `${kind.name}:${seed}`);
    assert.equal(items.join(' '), questions, link);
  }
});

test('attempts at a retired kind bring up its successor, and only that one earns mastery', () => {
  const at = (day) => new Date(Date.parse('2027-01-04T12:00Z') + day * 864e5);
  const right = (kind, day) => ({ kind, at: at(day).toISOString(), result: 'right' });
  for (const { name, topic, successor } of kinds.filter((kind) => kind.successor)) {
    const summary = (entries) => {
      const { due, topics } = scheduleOf(entries, kinds, at(11));
      const { tried, mastery } = topics.find((each) => each.topic === topic);
      return [due.map((kind) => kind.name), tried, mastery > 0];
    };
    const before = [right(name, 0), right(name, 10)];
    assert.deepEqual(summary(before), [[successor], 1, false]);
    assert.deepEqual(summary([...before, right(successor, 11)]), [[], 1, true]);
  }
});

test('a stored test is used only if all of it is sound', () => {
  const text = JSON.stringify({
    at: 1,
    questions: [{ kind: 'coin-mle', seed: 4, work: { typed: '2', response: 2, result: 'wrong' } }],
  });
  assert.equal(readTest(text, kinds).questions[0].kind.topic, 'coin');
  const changes = [
    ['"at":1', '"at":2'],
    ['"at":1', '"at":"map"'],
    ['coin-mle', 'riddle'],
    [':4', ':0.5'],
    ['"2"', '2'],
    [':2', ':null'],
    ['wrong', 'lucky'],
    [']}', ''],
  ];
  for (const [from, to] of changes) assert.equal(readTest(text.replace(from, to), kinds), undefined, to);
});

test('a stored record of version 1 opens whole', () => {
  assert.deepEqual(readRecord(stored), { attempts: JSON.parse(stored).attempts, lessons: {} });
  assert.deepEqual(JSON.parse(writeRecord(readRecord(stored))), { ...JSON.parse(stored), version: 2, lessons: {} });
});

test('a damaged or newer record is never overwritten', () => {
  const cases = [
    [stored.slice(0, -20), 'damaged'],
    [stored.replace('helped', 'lucky'), 'damaged'],
    [stored.replace('01-04', '13-04'), 'damaged'],
    ['null', 'damaged'],
    [stored.replace('"version": 1', '"version": 3'), 'newer'],
  ];
  for (const [text, fault] of cases) {
    const items = new Map([[KEY, text]]);
    const progress = new Progress(() => ({
      getItem: (key) => items.get(key),
      setItem: (key, value) => items.set(key, value),
    }));
    progress.record('coin-mle', 'right');
    assert.deepEqual([progress.saving, progress.entries.length, items.get(KEY)], [fault, 1, text]);
  }
});

test('a miss comes back first, and mastery fades', () => {
  const on = (day) =>
    scheduleOf(readRecord(stored).attempts, kinds, new Date(Date.parse('2027-01-04T09:10Z') + day * 864e5));
  const dueOn = (day) => on(day).due.map(({ name }) => name);
  const mastery = (day, name) => on(day).topics.find(({ topic }) => topic === name).mastery;
  assert.deepEqual([0, 1, 30].map(dueOn), [[], ['kl-value'], ['kl-value', 'die-share', 'coin-mle']]);
  assert.equal(mastery(0, 'cross-entropy'), 0);
  assert.ok(mastery(0, 'coin') > mastery(60, 'coin') && mastery(60, 'coin') > 0);
});
