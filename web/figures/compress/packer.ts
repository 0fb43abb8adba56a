// The figure's job. It keeps a compressed file in step with the state.
import type { Lab } from '../../engine/index.ts';
import { type Host, type Job, Task } from '../../figure-kit/job.ts';
import { wantsStillness } from '../../plot/motion.ts';
import { Opener } from './opener.ts';
import { type Packing, packing } from './packing.ts';
import { inSlices } from './slices.ts';
import { type Source, Sources } from './sources.ts';
import type { State } from './state.ts';

/** A press on Compress takes at least this long, so that the learner sees the file grow with the surprise. */
const WATCHED_MS = 1200;

export interface Packed extends Packing {
  /** The size that this browser's gzip gives. It comes with the file. */
  gzip?: number;
}

async function gzipSize(bytes: Uint8Array): Promise<number> {
  const zipped = new Blob([bytes as BlobPart]).stream().pipeThrough(new CompressionStream('gzip'));
  return (await new Response(zipped).arrayBuffer()).byteLength;
}

export class Packer implements Job<State, Packer> {
  readonly sources: Sources;
  readonly opener: Opener;
  source: Source | undefined;
  /** So far, and only ever for the present state. */
  packed: Packed | undefined;
  /** This source's finished files, so that sliding back to one does no work. */
  #finished = new Map<string, Packed>();
  /** What `packed` is for. It is empty while no file is wanted. */
  #recipe = '';
  readonly #task: Task;

  constructor(
    private readonly lab: Lab,
    private readonly host: Host<State>,
  ) {
    this.#task = new Task(host.redraw);
    this.opener = new Opener(lab, host);
    this.sources = new Sources(lab, host, this.opener);
  }

  get running(): boolean {
    return this.#task.running;
  }

  get arrival(): Promise<unknown> {
    return this.sources.texts.arrival;
  }

  follow(state: State): Packer {
    const source = state.view === 'file' ? this.sources.follow(state) : undefined;
    const recipe = source && state.compressed ? `${state.input} ${state.context}` : '';
    if (source === this.source && recipe === this.#recipe) return this;
    // Compress was pressed if nothing else has changed.
    const isPressed = source === this.source && this.#recipe === '';
    if (source !== this.source || isPressed) this.#finished = new Map();
    [this.source, this.#recipe] = [source, recipe];
    this.#task.cancel();
    // The learner has moved on from whatever was refused.
    this.opener.refused = undefined;
    this.packed = this.#finished.get(recipe);
    if (source && recipe && !this.packed) this.#pack(source, state, isPressed && !wantsStillness());
    return this;
  }

  /** Makes the next drawing start again from the first byte. */
  rewind(): void {
    this.#recipe = '';
  }

  inherit(original: Packer): void {
    this.sources.inherit(original.sources);
    this.opener.opened = original.opener.opened;
  }

  halt(): void {
    this.opener.close();
  }

  dispose(): void {
    this.#task.cancel();
    this.opener.close();
    this.sources.dispose();
  }

  #pack({ bytes }: Source, state: State, isPaced: boolean): void {
    const started = performance.now();
    const isAhead = (step: Packing | undefined): boolean =>
      isPaced && step !== undefined && step.done / step.total > (performance.now() - started) / WATCHED_MS;
    this.#task.start(async (running) => {
      let last: Packing | undefined;
      const show = (step: Packing | undefined): void => {
        last = step;
        // The finished file waits for gzip's size, so that both are shown at once.
        if (!step?.file) this.packed = step;
        this.host.redraw();
      };
      await inSlices(packing(this.lab, bytes, state), running, show, isAhead);
      if (!last) return;
      const packed = { ...last, gzip: await gzipSize(last.original) };
      if (running.signal.aborted) return;
      this.packed = packed;
      this.#finished.set(this.#recipe, packed);
    });
  }
}
