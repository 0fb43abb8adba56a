// The format GIF: the choice of a movement, and the making of it.
import { Task } from '@lit/task';
import { html, nothing, type ReactiveController } from 'lit-element';
import { live } from 'lit-html/directives/live.js';
import { createRef, ref } from 'lit-html/directives/ref.js';
import { button, menu, optionsOf, segments, toggle } from '../../../controls/buttons.ts';
import { saveButton } from '../../../controls/save.ts';
import { StateError } from '../../../state/declaration.ts';
import { fixed, short } from '../../../text/format.ts';
import type { Draft } from '../../draft.ts';
import { words as common } from '../../words.ts';
import { type Look, pictured } from '../copy.ts';
import { words } from '../words.ts';
import { type Gif, gifOf } from './film.ts';
import { type Frame, Refusal } from './frames.ts';
import { LONGEST_SECONDS, Recording } from './recording.ts';
import { framesOfSweep, type Sweep, sweepsOf } from './sweep.ts';

const SECONDS = ['2', '4', '6', '8'] as const;
/** Long enough that the figure's values are not listed again at each step of a drag. */
const PAUSE_MS = 200;
/** The whole dialog is drawn again for each. */
const PROGRESS_STEP = 0.04;

/** One try at a GIF, which is dropped once what it was made from has changed. */
interface Take {
  madeFrom: string;
  stop: AbortController;
  progress: number;
  gif?: Gif;
  fault?: string;
}

export class GifMaker implements ReactiveController {
  #movement: 'sweep' | 'record' = 'sweep';
  #seconds: (typeof SECONDS)[number] = '4';
  #sharp = false;
  /** What the author has chosen or typed, over what is suggested. */
  #asked: Partial<Sweep> = {};
  #recording: Recording | undefined;
  #take: Take | undefined;
  readonly #sweeps;
  readonly #actions = createRef<HTMLElement>();

  constructor(
    private readonly draft: Draft,
    private readonly look: Look,
  ) {
    draft.addController(this);
    this.#sweeps = new Task(draft, {
      args: () => [this.#isChosen && this.#movement === 'sweep' && JSON.stringify(draft.preview.state)],
      task: async ([scene], { signal }) => {
        if (!scene) return [];
        if (this.#sweeps.value?.length) await new Promise((done) => setTimeout(done, PAUSE_MS));
        signal.throwIfAborted();
        return sweepsOf(draft, signal);
      },
    }) as Task<unknown[], Sweep[]>;
  }

