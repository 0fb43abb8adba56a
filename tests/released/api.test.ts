// Programs written for 0.1.0 get what they got then. A result may have gained fields.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as api from '../../dist/index.js';
import { lab } from '../api/lab.ts';
import { fixture } from './fixtures.ts';
import { COMPUTED, plain, SEEDED } from './programs.ts';

/** Sums may be taken in another order, so ten digits must agree. */
const ROUNDING = 1e-10;

/** The upgrade steps of CHANGELOG.md, by the program that needs them. */
const UPGRADES = {
  ranking: (rankings) =>
    rankings
      .map((rows) => rows.toSorted((a, b) => a.aic - b.aic))
      .map((rows) => rows.map((row) => ({ ...row, behind: row.aic - rows[0].aic }))),
};

function differences(now, then, tolerance, path = '') {
  if (then === null || typeof then !== 'object') {
    const isNear = typeof now === 'number' && Math.abs(now - then) <= tolerance * Math.max(1, Math.abs(then));
    return now === then || isNear ? [] : [`${path} was ${then}, and is ${now}`];
  }
  const keys = [...Object.keys(then), ...(Array.isArray(then) ? ['length'] : [])];
  return keys.flatMap((key) => differences(now?.[key], then[key], tolerance, `${path}/${key}`));
}

for (const { name, returned } of fixture('programs')) {
  test(`a program of 0.1.0: ${name}`, async () => {
    const result = await (SEEDED[name] ?? COMPUTED[name])(lab, api);
    const now = plain(UPGRADES[name]?.(result) ?? result);
    assert.deepEqual(differences(now, returned, name in SEEDED ? 0 : ROUNDING), []);
  });
}
