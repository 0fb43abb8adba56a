// Runs the lines that end each lesson in a real Python. The comment on each print is what it must print.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { JSDOM } from 'jsdom';
import { readLesson } from '../../tools/site/lessons.ts';
import { lab } from '../api/lab.ts';
import { CHOSEN, STEPPED } from '../lessons.ts';

const numbersIn = (text) =>
  (text.match(/-?(\d+\.?\d*(e[-+]?\d+)?|inf)/g) ?? []).map((each) => Number(each.replace('inf', 'Infinity')) + 0);

const python = (program) => execFileSync(process.env.PYTHON ?? 'python3', ['-c', program], { encoding: 'utf8' });
const hasSummary = CHOSEN.includes('summary');

for (const id of [...STEPPED.map(([each]) => each), ...(hasSummary ? ['summary'] : [])]) {
  test(`the lines that end ${id} print its numbers`, async () => {
    const { body, ending } = await readLesson(lab, id, 'en');
    const program = [...JSDOM.fragment(body + ending.text).querySelectorAll('pre')]
      .map(({ textContent }) => textContent)
      .join('\n');
    const promised = [...program.matchAll(/^print\(.*# (.+)$/gm)].map(([, comment]) => numbersIn(comment));
    const printed = python(program);
    assert.ok(promised.flat().length > 0);
    assert.deepEqual(printed.trim().split('\n').map(numbersIn), promised);
  });
}

test('each row of the summary’s table, fed as it says, gives its first loss', { skip: !hasSummary }, async () => {
  const rowsIn = async (language) => [
    ...JSDOM.fragment((await readLesson(lab, 'summary', language)).body).querySelectorAll('.stacked tbody tr'),
  ];
  const codeIn = (row) => [...row.querySelectorAll('code')].map(({ textContent }) => textContent);
  const [english, korean] = [await rowsIn('en'), await rowsIn('ko')];
  assert.deepEqual(korean.map(codeIn), english.map(codeIn));
  const calls = english.map(codeIn).map(([loss, outputs, type, targets]) => {
    const fed = `torch.zeros(${outputs})${loss === 'NLLLoss' ? '.log_softmax(1)' : ''}`;
    const y = /MSE|L1/.test(loss) ? -3 : 1;
    return `print(f"{nn.${loss}()(${fed}, torch.full(${targets}, ${y}, dtype=torch.${type})):.3f}")`;
  });
  const claims = [
    // One logit for a coin is two for a die.
    'z, y = torch.randn(N), torch.randint(2, (N,))',
    'die = nn.CrossEntropyLoss()(torch.stack([0 * z, z], 1), y)',
    'assert torch.isclose(nn.BCEWithLogitsLoss()(z, y.float()), die)',
    // A column of predictions is compared with every target.
    'assert nn.MSELoss()(z[:, None], z) > 0 and nn.L1Loss()(z[:, None], z) > 0',
  ];
  const head = ['import torch, warnings', 'from torch import nn', 'warnings.simplefilter("error")', 'N, K = 5, 10'];
  const printed = python([...head, ...calls, 'warnings.simplefilter("ignore")', ...claims].join('\n'));
  const stated = english.slice(2).map((row) => row.lastElementChild.textContent.match(/\d\.\d{3}/)[0]);
  assert.deepEqual(printed.trim().split('\n'), ['9.000', '3.000', ...stated]);
});