  get #isChosen(): boolean {
    return this.draft.choices.format === 'gif';
  }

  get #madeFrom(): string {
    return JSON.stringify([pictured(this.draft), this.look, this.#sharp]);
  }

  get gif(): Gif | undefined {
    return this.#take?.gif;
  }

  get #isMaking(): boolean {
    return this.#take !== undefined && !this.#take.gif && !this.#take.fault;
  }

  get #sweep(): Sweep | undefined {
    const sweeps = this.#sweeps.value ?? [];
    const chosen = sweeps.find(({ name }) => name === (this.#asked.name ?? sweeps[0]?.name));
    return chosen ? { ...chosen, ...this.#asked } : sweeps[0];
  }

  hostUpdate(): void {
    if (!this.#isChosen) this.#recording?.stop();
    if (this.#take && (this.#isChosen ? this.#take.madeFrom !== this.#madeFrom : this.#isMaking)) this.#drop();
  }

  hostDisconnected(): void {
    this.#recording?.stop();
    this.#sweeps.abort();
    this.#drop();
  }

  #drop(): void {
    this.#take?.stop.abort();
    this.#take = undefined;
  }

  /** A GIF is never offered beside settings that it was not made with. */
  #change(act = (): unknown => undefined): void {
    act();
    this.#drop();
    this.draft.requestUpdate();
  }

  #frames(signal: AbortSignal): Promise<Frame[]> | Frame[] {
    const sweep = this.#movement === 'sweep' && this.#sweep;
    if (sweep) return framesOfSweep(this.draft, sweep, Number(this.#seconds), signal);
    const frames = this.#recording?.frames ?? [];
    if (frames.length === 0) throw new Refusal((language) => words[language].nothingRecorded);
    return frames;
  }

  readonly #make = async (): Promise<void> => {
    const { draft } = this;
    // A run that goes on in the preview would change what the GIF is made from.
    draft.preview.state = {};
    this.#drop();
    const take: Take = { madeFrom: this.#madeFrom, stop: new AbortController(), progress: 0 };
    const { signal } = take.stop;
    const report = (progress: number): void => {
      if (progress - take.progress < PROGRESS_STEP) return;
      take.progress = progress;
      draft.requestUpdate();
    };
    this.#take = take;
    draft.requestUpdate();
    try {
      const look = { ...this.look, sharp: this.#sharp };
      take.gif = await gifOf(draft, await this.#frames(signal), look, { signal, report });
    } catch (error) {
      const { language } = draft;
      if (error instanceof Refusal) take.fault = error.reason(language);
      else take.fault = error instanceof StateError ? words[language].outdated : common[language].failed;
    }
    draft.requestUpdate();
  };

  readonly #record = async (): Promise<void> => {
    const { draft } = this;
    const { preview } = draft;
    const follow = (): void => (this.#recording?.isOn ? draft.requestUpdate() : void this.#make());
    this.#change(() => (this.#recording = new Recording(preview, follow)));
    await draft.updateComplete;
    // On a phone the preview is out of sight, and by keyboard it is many presses away.
    (preview.renderRoot.querySelector('.plot') ?? preview).scrollIntoView({ block: 'nearest' });
    preview.renderRoot.querySelector<HTMLElement>('.handle[tabindex], .body input')?.focus({ preventScroll: true });
  };

  /** Its own button goes, so the focus moves to the one that leads. */
  readonly #back = (): void => {
    this.#actions.value?.querySelector('button')?.focus();
    this.#change();
  };

  #sweepForm(): unknown {
    const w = words[this.draft.language];
    const sweep = this.#sweep;
    if (!sweep) {
      const { working, failed } = common[this.draft.language];
      const note = this.#sweeps.render({
        pending: () => html`${working} <progress aria-label=${working}></progress>`,
        error: () => failed,
        complete: () => w.noValues,
      });
      return html`<p class="muted">${note}</p>`;
    }
    const names = (this.#sweeps.value ?? []).map(({ name }) => [name, name] as const);
    const end = (key: 'from' | 'to'): unknown => {
      const onInput = ({ target }: Event): void =>
        this.#change(() => (this.#asked = { ...sweep, [key]: (target as HTMLInputElement).value }));
      const onKey = (event: KeyboardEvent): unknown => event.key === 'Enter' && !event.isComposing && this.#make();
      return html`<label>${w[key]}<input type="text" autocomplete="off" spellcheck="false" enterkeyhint="go"
        .value=${live(sweep[key])} @input=${onInput} @keydown=${onKey} /></label>`;
    };
    const lengths = SECONDS.map((seconds) => [seconds, w.seconds(seconds)] as const);
    return html`<div class="sweep">
        <label>${w.value}${menu(w.value, names, sweep.name, (name) => this.#change(() => (this.#asked = { name })))}</label>
        ${end('from')}${end('to')}
      </div>
      ${segments(w.length, lengths, this.#seconds, (seconds) => this.#change(() => (this.#seconds = seconds)))}`;
  }

  /** One button leads all the way, so that the keyboard's focus stays on it. */
  #lead(): unknown {
    const { language } = this.draft;
    const w = words[language];
    const [recording, gif] = [this.#recording, this.gif];
    if (gif) return saveButton(w.saveGif, { name: gif.name, format: 'gif', content: () => gif.file }, language, true);
    if (this.#isMaking) return button(w.cancel, () => this.#change());
    if (this.#movement === 'sweep') return button(w.make, this.#make, { primary: true, disabled: !this.#sweep });
    if (!recording?.isOn) return button(w.record, this.#record, { primary: true });
    const stop = (): void => {
      recording.stop();
      void this.#make();
    };
    return button(w.stop, stop, { primary: true });
  }

  #status(): string {
    const w = words[this.draft.language];
    const { gif } = this;
    if (gif) return w.made(...gif.pixels, w.seconds(short(gif.seconds, 1)), short(Math.ceil(gif.file.size / 1000)));
    if (this.#isMaking) return w.making;
    return this.#recording?.isOn ? w.recording : '';
  }

  form(): unknown {
    const { language } = this.draft;
    const w = words[language];
    const [take, recording, gif] = [this.#take, this.#movement === 'record' ? this.#recording : undefined, this.gif];
    const choose = (movement: 'sweep' | 'record'): void => {
      this.#recording?.stop();
      this.#change(() => (this.#movement = movement));
    };
    const isKept = recording && !recording.isOn && !take && recording.frames.length > 0;
    return html`${toggle(w.sharp, this.#sharp, (sharp) => this.#change(() => (this.#sharp = sharp)))}
      ${segments(w.movement, optionsOf(w.movements), this.#movement, choose)}
      ${this.#movement === 'sweep' ? this.#sweepForm() : html`<p class="muted">${w.howToRecord(LONGEST_SECONDS)}</p>`}
      <div class="actions" ${ref(this.#actions)}>
        ${this.#lead()}
        ${gif ? button(w.again, this.#back) : nothing}
        ${isKept ? button(w.remake, this.#make) : nothing}
        ${this.#isMaking ? html`<progress aria-label=${w.making} value=${take?.progress ?? 0}></progress>` : nothing}
        ${recording?.isOn ? html`<span class="recorded">${w.seconds(fixed(recording.seconds, 1))}</span>` : nothing}
      </div>
      <p class="muted said" role="status">${this.#status()}</p>
      ${take?.fault ? html`<p class="wrong" role="alert">${take.fault}</p>` : nothing}`;
  }
}
