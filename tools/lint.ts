import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { CoreBuild } from './core.ts';
import { filesIn, outputOf, run, step } from './shell.ts';
import { nativeToolchain } from './toolchain.ts';

const cppFiles = (): string[] => [...filesIn('cpp', /\.[ch]pp$/), ...filesIn('tests', /\.[ch]pp$/)];

export async function format(): Promise<void> {
  await run('clang-format', ['-i', ...cppFiles()], (await nativeToolchain()).env);
  await run('biome', ['check', '--write']);
}

async function clangTidy(native: CoreBuild, wasm: CoreBuild): Promise<void> {
  // The bindings compile only under Emscripten, so clang-tidy needs the flags that em++ adds unseen.
  const emscripten = outputOf('em++', ['--cflags'], wasm.env)
    .split(' ')
    .map((flag) => `--extra-arg=${flag}`);
  const queue = cppFiles().filter((file) => file.endsWith('.cpp'));
  async function work(): Promise<void> {
    for (let file = queue.shift(); file; file = queue.shift()) {
      console.log(file);
      const flags = file.startsWith(join('cpp', 'bindings'))
        ? ['-p', wasm.folder, ...emscripten]
        : ['-p', native.folder];
      await run('clang-tidy', ['--quiet', '--extra-arg=-fno-caret-diagnostics', ...flags, file], native.env);
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
}

export async function lint(native: CoreBuild, wasm: CoreBuild): Promise<void> {
  step('Biome');
  await run('biome', ['ci', '--error-on-warnings']);
  step('Type checker');
  await run('tsc', []);
  step('clang-format');
  await run('clang-format', ['--dry-run', '--Werror', ...cppFiles()], native.env);
  step('clang-tidy');
  await clangTidy(native, wasm);
}
