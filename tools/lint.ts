import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { CoreBuild } from './core/build.ts';
import { generatedFiles } from './generated.ts';
import { allImportFaults } from './layers.ts';
import { filesIn, outputOf, root, run, step } from './shell.ts';
import { Stop } from './stop.ts';
import { nativeToolchain } from './toolchain.ts';

const cppFiles = (): string[] => [...filesIn('cpp', /\.[ch]pp$/), ...filesIn('tests', /\.[ch]pp$/)];

export async function format(): Promise<void> {
  await run('clang-format', ['-i', ...cppFiles()], (await nativeToolchain()).env);
  await run('biome', ['check', '--write']);
  for (const [path, text] of Object.entries(await generatedFiles())) writeFileSync(join(root, path), text);
}

async function clangTidy(native: CoreBuild, wasm: CoreBuild): Promise<void> {
  // The bindings compile only under Emscripten, so clang-tidy needs the flags that em++ adds unseen.
  const emscripten = outputOf('em++', ['--cflags', '-fwasm-exceptions'], wasm.env)
    .split(' ')
    .map((flag) => `--extra-arg=${flag}`);
  // One iterator, shared by the workers, hands each file out once.
  const queue = cppFiles()
    .filter((file) => file.endsWith('.cpp'))
    .values();
  const faulty: string[] = [];
  async function work(): Promise<void> {
    for (const file of queue) {
      console.log(file);
      const flags = file.startsWith(join('cpp', 'bindings'))
        ? ['-p', wasm.folder, ...emscripten]
        : ['-p', native.folder];
      await run('clang-tidy', ['--quiet', '--extra-arg=-fno-caret-diagnostics', ...flags, file], native.env).catch(() =>
        faulty.push(file),
      );
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (faulty.length > 0) throw new Stop(`clang-tidy found faults in ${faulty.join(', ')}.`);
}

export async function lint(native: CoreBuild, wasm: CoreBuild): Promise<void> {
  step('Biome');
  await run('biome', ['ci', '--error-on-warnings']);
  step('Import directions');
  const faults = allImportFaults();
  if (faults.length > 0) throw new Stop(faults.join('\n'));
  step('Type checker');
  await run('tsc', []);
  step('clang-format');
  await run('clang-format', ['--dry-run', '--Werror', ...cppFiles()], native.env);
  step('clang-tidy');
  await clangTidy(native, wasm);
}
