// Fetches what one figure needs: its code, a core and the font of its formulas.
import { load } from 'virtual:chunks';
import type { Lab } from '../engine/index.ts';
import type { Figure, Readings } from '../figure-kit/figure.ts';
import { isTooOld } from '../loader/too-old.ts';
import type { Language, Localised } from '../text/language.ts';
import { addFonts } from './fonts.ts';
import { formulaChunk, formulaRule } from './formula-font.ts';
import type { Setup } from './store.ts';
import { pageTier, type Tier, tierOf } from './tier.ts';

export type Failure = 'old' | 'download' | 'wasm' | 'broken';
/** One figure's derivations, by name. Each figure has its own chunk of them, so an embed fetches no other's. */
type Wordings = Record<string, Localised<unknown>>;
/** What the chunk `derivations` exports. */
export interface Derivations {
  styles: string;
  /** Those of one figure. */
  listed(id: string): { name: string; title: Localised }[];
  /** Throws a StateError if the figure has none of that name, or no room. One that does not hold for the scene says so. */
  draw(setup: Setup, language: Language, readings: Readings, wordings: Wordings): unknown;
}
type DrawDerivation = (setup: Setup, language: Language, readings: Readings) => unknown;
export type Delivery = { figure: Figure; lab: Lab; drawDerivation: DrawDerivation } | { failure: Failure };

const coreOf = (tier: Tier) => load<{ load(): Promise<Lab> }>(`${tier}-core`);

async function deliver({ id, options }: Setup): Promise<Delivery> {
  if (isTooOld()) return { failure: 'old' };
  let failure: Failure = 'download';
  try {
    const [core, { default: figure }, derivations, wordings] = await Promise.all([
      // A pasted snippet has no core but its own, whatever else is on the page.
      pageTier(id)
        .then(coreOf)
        .catch(() => coreOf(tierOf(id))),
      load<{ default: Figure }>(id),
      options.derivation ? load<Derivations>('derivations') : undefined,
      options.derivation ? load<{ default: Wordings }>(`${id}-wordings`) : { default: {} },
      // The system's font will do, if this does not come.
      addFonts([formulaChunk(id), ...(options.derivation ? ['derivations'] : [])]).catch(() => {}),
    ]);
    failure = 'wasm';
    const styles = formulaRule(id) + (figure.styles ?? '') + (derivations?.styles ?? '');
    const drawDerivation: DrawDerivation = (...scene) => derivations?.draw(...scene, wordings.default);
    return { figure: { ...figure, styles }, lab: await core.load(), drawDerivation };
  } catch {
    return { failure };
  }
}

export class Downloads {
  /** Settles when what was last asked for has come, or has failed to. */
  arrival = Promise.resolve();
  #asked: string | undefined;
  #delivery: Delivery | undefined;

  constructor(private readonly onArrival: () => void) {}

  /** Nothing until it has come. */
  get(setup: Setup): Delivery | undefined {
    const order = `${setup.id} ${!setup.options.derivation}`;
    if (order !== this.#asked) {
      this.#asked = order;
      this.#delivery = undefined;
      this.arrival = deliver(setup).then((delivery) => {
        if (order !== this.#asked) return;
        this.#delivery = delivery;
        this.onArrival();
      });
    }
    return this.#delivery;
  }

  readonly retry = (): void => {
    this.#asked = undefined;
    this.#delivery = undefined;
    this.onArrival();
  };
}
