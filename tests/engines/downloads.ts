// The folder that a browser saves into.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

/** What the three engines call a file that is still being written. */
const UNFINISHED = /^\.|\.(crdownload|part|wkdownload)$/;

export function downloads() {
  const scratch = mkdtempSync(join(tmpdir(), 'likelihood-lab-'));
  const folder = join(scratch, 'saved');
  mkdirSync(folder);
  return {
    folder,
    /** Gives the file that `press` makes the browser save, or nothing if none comes. */
    async save(press) {
      for (const name of readdirSync(folder)) rmSync(join(folder, name));
      await press();
      for (let tries = 0; tries < 300; tries++) {
        await pause(100);
        const [name, ...others] = readdirSync(folder);
        const path = name && others.length === 0 && !UNFINISHED.test(name) && join(folder, name);
        if (path && statSync(path).size > 0) return { name, path, bytes: readFileSync(path) };
      }
    },
    remove: () => rmSync(scratch, { recursive: true }),
  };
}
