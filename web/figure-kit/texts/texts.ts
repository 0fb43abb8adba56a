// The job that keeps a figure's text at hand: a shipped one, fetched when it is asked for, or the learner's own.
import { load } from 'virtual:chunks';
import { breathe } from '../../controls/breathe.ts';
import type { Lab } from '../../engine/index.ts';
import type { Localised } from '../../text/language.ts';
import { type Host, type Job, Task } from '../job.ts';
import { OpenText } from './open-text.ts';
import { onlyFile, readFile } from './read-file.ts';
import { reasonFor } from './refusal.ts';
import { type CorpusName, LONGEST_IN_STATE, type TextState } from './state.ts';

/** Every figure on a page shares one copy, which is counted once and never closed. */
const shipped = new Map<CorpusName, OpenText>();

/** A text of more characters takes long enough to open that the figure says so first. */
const QUICK = 100_000;

const fitsState = (text: string): boolean => text.length <= LONGEST_IN_STATE;

export class Texts implements Job<TextState, Texts> {
  /** The one that the state names, or none. */
  text: OpenText | undefined;
  /** The shipped text that the state names could not be fetched. */
  failed = false;
  /** Why the text in the state cannot be used. */
  fault: Localised | undefined;
  /** Why the last text that the learner offered was not taken. */
  refusal: Localised | undefined;
  /** What is in the box, which outlasts a refusal and the box's closing. */
  draft = '';
  #isAsking = false;
  /** The learner's last text. It waits here while another is on show. */
  #own = '';
  /** What `text` was last opened from. */
  #opened: [name: CorpusName, source: string | undefined] | undefined;
  readonly #fetching: Task;
  readonly #reading: Task;

  constructor(
    private readonly lab: Lab,
    private readonly host: Host<TextState>,
  ) {
    this.#fetching = new Task(host.redraw);
    this.#reading = new Task(host.redraw);
  }

  get state(): TextState {
    return this.host.state();
  }

  get busy(): boolean {
    return this.#fetching.running || this.#reading.running;
  }

  get arrival(): Promise<unknown> {
    return this.#fetching.ended;
  }

  get isReading(): boolean {
    return this.#reading.running;
  }

  /** Whether the box is on show. */
  get isAsking(): boolean {
    return this.#isAsking || (this.state.corpus === 'own' && !this.text);
  }

  follow({ corpus, text }: TextState): this {
    const shared = shipped.get(corpus);
    const source = corpus === 'own' ? text || (fitsState(this.#own) ? undefined : this.#own) : shared?.text;
    if (this.#opened?.[0] === corpus && this.#opened[1] === source) return this;
    this.#show(corpus, source, shared);
    if (corpus !== 'own' && !shared) this.#fetch(corpus);
    if (corpus === 'own' && source !== undefined) this.#openOwn(source);
    return this;
  }

  inherit(original: Texts): void {
    this.#own = original.#own;
  }

  dispose(): void {
    this.#reading.cancel();
    this.#show('own', undefined, undefined);
  }

  retry(): void {
    this.#opened = undefined;
    this.host.redraw();
  }

  /** The learner's own text leaves the state with their choice of another, so that no link carries it unseen. */
  choose(corpus: CorpusName): void {
    const isBack = corpus === 'own' && this.#own !== '' && this.state.corpus !== 'own';
    this.ask(corpus === 'own' && !isBack);
    if (corpus !== 'own') this.host.set({ corpus, text: '' });
    else if (isBack) this.#useOwn();
  }

  /** Opens or closes the box. */
  ask(isAsking: boolean): void {
    this.#reading.cancel();
    [this.#isAsking, this.refusal] = [isAsking, undefined];
    this.host.redraw();
  }

  takeText(text: string): void {
    this.#take(async () => text);
  }

  takeFiles(files: File[]): void {
    if (files.length > 0) this.#take(() => readFile(onlyFile(files)));
  }

  /** A refusal changes nothing else: the figure goes on with the text that it had. */
  #take(read: () => Promise<string>): void {
    this.ask(true);
    this.#reading.start(async ({ signal, frame }) => {
      try {
        const source = await read();
        // The second frame comes once the first has been painted.
        if (source.length > QUICK) await frame().then(frame);
        if (signal.aborted) return;
        const text = new OpenText(this.lab, 'own', source);
        if (source.length > QUICK) await breathe();
        if (signal.aborted) return text.close();
        this.#show('own', text.text, text);
        [this.#own, this.#isAsking] = [text.text, false];
        this.#useOwn();
      } catch (error) {
        if (!signal.aborted) this.refusal = reasonFor(error);
      }
    });
  }

  #useOwn(): void {
    this.host.set({ corpus: 'own', text: fitsState(this.#own) ? this.#own : '' });
  }

  #show(name: CorpusName, source: string | undefined, text: OpenText | undefined): void {
    this.#fetching.cancel();
    if (this.text?.name === 'own') this.text.close();
    [this.text, this.#opened, this.failed, this.fault] = [text, [name, source], false, undefined];
  }

  #openOwn(source: string): void {
    if (fitsState(source)) this.draft ||= source;
    try {
      this.text = new OpenText(this.lab, 'own', source);
      this.#own = source;
    } catch (error) {
      this.fault = reasonFor(error);
    }
  }

  #fetch(name: CorpusName): void {
    this.#fetching.start(async ({ signal }) => {
      try {
        const { text } = await load<typeof import('../../data/alice.ts')>(name);
        if (!shipped.has(name)) shipped.set(name, new OpenText(this.lab, name, text));
        // Counting it comes with the next drawing, in a task of its own.
        await breathe();
      } catch {
        if (!signal.aborted) this.failed = true;
      }
    });
  }
}
