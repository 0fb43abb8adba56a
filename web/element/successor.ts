// A new release deletes the chunks that an older element needs. That element then shows the new release's element
// inside itself, and passes everything on. The two share only what is public, which later releases keep.
import { build } from 'virtual:chunks';
import type { ReactiveController } from 'lit-element';
import { catalogue } from '../figures/catalogue.ts';
import type { Replaced } from '../loader/release.ts';
import type { AnyState } from '../state/declaration.ts';
import type { Component } from './component.ts';

type Figure = Component & { ready: Promise<void>; state: AnyState; summary: unknown };

const PASSED_ON = ['state', 'transition', 'readings', 'scheme', 'summary', 'share'];

/** An event after each drawing, for an author's prose. Other releases hear it, so it must stay. */
export const DRAWN = 'likelihood-lab:drawn';

export class Successor implements ReactiveController {
  element: Figure | undefined;

  constructor(
    private readonly host: Figure,
    private readonly isSharing: () => boolean,
    private readonly onHandOver: () => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener(build, this);
    this.follow('lang');
  }

  hostDisconnected(): void {
    removeEventListener(build, this);
  }

  /** Unlike a controller's call, this reaches the page from a newer element inside too. */
  hostUpdated(): void {
    this.host.dispatchEvent(new Event(DRAWN, { composed: true }));
  }

  /** A figure that is drawn, and has all that it needs, is left alone: the reader may be in the middle of something. */
  handleEvent(event: Event): void {
    const { chunk, tag } = (event as CustomEvent<Replaced>).detail;
    const { host } = this;
    const needsIt = catalogue[host.getAttribute('figure') ?? '']?.chunks?.includes(chunk);
    if (!this.element && (!host.summary || needsIt || this.isSharing())) this.#handOver(tag);
  }

  /** Copies one attribute. The language may come from an ancestor, which cannot be seen from a shadow root. */
  follow(name: string): void {
    if (!this.element) return;
    const value = (name === 'lang' ? this.host.closest('[lang]') : this.host)?.getAttribute(name);
    if (typeof value === 'string') this.element.setAttribute(name, value);
    else this.element.removeAttribute(name);
  }

  #handOver(tag: string): void {
    const { host } = this;
    const [element, sharing] = [document.createElement(tag) as Figure, this.isSharing()];
    const { observedAttributes } = element.constructor as unknown as { observedAttributes: string[] };
    this.element = element;
    for (const name of [...observedAttributes, 'data-saves-progress']) this.follow(name);
    try {
      element.state = host.state;
    } catch {
      // The attributes are at fault, and the new element says so.
    }
    this.onHandOver();
    for (const name of PASSED_ON) {
      Object.defineProperty(host, name, {
        get() {
          const member = Reflect.get(element, name);
          return typeof member === 'function' ? member.bind(element) : member;
        },
        set: (value) => Reflect.set(element, name, value),
      });
    }
    element.append(document.createElement('slot'));
    host.renderRoot.replaceChildren(element);
    const pressShare = (): void => {
      const button = element.renderRoot.querySelector<HTMLElement>('.share');
      button?.focus();
      button?.click();
    };
    if (sharing) element.ready.then(pressShare, () => {});
  }
}
