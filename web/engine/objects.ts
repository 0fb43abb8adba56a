// What stays in the core's memory between calls, until it is disposed.
import { type LabError, refuse } from './error.ts';
import type { Dataset } from './types.ts';

/** Embind's hold on a C++ object. */
export interface Handle {
  delete(): void;
  isDeleted(): boolean;
}

export const live = (name: string, handle: Handle): Handle =>
  handle.isDeleted() ? refuse({ code: 'disposed', argument: name }) : handle;

export function dispose(handle: Handle): void {
  if (!handle.isDeleted()) handle.delete();
}

/** For a step that cannot be taken up again if memory runs out in the middle of it. The object is then disposed. */
export function allOrNothing<Value>(handle: Handle, step: () => Value): Value {
  try {
    return step();
  } catch (error) {
    if ((error as LabError).code === 'out-of-memory') dispose(handle);
    throw error;
  }
}

/** The core's own object behind each dataset. */
export const datasets = new WeakMap<object, Handle>();

export function asDataset(handle: Handle & { size(): number }): Dataset {
  const dataset = { size: handle.size(), dispose: () => dispose(handle) };
  datasets.set(dataset, handle);
  return dataset;
}
