// One network, trained one step at a time.
import type { Classifier, Lab, Review } from '../../engine/index.ts';
import { DIGITS } from '../../figure-kit/classes.ts';
import { Shelf } from '../../figure-kit/training/shelf.ts';
import { type Data, gathered, slice } from './data.ts';
import type { State } from './state.ts';

const BATCH = 64;
/** The training loss is measured on no more than this many of the training digits. */
const TRAINING_SAMPLE = 4000;
/** Hundreds of times the loss of guessing. A little further and the numbers would overflow. */
const DIVERGED = 1000;
/** One run for each stop of the decay's slider, and a few more. Each takes about 1 MB. */
const MOST_KEPT = 12;

export interface Checkpoint {
  steps: number;
  training: Review;
  heldOut: Review;
}

export type Recipe = Pick<State, 'model' | 'rate' | 'decay' | 'seed'>;

/** A point on a run. */
export type Target = Recipe & Pick<State, 'steps'>;

export class Run {
  readonly net: Classifier;
  /** At steps that thin out as the run goes on, like the axis that shows them. */
  readonly history: Checkpoint[] = [];
  /** The last time that the network was measured. */
  latest: Checkpoint;
  steps = 0;
  diverged = false;
  readonly #firstWeights: number[][];
  #order: number[] = [];

  constructor(
    lab: Lab,
    readonly data: Data,
    readonly recipe: Recipe,
  ) {
    this.net = lab.classifier({ hidden: recipe.model === 'network' ? 128 : 0, seed: recipe.seed });
    this.#firstWeights = DIGITS.map((unit) => this.net.weightsInto(unit));
    this.latest = this.#measure();
    this.history.push(this.latest);
  }

  get stepsPerEpoch(): number {
    return Math.ceil(this.data.training.labels.length / BATCH);
  }

  /** Whether it is still working its way to a scene's step. One step behind is just a press of Step. */
  isBehind(steps: number): boolean {
    return !this.diverged && steps - this.steps > 1;
  }

  /** Whether training on from here would get to `target`. */
  leadsTo(target: Target): boolean {
    const same = (['model', 'rate', 'decay', 'seed'] as const).every((key) => this.recipe[key] === target[key]);
    return same && this.steps <= target.steps;
  }

  /** Whether it has got as far as it will towards this step, and been measured there. */
  restsAt(steps: number): boolean {
    return (this.diverged || this.steps === steps) && this.latest.steps === this.steps;
  }

  step(): void {
    const { training } = this.data;
    const place = (this.steps % this.stepsPerEpoch) * BATCH;
    if (place === 0) this.#order = this.net.shuffle(training.labels.length);
    const { images, labels } = gathered(training, this.#order.slice(place, place + BATCH));
    const { rate, decay } = this.recipe;
    this.diverged = this.net.trainBatch(images, labels, { learningRate: rate, decay }).loss > DIVERGED;
    this.steps++;
    if (this.steps >= 1.1 * (this.history.at(-1)?.steps ?? 0)) this.history.push(this.assess());
  }

  /** How a unit's weights have moved. Their random start would hide the pattern. */
  learned(unit: number): number[] {
    return this.net.weightsInto(unit).map((weight, i) => weight - (this.#firstWeights[unit]?.[i] ?? 0));
  }

  assess(): Checkpoint {
    if (this.latest.steps !== this.steps) this.latest = this.#measure();
    return this.latest;
  }

  dispose(): void {
    this.net.dispose();
  }

  #measure(): Checkpoint {
    const sample = slice(this.data.training, 0, TRAINING_SAMPLE);
    const { images, labels } = this.data.heldOut;
    return {
      steps: this.steps,
      training: this.net.review(sample.images, sample.labels),
      heldOut: this.net.review(images, labels),
    };
  }
}

export type Runs = Shelf<Data, Target, Run>;

export const shelfFor = (lab: Lab, data: Data): Runs =>
  new Shelf(data, MOST_KEPT, (target: Target) => new Run(lab, data, target));
