// Runs the lines that end each lesson in a real Python. The comment on each print is what it must print.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { JSDOM } from 'jsdom';
import { readLesson } from '../../tools/site/lessons.ts';
import { lab } from '../api/lab.ts';
import { STEPPED } from '../lessons.ts';

const numbersIn = (text) =>
  (text.match(/-?(\d+\.?\d*(e[-+]?\d+)?|inf)/g) ?? []).map((each) => Number(each.replace('inf', 'Infinity')) + 0);

for (const [id] of STEPPED) {
  test(`the lines that end ${id} print its numbers`, async () => {
    const { ending } = await readLesson(lab, id, 'en');
    const program = [...JSDOM.fragment(ending.text).querySelectorAll('pre')]
      .map(({ textContent }) => textContent)
      .join('\n');
    const promised = [...program.matchAll(/^print\(.*# (.+)$/gm)].map(([, comment]) => numbersIn(comment));
    const printed = execFileSync(process.env.PYTHON ?? 'python3', ['-c', program], { encoding: 'utf8' });
    assert.ok(promised.flat().length > 0);
    assert.deepEqual(printed.trim().split('\n').map(numbersIn), promised);
  });
}
