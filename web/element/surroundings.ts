import type { ReactiveController } from 'lit-element';
import type { Component } from './component.ts';
import { makeWitness, onRecolour, type Scheme, schemeAround } from './scheme.ts';

/** Keeps an element drawn in the scheme of the page around it. */
export class Surroundings implements ReactiveController {
  scheme: Scheme = 'light';
  /** To be drawn beside the card, which inherits nothing. */
  readonly witness = Object.assign(document.createElement('div'), { className: 'surroundings' });
  readonly #onRecolour = onRecolour(() => this.look());

  constructor(private readonly host: Component) {
    host.addController(this);
    makeWitness(this.witness);
    this.witness.ontransitionend = this.#onRecolour;
  }

  hostConnected(): void {
    addEventListener('transitionend', this.#onRecolour, true);
  }

  hostDisconnected(): void {
    removeEventListener('transitionend', this.#onRecolour, true);
  }

  look(): void {
    const scheme = schemeAround(this.witness);
    if (scheme !== this.scheme) this.host.requestUpdate();
    this.scheme = scheme;
  }
}
