// The bytes to compress: a text, random bytes, or a file of the learner's own.
import type { Lab } from '../../engine/index.ts';
import { type Host, Task } from '../../figure-kit/job.ts';
import type { OpenText } from '../../figure-kit/texts/open-text.ts';
import { Texts } from '../../figure-kit/texts/texts.ts';
import { type Opener, read } from './opener.ts';
import { bytesOf, randomBytes } from './packing.ts';
import { refusalOf } from './refusals.ts';
import type { State } from './state.ts';

const LONGEST = 2 * 2 ** 20;

export interface Source {
  /** As a file. */
  name: string;
  bytes: Uint8Array;
}

export class Sources {
  texts: Texts;
  /** It is never decoded, since its encoding, line ends and any other bytes must all come back. */
  ownFile: Source | undefined;
  #random: Source | undefined;
  readonly #encoded = new WeakMap<OpenText, Source>();
  readonly #reading: Task;

  constructor(
    private readonly lab: Lab,
    private readonly host: Host<State>,
    private readonly opener: Opener,
  ) {
    this.#reading = new Task(host.redraw);
    this.texts = this.#freshTexts();
  }

  get reading(): boolean {
    return this.#reading.running;
  }

  follow(state: State): Source | undefined {
    const { text } = this.texts.follow(state);
    if (state.corpus !== 'own' || text) this.ownFile = undefined;
    if (state.input === 'random') {
      this.#random ??= { name: 'random.bin', bytes: randomBytes(this.lab) };
      return this.#random;
    }
    if (!text) return this.ownFile;
    const source = this.#encoded.get(text) ?? { name: `${text.name}.txt`, bytes: bytesOf(text.text) };
    this.#encoded.set(text, source);
    return source;
  }

  takeFiles(files: File[]): void {
    const [file] = files;
    if (!file) return;
    const { name, size } = file;
    if (files.length > 1) this.opener.refuse({ name: '', reason: 'many' });
    else if (size > LONGEST) this.opener.refuse({ name, reason: 'long' });
    else
      this.#reading.start(({ signal }) =>
        read(file).then(
          (bytes) => void (signal.aborted || this.#use({ name, bytes })),
          (error) => this.opener.refuse(refusalOf(name, error)),
        ),
      );
  }

  /** Brings back the box that takes a text or a file. */
  forgetFile(): void {
    this.ownFile = undefined;
    this.host.redraw();
  }

  inherit(original: Sources): void {
    this.texts.inherit(original.texts);
    this.ownFile = original.ownFile;
  }

  dispose(): void {
    this.#reading.cancel();
    this.texts.dispose();
  }

  /** Its own picker hands files over to here. */
  #freshTexts(): Texts {
    return Object.assign(new Texts(this.lab, this.host), { takeFiles: (files: File[]) => this.takeFiles(files) });
  }

  /** The file takes the place of any text that was pasted. */
  #use(file: Source): void {
    this.texts.dispose();
    [this.texts, this.ownFile] = [this.#freshTexts(), file];
    this.opener.close();
    this.host.set({ view: 'file', corpus: 'own', text: '', input: 'text', compressed: true });
  }
}
