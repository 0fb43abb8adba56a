// Entropy, cross-entropy and softmax.
import * as read from './arguments.ts';
import type { Caller } from './caller.ts';
import type * as T from './types.ts';

const unitIn = (options: unknown, ...others: string[]): string =>
  read.text('unit', read.options('options', options, 'unit', ...others).unit ?? 'nats');

export function informationCalls({ core, answer }: Caller) {
  return {
    /** H(p), in nats. */
    entropy: (p: T.Numbers): number => answer(core.entropy(read.numbers('p', p))),

    /** Each outcome's surprise and its share of the entropy. */
    entropyTerms: (p: T.Numbers, unit: T.Unit = 'nats'): T.EntropyTerms =>
      answer(core.entropyTerms(read.numbers('p', p), read.text('unit', unit))),

    /** H(truth, model) = −Σ truth ln(model + delta). `delta` is 0 unless given. */
    crossEntropy(truth: T.Numbers, model: T.Numbers, options: { unit?: T.Unit; delta?: number } = {}): number {
      const unit = unitIn(options, 'delta');
      const delta = read.number('delta', options.delta ?? 0);
      return answer(core.crossEntropy(read.numbers('truth', truth), read.numbers('model', model), delta, unit));
    },

    /** KL(truth ‖ model) */
    klDivergence: (truth: T.Numbers, model: T.Numbers, options: { unit?: T.Unit } = {}): number =>
      answer(core.klDivergence(read.numbers('truth', truth), read.numbers('model', model), unitIn(options))),

    /** The model's mean surprise at the first outcome, the first two, and so on. */
    runningSurprise: (model: T.Numbers, outcomes: T.Numbers, options: { unit?: T.Unit } = {}): number[] =>
      answer(core.runningSurprise(read.numbers('model', model), read.numbers('outcomes', outcomes), unitIn(options))),

    logSoftmax: (logits: T.Numbers): number[] => answer(core.logSoftmax(read.numbers('logits', logits))),

    /** The cross-entropy of softmax(logits) against target probabilities, and its gradient in the logits. */
    softmaxCrossEntropy: (logits: T.Numbers, target: T.Numbers): T.SoftmaxLoss =>
      answer(core.softmaxCrossEntropy(read.numbers('logits', logits), read.numbers('target', target))),

    /** The logits after one step of gradient descent on that loss. */
    softmaxStep: (logits: T.Numbers, target: T.Numbers, stepSize: number): number[] =>
      answer(
        core.softmaxStep(
          read.numbers('logits', logits),
          read.numbers('target', target),
          read.number('stepSize', stepSize),
        ),
      ),

    /** Each stage from logits to loss, by the right recipe or by a common mistake. */
    softmaxStages: (logits: T.Numbers, label: number, recipe: T.Recipe = 'stable'): T.SoftmaxStages =>
      answer(
        core.softmaxStages(read.numbers('logits', logits), read.number('label', label), read.text('recipe', recipe)),
      ),
  };
}
