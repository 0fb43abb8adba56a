// Opens a compressed file that the learner picks or drops.
import type { DecompressionProgress, Lab } from '../../engine/index.ts';
import { type Host, Task } from '../../figure-kit/job.ts';
import { SLICE } from './packing.ts';
import { type Refused, refusalOf } from './refusals.ts';
import { inSlices } from './slices.ts';
import type { State } from './state.ts';

export const EXTENSION = '.llz';
/** The core takes 4 MB, and no byte costs it more than five. So a larger file need not be read to be refused. */
const LARGEST = 21 * 2 ** 20;
/** Enough for the core to tell whether a file is one of its own. */
const SIGNATURE = 4;

export interface Opened extends DecompressionProgress {
  name: string;
  /** Of the compressed file. */
  size: number;
  /** The original, once all of it has been decoded and checked. */
  bytes?: Uint8Array;
}

export const read = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

function* unpacking(lab: Lab, name: string, file: Uint8Array): Generator<Opened> {
  const decompressor = lab.decompressor(file);
  const about = { name, size: file.length };
  try {
    let progress = decompressor.advance(0);
    for (; progress.done < progress.total; progress = decompressor.advance(SLICE)) yield { ...about, ...progress };
    yield { ...about, ...progress, bytes: decompressor.finish() };
  } finally {
    decompressor.dispose();
  }
}

export class Opener {
  /** The last file that opened. A refusal leaves it as it is. */
  opened: Opened | undefined;
  /** The file that is being decoded. */
  opening: Opened | undefined;
  refused: Refused | undefined;
  readonly #task: Task;

  constructor(
    private readonly lab: Lab,
    private readonly host: Host<State>,
  ) {
    this.#task = new Task(host.redraw);
  }

  get running(): boolean {
    return this.#task.running;
  }

  /** Whether a dropped file is meant to be opened, even if it turns out to be damaged. */
  async claims(file: File): Promise<boolean> {
    if (file.name.endsWith(EXTENSION)) return true;
    try {
      this.lab.decompress(await read(file.slice(0, SIGNATURE)));
    } catch (error) {
      return refusalOf(file.name, error).reason !== 'foreign';
    }
    return true;
  }

  open(files: File[]): void {
    const [file] = files;
    if (!file) return;
    const { name, size } = file;
    this.cancel();
    if (files.length > 1) this.refuse({ name: '', reason: 'many' });
    else if (size > LARGEST) this.refuse({ name, reason: 'huge' });
    else this.#decode(file);
  }

  refuse(refused: Refused): void {
    [this.refused, this.opening] = [refused, undefined];
    this.host.redraw();
  }

  /** Stops decoding, and takes any refusal away. */
  cancel(): void {
    if (this.refused) this.host.redraw();
    [this.refused, this.opening] = [undefined, undefined];
    this.#task.cancel();
  }

  close(): void {
    if (this.opened) this.host.redraw();
    this.opened = undefined;
    this.cancel();
  }

  #decode(file: File): void {
    const show = (step: Opened): void => {
      if (!this.opening) this.host.set({ view: 'file' });
      [this.opened, this.opening] = step.bytes ? [step, undefined] : [this.opened, step];
      this.host.redraw();
    };
    this.#task.start(async (running) => {
      try {
        await inSlices(unpacking(this.lab, file.name, await read(file)), running, show);
      } catch (error) {
        if (!running.signal.aborted) this.refuse(refusalOf(file.name, error));
      }
    });
  }
}
