import { readFileSync } from 'node:fs';

/** The texts that ship with the course. */
export const [alice, korean] = ['alice', 'korean'].map((name) =>
  readFileSync(new URL(`../web/data/${name}.txt`, import.meta.url), 'utf8'),
);
