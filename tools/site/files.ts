import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { root } from '../shell.ts';

export const dist = resolve(root, process.env.LIKELIHOOD_LAB_DIST ?? 'dist');

export function write(name: string, content: string): void {
  mkdirSync(dirname(join(dist, name)), { recursive: true });
  writeFileSync(join(dist, name), content);
}

export const exists = (path: string): boolean => existsSync(join(root, path));
export const source = (path: string): string => readFileSync(join(root, path), 'utf8');

/** A file that travels alone carries these with it. */
export const notices = (): string =>
  `<!--\n${['LICENSE', 'NOTICE.md'].map(source).join('\n').replaceAll('--', '‐‐')}-->`;
