import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import lockfile from 'proper-lockfile';
import { onPath, outputOf, run, step } from './shell.ts';
import { Stop } from './stop.ts';

// Separate prefixes, so that a build fetches no test tools and an SDK on PATH saves the largest one.
// Binaryen cannot sit beside Emscripten, whose package insists on 117: too old for its own -O3 link.
const PINS = {
  build: ['cmake=4.4.4', 'ninja=1.13.2', 'libboost-headers=1.91.0', 'binaryen=121'],
  emscripten: ['emscripten=4.0.9', 'clang=21.1.8'],
  native: ['clangxx=21.1.8', 'compiler-rt=21.1.8', 'clang-tools=21.1.8', 'catch2=3.16.0'],
};
// 3.1.58 cannot compile the bindings' typed values.
const OLDEST_EMSCRIPTEN = '4.0.0';

const cache =
  process.env.LIKELIHOOD_LAB_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'likelihood-lab');

export interface Toolchain {
  env: NodeJS.ProcessEnv;
  /** Folders in which CMake finds Boost and Catch2. */
  prefixes: string[];
  /** Changes whenever the tools do, since a CMake build folder cannot change compilers. */
  id: string;
}

const digest = (words: string[]): string => createHash('sha256').update(words.join()).digest('hex').slice(0, 8);

function packageManager(): string {
  const manager = onPath('micromamba', 'mamba', 'conda');
  if (manager) return manager;
  throw new Stop(
    'The C++ toolchain is installed with micromamba (or mamba, or conda), and none is on PATH.\n' +
      'Get it with `brew install micromamba`, or from\n' +
      'https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html, then run this again.',
  );
}

async function install(name: keyof typeof PINS): Promise<string> {
  const prefix = join(cache, `${name}-${digest(PINS[name])}`);
  const finished = join(prefix, '.installed');
  if (existsSync(finished)) return prefix;

  const manager = packageManager();
  step(`Installing ${PINS[name].join(', ')} into ${prefix} (first run only)`);
  mkdirSync(cache, { recursive: true });
  // Checkouts share the cache, so one may be installing while another starts.
  const release = await lockfile.lock(cache, { retries: { forever: true, maxTimeout: 2000 } });
  try {
    if (existsSync(finished)) return prefix;
    rmSync(prefix, { recursive: true, force: true });
    await run(manager, ['create', '-y', '-p', prefix, '--override-channels', '-c', 'conda-forge', ...PINS[name]]);
    writeFileSync(finished, '');
    return prefix;
  } finally {
    await release();
  }
}

const atLeast = (version: string, oldest: string): boolean =>
  version.localeCompare(oldest, 'en', { numeric: true }) >= 0;
const versionOf = (program: string): string => outputOf(program, ['--version']).match(/\d+(\.\d+)*/)?.[0] ?? '0';

async function emscripten(): Promise<string> {
  const found = onPath('emcc');
  if (found) {
    const version = versionOf(found);
    if (atLeast(version, OLDEST_EMSCRIPTEN)) return dirname(found);
    console.log(`${found} is Emscripten ${version}, older than ${OLDEST_EMSCRIPTEN}, so the pinned one is used.`);
  }
  return join(await install('emscripten'), 'bin');
}

const pathWith = (...folders: string[]): string => [...folders, process.env.PATH].join(delimiter);

export async function wasmToolchain(): Promise<Toolchain> {
  const build = await install('build');
  const sdk = await emscripten();
  const env: NodeJS.ProcessEnv = { ...process.env, PATH: pathWith(join(build, 'bin'), sdk) };
  const version = outputOf('emcc', ['-dumpversion'], env);
  const binaryen = versionOf(join(outputOf('em-config', ['BINARYEN_ROOT'], env), 'bin', 'wasm-opt'));
  if (!atLeast(binaryen, '121')) env.EM_BINARYEN_ROOT = build;
  return { env, prefixes: [build], id: digest([build, sdk, version]) };
}

export async function nativeToolchain(): Promise<Toolchain> {
  const prefixes = [await install('build'), await install('native')];
  const env = { ...process.env, PATH: pathWith(...prefixes.map((prefix) => join(prefix, 'bin'))) };
  return { env, prefixes, id: digest(prefixes) };
}
