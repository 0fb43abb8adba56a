import createCore from './generated/core.cjs';
import gzipped from './generated/core.wasm';
import { createLab, type Lab } from './lab.ts';

export type { Lab } from './lab.ts';
export type { Classifier } from './network.ts';
export type * from './types.ts';

async function start(): Promise<Lab> {
  const unzipped = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream('gzip'));
  return createLab(await createCore({ wasmBinary: await new Response(unzipped).arrayBuffer() }));
}

let loading: Promise<Lab> | undefined;

/** Starts the core. Every caller shares one instance. */
export function load(): Promise<Lab> {
  loading ??= start();
  return loading;
}
