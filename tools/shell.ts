import { spawn, spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import which from 'which';
import { Stop } from './stop.ts';

export const root = fileURLToPath(new URL('..', import.meta.url));

export function step(title: string): void {
  console.log(`\n▸ ${title}`);
}

export function onPath(...names: string[]): string | undefined {
  return names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}

/** Runs a command with its output shown, so that long steps show their own progress. */
export function run(command: string, args: string[], env: NodeJS.ProcessEnv = process.env): Promise<void> {
  return new Promise((resolve, reject) => {
    spawn(command, args, { cwd: root, env, stdio: 'inherit' })
      .on('error', (error) => reject(new Stop(`${command} could not start: ${error.message}`)))
      .on('exit', (status) => (status === 0 ? resolve() : reject(new Stop(`${command} failed.`))));
  });
}

export function outputOf(command: string, args: string[], env: NodeJS.ProcessEnv = process.env): string {
  return spawnSync(command, args, { cwd: root, env, encoding: 'utf8' }).stdout?.trim() ?? '';
}

/** The matching files under a folder, relative to the project's root. */
export function filesIn(folder: string, pattern: RegExp): string[] {
  const names = readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' });
  return names
    .filter((name) => pattern.test(name) && !name.includes('node_modules'))
    .sort()
    .map((name) => join(folder, name));
}
