// The part of LitElement that <likelihood-lab> uses. The rest, its reactive properties, would cost every embed 2 kB.
import type { ReactiveController } from 'lit-element';
import { type RootPart, render } from 'lit-html';
import { adopt } from './sheets.ts';

/** An element that draws a template in its shadow root, once for all the changes of a task. */
export abstract class Component extends HTMLElement {
  readonly renderRoot = this.attachShadow({ mode: 'open' });
  hasUpdated = false;
  /** Resolves after the next drawing, to false if that asked for another. The first waits until it is in a page. */
  updateComplete: Promise<unknown>;

  readonly #controllers: ReactiveController[] = [];
  #onConnected!: (value?: unknown) => void;
  #pending = false;
  #part: RootPart | undefined;

  constructor(styles: string) {
    super();
    adopt(this.renderRoot, styles);
    this.updateComplete = new Promise((resolve) => {
      this.#onConnected = resolve;
    });
    this.requestUpdate();
  }

  addController(controller: ReactiveController): void {
    this.#controllers.push(controller);
  }

  requestUpdate(): void {
    if (this.#pending) return;
    this.#pending = true;
    const update = (): boolean => this.#update();
    this.updateComplete = this.updateComplete.then(update, update);
  }

  connectedCallback(): void {
    this.#onConnected();
    this.#part?.setConnected(true);
    this.#tell('hostConnected');
  }

  disconnectedCallback(): void {
    this.#part?.setConnected(false);
    this.#tell('hostDisconnected');
  }

  protected abstract render(): unknown;

  protected shouldUpdate(): boolean {
    return true;
  }

  protected updated?(isFirst: boolean): void;

  #tell(event: keyof ReactiveController): void {
    for (const each of this.#controllers) each[event]?.();
  }

  #update(): boolean {
    let content: unknown;
    try {
      if (!this.shouldUpdate()) return true;
      this.#tell('hostUpdate');
      content = this.render();
    } finally {
      this.#pending = false;
    }
    this.#part = render(content, this.renderRoot, { isConnected: this.isConnected });
    this.#tell('hostUpdated');
    const isFirst = !this.hasUpdated;
    this.hasUpdated = true;
    this.updated?.(isFirst);
    return !this.#pending;
  }
}
