import createCore from './generated/core.cjs';
import wasmBinary from './generated/core.wasm';
import { createLab, type Lab } from './lab.ts';

export type { Lab } from './lab.ts';
export type { Classifier } from './network.ts';
export type * from './types.ts';

let loading: Promise<Lab> | undefined;

/** Starts the core. Every caller shares one instance. */
export function load(): Promise<Lab> {
  loading ??= createCore({ wasmBinary }).then(createLab);
  return loading;
}
