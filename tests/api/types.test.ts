import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../tools/shell.ts';

const PROGRAM = `
import { load } from 'likelihood-lab';
const lab = await load();
const sigma: number = lab.fit('normal', [1, 2]).params.sigma;
const faces: number[] = lab.fit('categorical', new Uint8Array(2)).params.p;
// @ts-expect-error a normal needs sigma
lab.logPdf('normal', { mu: 0 }, 1);
// @ts-expect-error there is no such family
lab.fit('gauss', []);
`;

test("the package's types know each family's parameters", (context) => {
  const folder = mkdtempSync(join(tmpdir(), 'likelihood-lab-'));
  context.after(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(root, join(folder, 'node_modules', 'likelihood-lab'));
  writeFileSync(join(folder, 'use.mts'), PROGRAM);
  const { status, stdout } = spawnSync('tsc', ['--strict', '--noEmit', '--module', 'nodenext', 'use.mts'], {
    cwd: folder,
    encoding: 'utf8',
  });
  assert.equal(status, 0, stdout);
});
