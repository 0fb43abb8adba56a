// The files that make.ts writes.
import { readFileSync } from 'node:fs';

export const pathOf = (name) => new URL(`fixtures/${name}.json`, import.meta.url);
export const fixture = (name) => JSON.parse(readFileSync(pathOf(name), 'utf8'));
