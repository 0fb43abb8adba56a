import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../tools/shell.ts';

/** Runs a command as if on a machine with nothing but Node. */
function onBareMachine(context, args, settings = {}) {
  const empty = mkdtempSync(join(tmpdir(), 'likelihood-lab-'));
  context.after(() => rmSync(empty, { recursive: true }));
  const env = { PATH: empty, LIKELIHOOD_LAB_CACHE: empty, ...settings };
  return spawnSync(process.execPath, ['--import', 'tsx', 'tools/main.ts', ...args], {
    cwd: root,
    env,
    encoding: 'utf8',
  });
}

test('without a package manager, the build says how to get one', (context) => {
  const { status, stderr } = onBareMachine(context, ['build']);
  assert.equal(status, 1);
  assert.match(stderr, /micromamba.*none is on PATH/);
  assert.doesNotMatch(stderr, /\n\s+at /);
});

test('a wrong CHROMIUM setting is named', (context) => {
  const { status, stderr } = onBareMachine(context, ['test', 'browser'], { CHROMIUM: 'no-such-browser' });
  assert.equal(status, 1);
  assert.match(stderr, /CHROMIUM is set to no-such-browser/);
});
